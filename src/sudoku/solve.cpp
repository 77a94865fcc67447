#include "unriddle/sudoku/solve.h"

#include <algorithm>
#include <utility>

#include "core/format.h"
#include "sudoku/backtrack.h"
#include "sudoku/search.h"
#include "unriddle/core/error.h"
#include "unriddle/sudoku/batch.h"

namespace unriddle::sudoku {
namespace {

Outcome solveByVectors(const Grid& puzzle, const Context& context) {
  Grid9 givens;
  std::copy(puzzle.cells.begin(), puzzle.cells.end(), givens.begin());
  Outcome outcome;
  Grid9 solution;
  Grid9 other;
  BatchSolver().solve({&givens, 1}, {{&outcome.verdict, 1}, {&solution, 1}, {&other, 1}, {&outcome.nodes, 1}},
                      context);
  if (outcome.verdict == Verdict::Unique || outcome.verdict == Verdict::Multiple)
    outcome.solution.emplace(solution);
  if (outcome.verdict == Verdict::Multiple) outcome.other.emplace(other);
  return outcome;
}

Outcome outcomeOf(Solutions found) {
  if (found.count.timedOut && !found.second) found.first.reset();
  return {.verdict = verdictOf(found.count.solutions, found.count.timedOut),
          .solution = std::move(found.first),
          .other = std::move(found.second),
          .nodes = found.count.nodes};
}

Outcome solveBy(Strategy strategy, const Grid& puzzle, const Context& context) {
  if (strategy != Strategy::Fast) return outcomeOf(backtrack(puzzle, strategy, 2, context));
  if (puzzle.shape == Shape{}) return solveByVectors(puzzle, context);
  const Houses houses(puzzle.shape);
  return outcomeOf(searchMasks(houses, candidatesOf(puzzle, houses), 2, context));
}

}  // namespace

Outcome solve(const Grid& puzzle, const SolveOptions& options, const Context& context) {
  validate(puzzle);
  Outcome outcome = solveBy(options.strategy, puzzle, context);
  if (outcome.verdict == Verdict::None) outcome.reason = whyUnsolvable(puzzle);
  return outcome;
}

Count count(const Grid& puzzle, std::uint64_t limit, const Context& context) {
  validate(puzzle);
  if (puzzle.shape == Shape{}) {
    return BatchSolver().count(Position9(std::span(puzzle.cells).first<81>()), limit, context);
  }
  const Houses houses(puzzle.shape);
  return searchMasks(houses, candidatesOf(puzzle, houses), limit, context).count;
}

Count count(Shape shape, std::span<const Digits> candidates, std::uint64_t limit, const Context& context) {
  validate(shape);
  if (std::ssize(candidates) != shape.cellCount()) {
    throw InputError(format("found candidates for {} cells, a {} Sudoku has {}", candidates.size(),
                            nameOf(shape), shape.cellCount()));
  }
  Candidates start(candidates.begin(), candidates.end());
  for (Digits& digits : start) digits &= shape.allDigits();
  return searchMasks(Houses(shape), std::move(start), limit, context).count;
}

}  // namespace unriddle::sudoku
