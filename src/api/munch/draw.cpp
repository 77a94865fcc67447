// `munch draw`.
#include "unriddle/munch/draw.h"

#include "api/munch/input.h"
#include "api/munch/names.h"
#include "api/munch/operations.h"
#include "api/print/pictures.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/munch/solve.h"

namespace unriddle::api::munch_ops {
namespace {

void drawGraph(Album& album, const munch::Graph& graph, const Call& call) {
  const Options& options = call.options;
  const std::vector<munch::Loop> loops = loopsGiven(options);
  std::vector<munch::Plan> plans;
  for (const std::string& start : options.texts("start"))
    plans.push_back({graph.find(start), loops[plans.size()]});
  if (plans.empty() && options.has("solved")) {
    const munch::Outcome outcome =
        solve(graph, {.munchers = static_cast<int>(options.integer("munchers"))}, call.context.forPuzzle());
    if (!album.accepts(outcome.verdict, outcome.reason)) return;
    plans = outcome.plans.front();
  }
  if (plans.empty()) return album.add(draw(graph));

  munch::Loss loss{.order = orderGiven(options)};
  if (options.has("worst")) loss = findLoss(graph, {plans[0], plans[1]}, call.context.forPuzzle());
  if (loss.verdict == Verdict::Timeout && !album.accepts(loss.verdict)) return;
  const munch::Run run = runInOrder(graph, plans, loss.order);
  album.add(
      draw(graph, run), {},
      format("From {}: {}. A square is a black hole.", textOf(named(graph, plans), " and "),
             run.munched() ? "all is eaten" : counted(run.left.size(), "node is", "nodes are") + " left"));
}

void runDraw(Call& call) {
  Album album(call);
  for (const Input& input : call.inputs) {
    for (const munch::Graph& graph : graphsIn(input.readWhole(Album::kLargestInput), call.options)) {
      reading(input.name, [&] { drawGraph(album, graph, call); });
    }
  }
  album.write();
}

}  // namespace

Operation drawOperation() {
  std::vector<Option> options = muncherOptions(false);
  options.insert(options.end(), {Option::flag("solved", "draw the paths of a winning plan"),
                                 Option::integer("munchers", "how many that plan has", 1, 2).byDefault("1"),
                                 graphFormatOption()});
  return {.name = "draw",
          .summary = "Draw graphs as SVG, PDF or PNG, bare or with munchers' paths",
          .inputs = graphInputs(),
          .options = withDrawOptions(options),
          .example = {{"5x5"}, {{"solved", ""}, {"output", "munch.svg"}}},
          .run = runDraw,
          .makesFile = true,
          .records = fileRecords()};
}

}  // namespace unriddle::api::munch_ops
