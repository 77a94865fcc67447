// Greedy reduction to an irredundant set. A given that cannot go while all the others stay cannot go later
// either, so only those that are redundant at the start are tried again, and one pass is enough.

#include "unriddle/sudoku/minimize.h"

#include <utility>

#include "sudoku/generator/referee.h"

namespace unriddle::sudoku {

Minimized minimize(const Puzzle& puzzle, const Context& context) {
  Minimized result{.outcome = solve(puzzle, {}, context)};
  if (result.outcome.verdict != Verdict::Unique) return result;

  Referee referee(puzzle);
  const Context alone = context.withThreads(1);  // the questions are many and small
  Grid givens = puzzle.givens;
  bool stopped = false;
  const auto canGo = [&](int cell) {
    const Digit digit = std::exchange(givens.cells[cell], 0);
    const bool unique = !stopped && referee.staysUnique(givens, {&cell, 1}, *result.outcome.solution, alone);
    givens.cells[cell] = digit;
    stopped = stopped || context.stopped();
    return unique;
  };
  for (int cell = 0; cell < givens.shape.cellCount(); ++cell) {
    if (givens.cells[cell] != 0 && canGo(cell)) result.redundant.push_back(cell);
  }
  for (const int cell : result.redundant) {
    if (canGo(cell)) givens.cells[cell] = 0;
  }
  if (stopped) {
    result.outcome.verdict = Verdict::Timeout;
    result.redundant.clear();
  } else {
    result.givens = std::move(givens);
  }
  return result;
}

}  // namespace unriddle::sudoku
