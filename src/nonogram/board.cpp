// Conversions between boards and pictures.

#include "unriddle/nonogram/board.h"

#include <algorithm>
#include <cassert>

#include "core/format.h"
#include "unriddle/core/error.h"

namespace unriddle::nonogram {

Board openBoard(const Puzzle& puzzle) { return {puzzle.width(), puzzle.height(), anyOf(puzzle.colours())}; }

Board boardOf(const Picture& picture) {
  Board board(picture.width(), picture.height());
  std::ranges::transform(picture.cells(), board.cells().begin(), only);
  return board;
}

std::optional<Picture> pictureOf(const Board& board) {
  if (!std::ranges::all_of(board.cells(), [](Candidates cell) { return isDecided(cell); }))
    return std::nullopt;
  Picture picture(board.width(), board.height());
  std::ranges::transform(board.cells(), picture.cells().begin(), colourOf);
  return picture;
}

int countUndecided(const Board& board) {
  return static_cast<int>(std::ssize(board.cells()) - std::ranges::count_if(board.cells(), isDecided));
}

std::vector<Cell> differingCells(const Picture& first, const Picture& second) {
  assert(first.width() == second.width() && first.height() == second.height());
  std::vector<Cell> cells;
  for (int row = 0; row < first.height(); ++row) {
    for (int column = 0; column < first.width(); ++column) {
      if (first.at(row, column) != second.at(row, column)) cells.push_back({row, column});
    }
  }
  return cells;
}

bool fitToPuzzle(Board& board, const Puzzle& puzzle) {
  if (board.width() != puzzle.width() || board.height() != puzzle.height()) {
    throw InputError(format("the board is {}x{}, but the puzzle is {}x{}", board.width(), board.height(),
                            puzzle.width(), puzzle.height()));
  }
  for (Candidates& cell : board.cells()) cell &= anyOf(puzzle.colours());
  return std::ranges::count(board.cells(), Candidates{0}) == 0;
}

}  // namespace unriddle::nonogram
