// `munch hunt`: graphs that one muncher can eat and two cannot, by a quick search or size by size.
#include "unriddle/munch/hunt.h"
#include "api/common/common_options.h"
#include "api/munch/names.h"
#include "api/munch/operations.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/munch/formats.h"
#include "unriddle/munch/solve.h"

namespace unriddle::api::munch_ops {
namespace {

constexpr double kHuntSeconds = 20;

std::string drawingOf(const munch::Graph& graph) { return writeGraph(graph, munch::Format::Drawing); }
std::string oneLineOf(const munch::Graph& graph) { return join(splitLines(drawingOf(graph)), "/"); }
std::vector<NamedPlan> lonePlanOf(const munch::Graph& graph) {
  return named(graph, solve(graph).plans.at(0));
}

void declareFoundGraph(Fields<munch::Graph>& fields) {
  fields.add("nodes", &munch::Graph::size);
  fields.add("graph", drawingOf);
  fields.add("plan", lonePlanOf);
}

struct HuntResult {
  std::optional<munch::Graph> graph;  // nothing if time ran out before the first
  std::uint64_t seed = 0;

  static void declare(Fields<HuntResult>& fields) {
    fields.add("verdict",
               [](const HuntResult& self) { return self.graph ? Verdict::Found : Verdict::Timeout; });
    fields.includeOrNull(&HuntResult::graph, declareFoundGraph);
    fields.add("seed", &HuntResult::seed);
  }

  void plain(std::string& out) const {
    out += graph ? format("{}\t{}\n", graph->size(), oneLineOf(*graph)) : "-\ttimeout\n";
  }

  void terminal(std::string& out, const Style& style) const {
    if (!graph) return formatTo(out, "Time ran out before any such graph was found.\n");
    formatTo(out, "{}, eaten by {} and by no two munchers:\n{}\n",
             style.paint(counted(graph->size(), "node"), Ink::Bold), textOf(lonePlanOf(*graph), ""),
             drawingOf(*graph));
  }

  [[nodiscard]] Status status() const { return graph ? Status::Ok : Status::Timeout; }
};

void huntAtRandom(Call& call) {
  const std::uint64_t seed = seedOf(call);
  const Context context = call.options.has("timeout") ? call.context : call.context.withTimeout(kHuntSeconds);
  int smallest = 0;
  const int lowerBound = munch::hunt(seed, context, [&](const munch::Graph& graph) {
    smallest = graph.size();
    call.sink.add(HuntResult{graph, seed});
  });
  if (smallest == 0) return call.sink.add(HuntResult{std::nullopt, seed});
  call.sink.note(format("{}: it is proved that none has fewer than {} nodes",
                        lowerBound == smallest ? "that is the smallest" : "the search was stopped",
                        lowerBound));
}

struct Surveyed {
  int nodes = 0;
  std::optional<munch::Survey> survey;
  std::uint64_t limit = 0;

  [[nodiscard]] std::size_t count() const { return survey ? survey->graphs.size() : 0; }
  [[nodiscard]] std::span<const munch::Graph> shown() const {
    return survey ? std::span(survey->graphs).first(std::min<std::uint64_t>(count(), limit))
                  : std::span<const munch::Graph>();
  }
  [[nodiscard]] Verdict verdict() const {
    if (!survey) return Verdict::Timeout;
    return count() == 0 ? Verdict::None : Verdict::Found;
  }

  [[nodiscard]] std::vector<std::string> drawings() const {
    std::vector<std::string> texts;
    for (const munch::Graph& graph : shown()) texts.push_back(drawingOf(graph));
    return texts;
  }

  static void declare(Fields<Surveyed>& fields) {
    using Self = const Surveyed&;
    fields.add("verdict", &Surveyed::verdict);
    fields.add("nodes", &Surveyed::nodes);
    fields.add("count", [](Self self) { return valueIf(self.survey.has_value(), self.count()); });
    fields.add("suspects", [](Self self) { return self.survey ? &self.survey->suspects : nullptr; });
    fields.add("graph", [](Self self) {
      return self.shown().empty() ? std::nullopt : std::optional(drawingOf(self.shown()[0]));
    });
    fields.add("graphs", &Surveyed::drawings);
    fields.add("complete", [](Self self) { return self.survey && self.shown().size() == self.count(); });
  }

  void plain(std::string& out) const {
    formatTo(out, "{}\t{}", nodes, survey ? std::to_string(count()) : "timeout");
    for (const munch::Graph& graph : shown()) out += '\t' + oneLineOf(graph);
    out += '\n';
  }

  void terminal(std::string& out, const Style& /*style*/) const {
    if (!survey) return formatTo(out, "{} nodes: time ran out\n", nodes);
    formatTo(out, "{} nodes: {} among {}\n", nodes, count() == 0 ? "none" : counted(count(), "graph"),
             counted(survey->suspects, "suspect"));
    for (const munch::Graph& graph : shown()) out += '\n' + drawingOf(graph);
    if (count() > 0) out += '\n';
  }

  [[nodiscard]] Status status() const { return survey ? Status::Ok : Status::Timeout; }
};

void huntGraphs(Call& call) {
  if (!call.options.has("exhaustive")) return huntAtRandom(call);
  for (int nodes = 2; nodes <= call.options.integer("exhaustive"); ++nodes) {
    const Surveyed row{nodes, munch::survey(nodes, call.context), limitOf(call.options)};
    call.sink.add(row);
    if (!row.survey) return;
  }
}

}  // namespace

Operation huntOperation() {
  Option timeout = timeoutOption();
  timeout.help =
      format("stop after this long; 0 never does; without --exhaustive the default is {}", kHuntSeconds);
  return {
      .name = "hunt",
      .summary = "Search for small graphs that one muncher can eat and two cannot",
      .options = {Option::integer("exhaustive", "instead, examine every graph of up to this many nodes", 2,
                                  munch::kMaxSurveyNodes),
                  limitOption("graphs of each size to show with --exhaustive", 10), seedOption(), timeout},
      .example = {{}, {{"exhaustive", "13"}}},
      .run = huntGraphs,
      .answers = Operation::Answers::Series,
      .records = recordsOf<HuntResult, Surveyed>()};
}

}  // namespace unriddle::api::munch_ops
