// Conversions between boards and pictures.

#include "unriddle/nonogram/board.h"

#include <algorithm>

namespace unriddle::nonogram {

Board openBoard(const Puzzle& puzzle) { return {puzzle.width(), puzzle.height(), anyOf(puzzle.colours())}; }

Board boardOf(const Picture& picture) {
  Board board(picture.width(), picture.height());
  std::ranges::transform(picture.cells(), board.cells().begin(), only);
  return board;
}

std::optional<Picture> pictureOf(const Board& board) {
  if (countUndecided(board) > 0) return std::nullopt;
  Picture picture(board.width(), board.height());
  std::ranges::transform(board.cells(), picture.cells().begin(), colourOf);
  return picture;
}

int countUndecided(const Board& board) {
  return static_cast<int>(std::ssize(board.cells()) - std::ranges::count_if(board.cells(), isDecided));
}

}  // namespace unriddle::nonogram
