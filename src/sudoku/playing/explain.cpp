#include "unriddle/sudoku/explain.h"

#include <cassert>

#include "sudoku/techniques/engine.h"

namespace unriddle::sudoku {

Explanation explain(const Grid& puzzle, const Context& context) { return explain(Puzzle{puzzle}, context); }

Explanation explain(const Puzzle& puzzle, const Context& context, HintStyle style) {
  Explanation explanation{.outcome = solve(puzzle, {}, context)};
  if (explanation.outcome.verdict != Verdict::Unique) return explanation;
  const Grid solution = explanation.outcome.solution.value_or(puzzle.givens);
  const auto layout = techniques::Layout::ofRules(puzzle);
  const techniques::Position start(*layout, puzzle.givens.cells);
  techniques::Engine engine(start, techniques::Keep::BestMoveAndReason, context, style);
  // The grade stops where `grade` stops, and is the scale's own in any style. The steps go on to the end.
  if (style == HintStyle::Explainer) {
    while (engine.advance(gradingCeiling(*layout))) explanation.steps.push_back(engine.lastStep());
    explanation.grade = engine.grade();
  } else {
    techniques::Engine grader(start, techniques::Keep::BestMove, context);
    grader.finish(gradingCeiling(*layout));
    explanation.grade = grader.grade();
    if (grader.timedOut()) explanation.outcome.verdict = Verdict::Timeout;
  }
  while (engine.advanceAnyhow(solution)) explanation.steps.push_back(engine.lastStep());
  if (engine.timedOut()) explanation.outcome.verdict = Verdict::Timeout;
  return explanation;
}

Board markedUp(const Grid& puzzle, const Board& board) { return markedUp(Puzzle{puzzle}, board); }

Board markedUp(const Puzzle& puzzle, const Board& board) {
  assert(board.filled.cells.size() == puzzle.givens.cells.size());
  Board marked{puzzle.givens, puzzle.givens, {}};
  for (std::size_t cell = 0; cell < marked.filled.cells.size(); ++cell) {
    if (marked.filled.cells[cell] == 0) marked.filled.cells[cell] = board.filled.cells[cell];
  }
  const auto layout = techniques::Layout::ofRules(puzzle);
  const techniques::Position position(*layout, marked.filled.cells);
  for (const int cell : layout->cells()) {
    const bool hasMarks = !board.marks.empty() && board.marks[cell] != 0;
    marked.marks.push_back(position.candidates(cell) &
                           (hasMarks ? board.marks[cell] : techniques::kAnyDigit));
  }
  return marked;
}

void carryOut(const Step& step, Board& board) { carryOut(step, Puzzle{board.givens}, board); }

void carryOut(const Step& step, const Puzzle& puzzle, Board& board) {
  assert(board.marks.size() == board.filled.cells.size());
  for (const auto& [cell, digit] : step.eliminate) board.marks[cell] &= ~only(digit);
  for (const auto& [cell, digit] : step.place) board.filled.cells[cell] = static_cast<Digit>(digit);
  if (!step.place.empty()) board = markedUp(puzzle, board);
}

}  // namespace unriddle::sudoku
