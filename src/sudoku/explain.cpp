#include "unriddle/sudoku/explain.h"

#include "sudoku/techniques/engine.h"

namespace unriddle::sudoku {

Explanation explain(const Grid& puzzle, const Context& context) {
  Explanation explanation{.outcome = solve(puzzle, {}, context)};
  if (explanation.outcome.verdict != Verdict::Unique) return explanation;
  const Grid solution = explanation.outcome.solution.value_or(puzzle);
  const auto layout = techniques::Layout::of(puzzle.shape);
  techniques::Engine engine({*layout, puzzle.cells}, techniques::Keep::BestMoveAndReason, context);
  while (engine.advance(gradingCeiling(*layout))) explanation.steps.push_back(engine.lastStep());
  // The grade stops where `grade` stops; the steps go on to the end.
  explanation.grade = engine.grade();
  while (engine.advanceAnyhow(solution)) explanation.steps.push_back(engine.lastStep());
  if (engine.timedOut()) explanation.outcome.verdict = Verdict::Timeout;
  return explanation;
}

}  // namespace unriddle::sudoku
