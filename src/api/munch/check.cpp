// `munch check`: judging a plan for the contest form.
#include "api/munch/input.h"
#include "api/munch/names.h"
#include "api/munch/operations.h"
#include "api/munch/out_of_time.h"
#include "api/munch/terminal/drawing.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/munch/contest.h"

namespace unriddle::api::munch_ops {
namespace {

struct Judged {
  const munch::Graph& graph;
  Labeller labeller;
  munch::ContestRun played;
  bool draw = false;

  static void declare(Fields<Judged>& fields) {
    using Self = const Judged&;
    fields.add("munched", [](Self self) { return self.played.run.munched(); });
    fields.add("munchers", [](Self self) { return self.played.fates.size(); });
    fields.add("left", [](Self self) { return self.labeller.labelsOf(self.played.run.left); });
    fields.add("paths", [](Self self) { return self.labeller.pathsOf(self.played.run); });
    fields.add("fates", [](Self self) { return std::span(self.played.fates); });
  }

  void plain(std::string& out) const {
    if (draw) return terminal(out, kPipeStyle);
    formatTo(out, "{}\nmunchers\t{}\n", played.run.munched() ? "munched" : "not munched",
             played.fates.size());
    if (!played.run.munched()) formatTo(out, "left\t{}\n", join(labeller.labelsOf(played.run.left), " "));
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
  const auto answer = [&](const munch::Graph& graph, Batch& batch, const Context& context) {
    const std::vector<munch::Drop> drops =
        plan.parse([&](std::string_view text) { return readDrops(text, graph); });
    batch.add(Judged{
        graph, {graph, context}, unlessOutOfTime(play(graph, drops, context)), call.options.has("draw")});
  };
  answerGraphs(call, answer, addUnfinished);
}

}  // namespace

Operation checkOperation() {
  return {
      .name = "check",
      .summary = "Play a contest plan and say whether it eats the graph",
      .inputs = graphInputs(),
      .options = {Option::document("plan", "an optional count, then a line TIME X Y LOOP for each muncher")
                      .required(),
                  drawFlag(), graphFormatOption()},
      .example = {{"examples/munch/garden.txt"}, {{"plan", "examples/munch/garden.plan"}}},
      .run = checkPlan,
      .records = recordsOf<Judged, Unfinished>()};
}

}  // namespace unriddle::api::munch_ops
