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

Board markedUp(const Grid& puzzle, const Board& board) {
  Board marked{puzzle, puzzle, {}};
  for (std::size_t cell = 0; cell < puzzle.cells.size(); ++cell) {
    if (puzzle.cells[cell] == 0) marked.filled.cells[cell] = board.filled.cells[cell];
  }
  marked.marks = candidatesOf(marked.filled, Houses(puzzle.shape));
  for (std::size_t cell = 0; cell < puzzle.cells.size(); ++cell) {
    if (marked.filled.cells[cell] != 0) marked.marks[cell] = 0;
    if (!board.marks.empty() && board.marks[cell] != 0) marked.marks[cell] &= board.marks[cell];
  }
  return marked;
}

void carryOut(const Step& step, Board& board) {
  for (const auto& [cell, digit] : step.eliminate) board.marks[cell] &= ~only(digit);
  for (const auto& [cell, digit] : step.place) board.filled.cells[cell] = static_cast<Digit>(digit);
  if (!step.place.empty()) board = markedUp(board.givens, board);
}

}  // namespace unriddle::sudoku
