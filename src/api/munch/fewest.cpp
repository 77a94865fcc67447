// `munch fewest`: making a plan for the contest form.
#include "api/common/common_options.h"
#include "api/common/effort.h"
#include "api/munch/input.h"
#include "api/munch/operations.h"
#include "api/munch/terminal/drawing.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/munch/contest.h"

namespace unriddle::api::munch_ops {
namespace {

struct PlacedDrop {
  const munch::Graph* graph;
  munch::Drop drop;

  static void declare(Fields<PlacedDrop>& fields) {
    using Self = const PlacedDrop&;
    fields.add("time", [](Self self) { return self.drop.time; });
    fields.add("x", [](Self self) { return self.graph->coordinates(self.drop.plan.start).x; });
    fields.add("y", [](Self self) { return self.graph->coordinates(self.drop.plan.start).y; });
    fields.add("start", [](Self self) { return self.graph->label(self.drop.plan.start); });
    fields.add("loop", [](Self self) { return self.drop.plan.loop.text(); });
  }
};

struct Planned {
  const munch::Graph& graph;
  munch::Fewest found;
  std::uint64_t seed = 0;
  std::optional<Effort> effort;
  bool draw = false;

  [[nodiscard]] bool optimal() const { return std::ssize(found.drops) == found.lowerBound; }

  [[nodiscard]] std::vector<PlacedDrop> plan() const {
    std::vector<PlacedDrop> drops;
    drops.reserve(found.drops.size());
    for (const munch::Drop& drop : found.drops) drops.push_back({&graph, drop});
    return drops;
  }

  static void declare(Fields<Planned>& fields) {
    fields.add("munchers", [](const Planned& self) { return self.found.drops.size(); });
    fields.add("lower_bound", [](const Planned& self) { return self.found.lowerBound; });
    fields.add("optimal", &Planned::optimal);
    fields.add("plan", &Planned::plan);
    fields.add("seed", &Planned::seed);
  }

  void plain(std::string& out) const {
    if (draw) return terminal(out, kPipeStyle);
    out += writeDrops(found.drops, graph);
  }

  void terminal(std::string& out, const Style& style) const {
    const munch::Run run = canDraw(graph, style) ? play(graph, found.drops).run : munch::Run();
    out += drawRun(graph, run, style) + '\n' + writeDrops(found.drops, graph) + '\n';
    out += style.paint(summary(), Ink::Bold) + '\n';
  }

  [[nodiscard]] std::string summary() const {
    return format(
        "{}; {}{}", counted(found.drops.size(), "muncher"),
        optimal() ? "no plan has fewer" : format("every plan needs at least {}", found.lowerBound),
        effort ? format(" ({} in {:.3f} s)", counted(effort->nodes, "trial"), effort->seconds) : "");
  }
};

void planFewest(Call& call) {
  const Options& options = call.options;
  const munch::FewestOptions asked{seedOf(call), static_cast<std::uint64_t>(options.integer("trials"))};
  const auto answer = [&](const munch::Graph& graph, Batch& batch, const Context& context) {
    const EffortMeter meter(call);
    Planned record{.graph = graph,
                   .found = fewest(graph, asked, context),
                   .seed = asked.seed,
                   .draw = options.has("draw")};
    record.effort = meter.read(record.found.trials);
    batch.add(record);
    if (batch.view() == View::Plain && !record.draw) batch.note(record.summary());
  };
  // The timeout only ends the search for a better plan.
  answerGraphs(call, answer, nullptr);
}

}  // namespace

Operation fewestOperation() {
  Option timeout = timeoutOption().byDefault("5");
  timeout.help = "answer with the best plan after this long; 0 goes on to the lower bound";
  return {.name = "fewest",
          .summary = "Find few munchers that eat a graph, each dropped at its own time",
          .inputs = graphInputs(),
          .options = {Option::integer(
                          "trials",
                          "stop after this many changes to the plan of each piece; 0 sets no such limit", 0)
                          .byDefault("0"),
                      seedOption(), drawFlag(), statsOption(), graphFormatOption(), timeout},
          .example = {{"examples/munch/garden.txt"}, {{"seed", "1"}}},
          .run = planFewest,
          .records = recordsOf<Planned>()};
}

}  // namespace unriddle::api::munch_ops
