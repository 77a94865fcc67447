// `munch solve`: a winning plan, all of them, or the reason that there is none.
#include "unriddle/munch/solve.h"
#include "api/common/common_options.h"
#include "api/common/effort.h"
#include "api/munch/input.h"
#include "api/munch/names.h"
#include "api/munch/operations.h"
#include "api/munch/terminal/drawing.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::munch_ops {
namespace {

struct Solved {
  const munch::Graph& graph;
  munch::SolveOptions asked;
  munch::Outcome outcome;
  std::optional<Effort> effort;
  bool draw = false;

  [[nodiscard]] bool won() const { return !outcome.plans.empty(); }
  [[nodiscard]] bool finished() const { return outcome.verdict != Verdict::Timeout; }

  [[nodiscard]] std::vector<std::vector<NamedPlan>> plans() const {
    std::vector<std::vector<NamedPlan>> all;
    all.reserve(outcome.plans.size());
    for (const std::vector<munch::Plan>& plan : outcome.plans) all.push_back(named(graph, plan));
    return all;
  }

  static void declare(Fields<Solved>& fields) {
    using Self = const Solved&;
    fields.add("verdict", [](Self self) { return self.outcome.verdict; });
    fields.add("munchable", [](Self self) { return valueIf(self.won() || self.finished(), self.won()); });
    fields.add("munchers", [](Self self) { return self.asked.munchers; });
    fields.add("plan", [](Self self) {
      return self.won() ? std::optional(named(self.graph, self.outcome.plans[0])) : std::nullopt;
    });
    fields.add("reason",
               [](Self self) { return valueIf(self.outcome.verdict == Verdict::None, self.outcome.reason); });
    fields.when([](Self self) { return self.asked.all; },
                [](Fields<Solved>& more) {
                  more.add("count", [](Self self) { return valueIf(self.finished(), self.outcome.count); });
                  more.add("plans", &Solved::plans);
                  more.add("complete", [](Self self) {
                    return self.finished() && self.outcome.plans.size() == self.outcome.count;
                  });
                });
  }

  void plain(std::string& out) const {
    if (draw) return terminal(out, kPipeStyle);
    if (asked.all) {
      formatTo(out, "{}\t{}", finished() ? std::to_string(outcome.count) : "-", nameOf(outcome.verdict));
    } else {
      formatTo(out, "{}\t{}", won() ? textOf(named(graph, outcome.plans[0]), " ") : "-",
               nameOf(outcome.verdict));
    }
    if (effort) formatTo(out, "\t{}\t{:.6f}", effort->nodes, effort->seconds);
    out += '\n';
    if (asked.all) listPlans(out);
  }

  void terminal(std::string& out, const Style& style) const {
    const std::string_view who = asked.munchers == 1 ? "one muncher" : "two munchers";
    if (won()) {
      out += drawRun(graph, munch::run(graph, outcome.plans[0]), style);
      formatTo(out, "{} by {}: {}{}\n", style.paint("Munchable", Ink::Green), who,
               textOf(named(graph, outcome.plans[0]), " and "),
               asked.munchers == 1 ? "" : ", under every interleaving");
    } else if (finished()) {
      formatTo(out, "{} by {}: {}.\n", style.paint("Not munchable", Ink::Red), who, outcome.reason);
    }
    if (won() && asked.all) {
      formatTo(out, "{}{}{}:\n", finished() ? "" : "At least ", counted(outcome.count, "winning plan"),
               outcome.plans.size() == outcome.count
                   ? ""
                   : format(", of which --limit shows {}", outcome.plans.size()));
      listPlans(out);
    }
    if (!finished()) out += "Time ran out before every plan was tried.\n";
    if (effort) formatTo(out, "{} in {:.3f} s\n", counted(effort->nodes, "trial"), effort->seconds);
  }

  void listPlans(std::string& out) const {
    for (const std::vector<munch::Plan>& plan : outcome.plans) out += textOf(named(graph, plan), " ") + '\n';
  }

  [[nodiscard]] Status status() const { return statusOf(outcome.verdict); }
};

void solveGraphs(Call& call) {
  const Options& options = call.options;
  const munch::SolveOptions asked{.munchers = static_cast<int>(options.integer("munchers")),
                                  .all = options.has("all"),
                                  .limit = static_cast<std::size_t>(options.integer("limit"))};
  const auto answer = [&](const munch::Graph& graph, Batch& batch, const Context& context) {
    const EffortMeter meter(call);
    Solved record{
        .graph = graph, .asked = asked, .outcome = solve(graph, asked, context), .draw = options.has("draw")};
    record.effort = meter.read(record.outcome.trials);
    batch.add(record);
  };
  answerGraphs(call, answer, [&](Batch& batch) {
    batch.add(Solved{munch::Graph(), asked, {.verdict = Verdict::Timeout}, EffortMeter(call).read(0)});
  });
}

}  // namespace

Operation solveOperation() {
  return {.name = "solve",
          .summary = "Find a start and loop that eat a graph, or prove that there is none",
          .inputs = graphInputs(),
          .options = {Option::integer("munchers",
                                      "how many; two must win under every interleaving of their moves", 1, 2)
                          .byDefault("1"),
                      Option::flag("all", "count every winning plan, and list them"),
                      limitOption("plans to list", munch::SolveOptions().limit), drawFlag(), statsOption(),
                      graphFormatOption()},
          .example = {{"5x6"}, {}},
          .run = solveGraphs,
          .records = recordsOf<Solved>()};
}

}  // namespace unriddle::api::munch_ops
