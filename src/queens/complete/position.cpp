#include "queens/complete/position.h"

namespace unriddle::queens {
namespace {

std::vector<int> notTaken(const std::vector<bool>& taken, Pacer& pacer) {
  std::vector<int> empty;
  empty.reserve(taken.size());
  for (std::size_t line = 0; line < taken.size() && !pacer.stopped(); ++line) {
    if (!taken[line]) empty.push_back(static_cast<int>(line));
  }
  return empty;
}

}  // namespace

Position::Position(const Board& board, std::span<const Cell> more, const Context& context)
    : size_(board.size), diagonals_(4 * size_ / 64 + 1), blocked_(inReadingOrder(board.blocked)) {
  std::vector<bool> rowTaken(size_);
  std::vector<bool> columnTaken(size_);
  for (const std::span<const Cell> queens : {std::span(board.queens), more}) {
    for (const Cell queen : queens) {
      if (rowTaken[queen.row]) continue;  // named twice
      rowTaken[queen.row] = true;
      columnTaken[queen.column] = true;
      toggle(queen);
    }
  }
  Pacer pacer(context, 1 << 16);
  emptyRows = notTaken(rowTaken, pacer);
  emptyColumns = notTaken(columnTaken, pacer);
  isWhole_ = !pacer.stopped();
}

std::vector<Cell> Position::openCells(Line line, std::size_t most) const {
  const bool isRow = line.direction == Direction::Row;
  std::vector<Cell> cells;
  for (const int across : isRow ? emptyColumns : emptyRows) {
    if (cells.size() == most) break;
    const Cell cell = isRow ? Cell{line.index, across} : Cell{across, line.index};
    if (allows(cell)) cells.push_back(cell);
  }
  return cells;
}

}  // namespace unriddle::queens
