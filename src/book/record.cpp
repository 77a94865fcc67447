// A puzzle as the text that a manifest keeps, and back.
#include "book/supply/supply.h"
#include "core/text.h"
#include "unriddle/book/compile.h"
#include "unriddle/nonogram/formats.h"
#include "unriddle/sudoku/write.h"

namespace unriddle::book {

Recorded recordOfSudoku(const sudoku::Puzzle& puzzle) {
  Recorded recorded{Kind::Sudoku, sudoku::toWord(puzzle)};
  const sudoku::Shape shape = puzzle.givens.shape;
  if (isClassic(puzzle) && shape != sudoku::shapeOfSize(shape.size())) recorded.shape = shape;
  return recorded;
}

Recorded recordOf(const Solved& solved) {
  if (const auto* grid = std::get_if<SolvedSudoku>(&solved)) {
    Recorded recorded = recordOfSudoku({grid->puzzle, grid->rules});
    recorded.solution = toLine(grid->solution, sudoku::Symbols::Usual);
    return recorded;
  }
  if (const auto* picture = std::get_if<SolvedNonogram>(&solved)) {
    return {Kind::Nonogram, write(picture->puzzle, nonogram::Format::Non),
            join(rowsOf(picture->solution, picture->puzzle.palette), "/")};
  }
  const auto& rungs = std::get<ladder::Ladder>(solved);
  return {Kind::Ladder, rungs.front() + ' ' + rungs.back(), join(rungs, " ")};
}

std::optional<Solved> solvedOf(const Recorded& recorded, const Context& context) {
  try {
    return supplierOf(recorded.kind).solvedOf(recorded, context);
  } catch (const OutOfTime&) {
    return std::nullopt;
  }
}

}  // namespace unriddle::book
