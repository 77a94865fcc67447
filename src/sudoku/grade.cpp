#include "unriddle/sudoku/grade.h"

#include "sudoku/techniques/engine.h"

namespace unriddle::sudoku {

std::optional<Band> Grade::band() const {
  if (atLeast && bandOf(rating) != Band::Extreme) return std::nullopt;
  return bandOf(rating);
}

Graded grade(const Grid& puzzle, const Context& context) {
  Graded grading{.outcome = solve(puzzle, {}, context)};
  if (grading.outcome.verdict != Verdict::Unique) return grading;
  const auto layout = techniques::Layout::of(puzzle.shape);
  techniques::Engine engine({*layout, puzzle.cells}, techniques::Keep::BestMove, context);
  engine.finish(gradingCeiling(*layout));
  if (engine.timedOut()) grading.outcome.verdict = Verdict::Timeout;
  grading.grade = engine.grade();
  return grading;
}

}  // namespace unriddle::sudoku
