// `munch solve`: a winning plan, all of them, or the reason that there is none.
#include "api/common/common_options.h"
#include "api/munch/drawing.h"
#include "api/munch/graphs.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/munch/solve.h"

namespace unriddle::api::munch_ops {
namespace {

struct Solved {
  const munch::Graph& graph;
  munch::SolveOptions asked;
  munch::Outcome outcome;
  std::optional<double> seconds;
  bool draw = false;

  [[nodiscard]] bool won() const { return !outcome.plans.empty(); }
  [[nodiscard]] bool finished() const { return outcome.verdict != Verdict::Timeout; }

  void fields(JsonWriter& json) const {
    std::vector<std::vector<NamedPlan>> plans;
    plans.reserve(outcome.plans.size());
    for (const std::vector<munch::Plan>& plan : outcome.plans) plans.push_back(named(graph, plan));
    json.field("verdict", outcome.verdict);
    json.fieldOrNull("munchable", won() || finished(), won());
    json.field("munchers", asked.munchers);
    json.field("plan", won() ? std::optional(plans.front()) : std::nullopt);
    json.fieldOrNull("reason", outcome.verdict == Verdict::None, outcome.reason);
    if (asked.all) {
      json.fieldOrNull("count", finished(), outcome.count);
      json.field("plans", plans);
      json.field("complete", finished() && plans.size() == outcome.count);
    }
    if (seconds) writeStats(json, outcome.trials, *seconds);
  }

  void plain(std::string& out) const {
    if (draw) return terminal(out, kPipeStyle);
    if (asked.all) {
      formatTo(out, "{}\t{}", finished() ? std::to_string(outcome.count) : "-", nameOf(outcome.verdict));
    } else {
      formatTo(out, "{}\t{}", won() ? textOf(named(graph, outcome.plans[0]), " ") : "-",
               nameOf(outcome.verdict));
    }
    if (seconds) formatTo(out, "\t{}\t{:.6f}", outcome.trials, *seconds);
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
    if (seconds) formatTo(out, "{} in {:.3f} s\n", counted(outcome.trials, "trial"), *seconds);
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
  answerGraphs(call, [&](const munch::Graph& graph, Batch& batch, const Context& context) {
    const Stopwatch watch;
    Solved record{
        .graph = graph, .asked = asked, .outcome = solve(graph, asked, context), .draw = options.has("draw")};
    if (options.has("stats")) record.seconds = watch.seconds();
    batch.add(record);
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
                      limitOption("plans to list", munch::SolveOptions().limit), drawOption(), statsOption(),
                      graphFormatOption()},
          .example = {{"5x6"}, {}},
          .run = solveGraphs};
}

}  // namespace unriddle::api::munch_ops
