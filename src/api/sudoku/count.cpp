// `sudoku count`. Most puzzles have one solution or none, which a run settles together; only the others are
// counted one by one.

#include <algorithm>

#include "api/common/common_options.h"
#include "api/common/counted.h"
#include "api/sudoku/operations.h"
#include "api/sudoku/solving.h"

namespace unriddle::api::sudoku_ops {
namespace {

using CountRecord = Remarked<CountedPuzzle>;

void runCount(Call& call) {
  const std::uint64_t limit = std::min<std::uint64_t>(limitOf(call.options), Option::kLargest);
  const AnswerEntry countAlone = [&](const sudoku::Entry& entry, const Turn& turn, Batch& batch) {
    const EffortMeter meter(call);
    // Looking for one more tells a puzzle with just that many solutions from one with more.
    CountedPuzzle record{count(entry.puzzle(), limit + 1, turn.context)};
    record.count.solutions = std::min(record.count.solutions, limit);
    record.effort = meter.read(record.count.nodes);
    batch.add(remarked(record, entry));
  };

  constexpr std::size_t kCountedTogether = 128;  // short enough for slow counts to spread over the threads
  const bool countsTogether = !call.options.has("stats");
  std::vector<RunSolver> solvers(call.context.threads());
  const Reading reading{.takesRules = true, .ignoresMarks = true, .longestRun = kCountedTogether};
  answerRuns(call, reading, [&](const sudoku::Run& run, const Turn& turn, Batch& batch) {
    if (!countsTogether || run.other) return answerEachOf(run, turn, batch, countAlone);
    RunSolver& solver = solvers[turn.worker];
    solver.solve(run.grids, call.context);
    for (std::size_t index = 0; index < run.size(); ++index) {
      const Verdict verdict = solver.verdicts[index];
      if (verdict == Verdict::None || verdict == Verdict::Unique) {
        batch.add(CountRecord{{{.solutions = verdict == Verdict::Unique ? 1U : 0U, .complete = true}}});
      } else {
        countAlone(run.entry(index), {.context = call.context.forPuzzle().withThreads(1)}, batch);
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
          .run = runCount,
          .records = recordsOf<CountRecord>()};
}

}  // namespace unriddle::api::sudoku_ops
