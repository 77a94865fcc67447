// `munch fewest` and `munch check`: making and judging plans for the contest form.
#include "unriddle/munch/contest.h"

#include "api/common/common_options.h"
#include "api/munch/drawing.h"
#include "api/munch/graphs.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::munch_ops {
namespace {

struct Planned {
  const munch::Graph& graph;
  munch::Fewest found;
  std::uint64_t seed = 0;
  std::optional<double> seconds;
  bool draw = false;

  [[nodiscard]] bool optimal() const { return std::ssize(found.drops) == found.lowerBound; }

  void fields(JsonWriter& json) const {
    json.field("munchers", found.drops.size());
    json.field("lower_bound", found.lowerBound);
    json.field("optimal", optimal());
    json.field("plan", found.drops, [&](const munch::Drop& drop) {
      json.field("time", drop.time);
      json.field("x", graph.coordinates(drop.plan.start).x);
      json.field("y", graph.coordinates(drop.plan.start).y);
      json.field("start", graph.label(drop.plan.start));
      json.field("loop", drop.plan.loop.text());
    });
    json.field("seed", seed);
    if (seconds) writeStats(json, found.trials, *seconds);
  }

  void plain(std::string& out) const {
    if (draw) return terminal(out, kPipeStyle);
    out += writeDrops(found.drops, graph);
  }

  void terminal(std::string& out, const Style& style) const {
    out += drawRun(graph, play(graph, found.drops).run, style) + '\n' + writeDrops(found.drops, graph) + '\n';
    out += style.paint(summary(), Ink::Bold) + '\n';
  }

  [[nodiscard]] std::string summary() const {
    return format("{}; {}{}", counted(found.drops.size(), "muncher"),
                  optimal() ? "no plan has fewer" : format("every plan needs at least {}", found.lowerBound),
                  seconds ? format(" ({} in {:.3f} s)", counted(found.trials, "trial"), *seconds) : "");
  }
};

void planFewest(Call& call) {
  const Options& options = call.options;
  const munch::FewestOptions asked{seedOf(call), static_cast<std::uint64_t>(options.integer("trials"))};
  answerGraphs(call, [&](const munch::Graph& graph, Batch& batch, const Context& context) {
    const Stopwatch watch;
    Planned record{.graph = graph,
                   .found = fewest(graph, asked, context),
                   .seed = asked.seed,
                   .draw = options.has("draw")};
    if (options.has("stats")) record.seconds = watch.seconds();
    batch.add(record);
    if (batch.view() == View::Plain && !record.draw) batch.note(record.summary());
  });
}

struct Judged {
  const munch::Graph& graph;
  munch::ContestRun played;
  bool draw = false;

  void fields(JsonWriter& json) const {
    std::vector<std::vector<std::string>> paths;
    paths.reserve(played.run.paths.size());
    for (const std::vector<munch::Node>& path : played.run.paths) paths.push_back(labelsOf(graph, path));
    json.field("munched", played.run.munched());
    json.field("munchers", played.fates.size());
    json.field("left", labelsOf(graph, played.run.left));
    json.field("paths", paths);
    json.field("fates", played.fates);
  }

  void plain(std::string& out) const {
    if (draw) return terminal(out, kPipeStyle);
    formatTo(out, "{}\nmunchers\t{}\n", played.run.munched() ? "munched" : "not munched",
             played.fates.size());
    if (!played.run.munched()) formatTo(out, "left\t{}\n", join(labelsOf(graph, played.run.left), " "));
  }

  void terminal(std::string& out, const Style& style) const {
    out += drawRun(graph, played.run, style);
    for (std::size_t who = 0; who < played.fates.size(); ++who) {
      if (played.fates[who] == munch::Fate::Lost)
        formatTo(out, "Muncher {} is lost: its node is gone when it drops.\n", who + 1);
      if (played.fates[who] != munch::Fate::Collision) continue;
      formatTo(out, "Muncher {} dies in a collision after leaving {}.\n", who + 1,
               graph.label(played.run.paths[who].back()));
    }
    formatTo(out, "{}. {}", counted(played.fates.size(), "muncher"), summaryOf(graph, played.run, style));
  }

  [[nodiscard]] Status status() const { return played.run.munched() ? Status::Ok : Status::No; }
};

void checkPlan(Call& call) {
  const Document& plan = *call.options.document("plan");
  answerGraphs(call, [&](const munch::Graph& graph, Batch& batch, const Context&) {
    const std::vector<munch::Drop> drops =
        plan.parse([&](std::string_view text) { return readDrops(text, graph); });
    batch.add(Judged{graph, play(graph, drops), call.options.has("draw")});
  });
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
                      seedOption(), drawOption(), statsOption(), graphFormatOption(), timeout},
          .example = {{"examples/munch/garden.txt"}, {{"seed", "1"}}},
          .run = planFewest};
}

Operation checkOperation() {
  return {
      .name = "check",
      .summary = "Play a contest plan and say whether it eats the graph",
      .inputs = graphInputs(),
      .options = {Option::document("plan", "an optional count, then a line TIME X Y LOOP for each muncher")
                      .required(),
                  drawOption(), graphFormatOption()},
      .example = {{"examples/munch/garden.txt"}, {{"plan", "examples/munch/garden.plan"}}},
      .run = checkPlan};
}

}  // namespace unriddle::api::munch_ops
