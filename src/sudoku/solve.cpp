#include "unriddle/sudoku/solve.h"

#include <algorithm>
#include <utility>

#include "core/format.h"
#include "sudoku/finder.h"
#include "sudoku/masks/search.h"
#include "sudoku/nine/solver.h"
#include "sudoku/plain/backtrack.h"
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
  return outcomeOf(searchMasks(houses, candidatesOf(puzzle, houses), {.limit = 2}, context));
}

Solutions firstTwoOf(const Puzzle& puzzle, const Context& context) {
  Solutions found;
  Finder finder(puzzle);
  const auto keep = [&](const Grid& solution) { (found.first ? found.second : found.first) = solution; };
  found.count = finder.search(finder.start(), {.limit = 2, .onSolution = keep}, context);
  return found;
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
  return searchMasks(houses, candidatesOf(puzzle, houses), {.limit = limit}, context).count;
}

Count count(Shape shape, std::span<const Digits> candidates, std::uint64_t limit, const Context& context) {
  validate(shape);
  if (std::ssize(candidates) != shape.cellCount()) {
    throw InputError(format("found candidates for {} cells, a {} Sudoku has {}", candidates.size(),
                            nameOf(shape), shape.cellCount()));
  }
  if (shape == Shape{}) return BatchSolver().count(nine::positionOf(candidates), limit, context);
  Candidates start(candidates.begin(), candidates.end());
  for (Digits& digits : start) digits &= shape.allDigits();
  return searchMasks(Houses(shape), std::move(start), {.limit = limit}, context).count;
}

Outcome solve(const Puzzle& puzzle, const SolveOptions& options, const Context& context) {
  if (isClassic(puzzle)) return solve(puzzle.givens, options, context);
  validate(puzzle);
  Outcome outcome =
      outcomeOf(options.strategy == Strategy::Fast ? firstTwoOf(puzzle, context)
                                                   : backtrack(puzzle, options.strategy, 2, context));
  if (outcome.verdict == Verdict::None) outcome.reason = whyUnsolvable(puzzle);
  return outcome;
}

Count count(const Puzzle& puzzle, std::uint64_t limit, const Context& context) {
  if (isClassic(puzzle)) return count(puzzle.givens, limit, context);
  validate(puzzle);
  Finder finder(puzzle);
  return finder.search(finder.start(), {.limit = limit}, context);
}

Count list(const Puzzle& puzzle, std::uint64_t limit, const Context& context,
           const std::function<void(const Grid&)>& onSolution) {
  validate(puzzle);
  Finder finder(puzzle);
  // One thread, so that every run lists the same solutions in the same order.
  return finder.search(finder.start(), {.limit = limit, .onSolution = onSolution}, context.withThreads(1));
}

Listing list(const Puzzle& puzzle, std::uint64_t limit, const Context& context) {
  Listing listing;
  listing.count =
      list(puzzle, limit, context, [&](const Grid& solution) { listing.solutions.push_back(solution); });
  if (listing.count.timedOut) return listing;
  std::sort(listing.solutions.begin(), listing.solutions.end(), [](const Grid& first, const Grid& second) {
    return std::ranges::lexicographical_compare(first.cells, second.cells);
  });
  return listing;
}

}  // namespace unriddle::sudoku
