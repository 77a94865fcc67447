#include "unriddle/sudoku/grade.h"

#include <utility>

#include "sudoku/techniques/engine.h"

namespace unriddle::sudoku {

std::optional<Band> Grade::band() const {
  if (atLeast && bandOf(rating) != Band::Extreme) return std::nullopt;
  return bandOf(rating);
}

namespace {

Graded gradeOn(const techniques::Layout& layout, const Grid& givens, Outcome outcome,
               const Context& context) {
  techniques::Engine engine({layout, givens.cells}, techniques::Keep::BestMove, context);
  engine.finish(gradingCeiling(layout));
  if (engine.timedOut()) outcome.verdict = Verdict::Timeout;
  return {std::move(outcome), engine.grade()};
}

}  // namespace

Graded grade(const Grid& puzzle, const Context& context) {
  Outcome outcome = solve(puzzle, {}, context);
  if (outcome.verdict != Verdict::Unique) return {std::move(outcome)};
  return gradeOn(*techniques::Layout::of(puzzle.shape), puzzle, std::move(outcome), context);
}

Graded grade(const Puzzle& puzzle, const Context& context) {
  if (isClassic(puzzle)) return grade(puzzle.givens, context);
  Outcome outcome = solve(puzzle, {}, context);
  if (outcome.verdict != Verdict::Unique) return {std::move(outcome)};
  return gradeOn(techniques::Layout(puzzle), puzzle.givens, std::move(outcome), context);
}

}  // namespace unriddle::sudoku
