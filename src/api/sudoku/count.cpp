// `sudoku count`. Most puzzles have one solution or none, which a run settles together; only the others are
// counted one by one.

#include <algorithm>

#include "api/common/common_options.h"
#include "api/common/counted.h"
#include "api/sudoku/solving.h"

namespace unriddle::api::sudoku_ops {
namespace {

void runCount(Call& call) {
  const std::uint64_t limit = std::min<std::uint64_t>(limitOf(call.options), Option::kLargest);
  const bool showsEffort = call.options.has("stats");
  const AnswerPuzzle countAlone = [&](const sudoku::Board& board, Batch& batch, const Context& context) {
    const Stopwatch watch;
    // Looking for one more tells a puzzle with just that many solutions from one with more.
    CountedPuzzle record{count(board.givens, limit + 1, context)};
    record.count.solutions = std::min(record.count.solutions, limit);
    if (showsEffort) record.effort = {record.count.nodes, watch.seconds()};
    batch.add(record);
  };

  constexpr std::size_t kCountedTogether = 128;  // short enough for slow counts to spread over the threads
  std::vector<RunSolver> solvers(call.context.threads());
  answerShares(call, {.longestRun = kCountedTogether}, [&](const Share& share, Batch& batch) {
    if (showsEffort || share.run.other) return answerEachOf(share, call, batch, countAlone);
    RunSolver& solver = solvers[share.worker];
    solver.solve(share.run.grids, call.context);
    for (std::size_t index = 0; index < share.run.size(); ++index) {
      const Verdict verdict = solver.verdicts[index];
      if (verdict == Verdict::None || verdict == Verdict::Unique) {
        batch.add(CountedPuzzle{{.solutions = verdict == Verdict::Unique ? 1U : 0U, .complete = true}});
      } else {
        countAlone(*share.run.entry(index).board, batch, call.context.forPuzzle());
      }
    }
  });
}

}  // namespace

Operation countOperation() {
  return {.name = "count",
          .summary = "Count the solutions of each puzzle",
          .inputs = puzzleInputs(),
          .options = withReadOptions({limitOption("solutions to count", 1'000'000), statsOption()}),
          .example = {.inputs = {"examples/sudoku/several.txt"}},
          .run = runCount};
}

}  // namespace unriddle::api::sudoku_ops
