#include "unriddle/queens/board.h"

#include <algorithm>

#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/error.h"

namespace unriddle::queens {
namespace {

/// Whether `rows`, read from the other end or upside down as asked, comes before `solution`.
bool imagePrecedes(std::span<const int> rows, bool backwards, bool upsideDown,
                   std::span<const int> solution) {
  const int last = static_cast<int>(rows.size()) - 1;
  for (int column = 0; column <= last; ++column) {
    const int source = rows[backwards ? last - column : column];
    const int row = upsideDown ? last - source : source;
    if (row != solution[column]) return row < solution[column];
  }
  return false;
}

}  // namespace

void requireSize(std::int64_t size, int largest, std::string_view task) {
  if (size >= 1 && size <= largest) return;
  throw InputError(
      format("a board of size {} cannot be {}: give a size from 1 to {}", size, task, withCommas(largest)));
}

void validate(const Board& board) {
  requireSize(board.size, kMaxSize, "used");
  for (const std::vector<Cell>* cells : {&board.queens, &board.blocked}) {
    for (const Cell cell : *cells) {
      if (cell.row >= 0 && cell.row < board.size && cell.column >= 0 && cell.column < board.size) continue;
      throw InputError(format("{} is off the board, whose cells run from r1c1 to {}", nameOf(cell),
                              nameOf(Cell{board.size - 1, board.size - 1})));
    }
  }
}

std::vector<Cell> inReadingOrder(std::vector<Cell> cells) {
  std::sort(cells.begin(), cells.end());
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

std::vector<Cell> cellsOf(std::span<const int> solution) {
  std::vector<Cell> cells;
  cells.reserve(solution.size());
  for (const int row : solution) cells.push_back({row, static_cast<int>(cells.size())});
  return cells;
}

bool isSmallestOfItsClass(std::span<const int> solution) {
  Solution transposed(solution.size());
  for (std::size_t column = 0; column < solution.size(); ++column) {
    transposed[solution[column]] = static_cast<int>(column);
  }
  for (const std::span<const int> rows : {solution, std::span<const int>(transposed)}) {
    for (const int flips : {0, 1, 2, 3}) {
      if (imagePrecedes(rows, (flips & 1) != 0, (flips & 2) != 0, solution)) return false;
    }
  }
  return true;
}

}  // namespace unriddle::queens
