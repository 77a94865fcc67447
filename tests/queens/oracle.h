// Slow and plain ways to the same answers.

#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <vector>

#include "unriddle/queens/list.h"

namespace unriddle::queens {

/// The published counts, by size: OEIS A000170 and A002562.
inline constexpr std::array<std::uint64_t, 17> kAllSolutions{
    1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512};
inline constexpr std::array<std::uint64_t, 17> kDistinctSolutions{
    1, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955};

inline bool attack(Cell a, Cell b) {
  return a.row == b.row || a.column == b.column || std::abs(a.row - b.row) == std::abs(a.column - b.column);
}

inline bool isSolution(std::span<const int> rows) {
  const int size = static_cast<int>(rows.size());
  std::vector<char> taken(5 * rows.size());
  for (int column = 0; column < size; ++column) {
    const int row = rows[column];
    if (row < 0 || row >= size) return false;
    for (const int line : {row, size + row + column, 4 * size + row - column}) {
      if (taken[line]++ != 0) return false;
    }
  }
  return true;
}

/// Whether the solution has the board's queens, and none on a blocked cell.
inline bool suits(const Solution& solution, const Board& board) {
  bool fine = true;
  for (const Cell queen : board.queens) fine = fine && solution[queen.column] == queen.row;
  for (const Cell cell : board.blocked) fine = fine && solution[cell.column] != cell.row;
  return fine;
}

inline std::vector<Solution> plainSolutions(int size) {
  std::vector<Solution> solutions;
  trace(size, [&](const Event& event) {
    if (event.move == Move::Solved) solutions.emplace_back(event.queens.begin(), event.queens.end());
    return true;
  });
  return solutions;
}

}  // namespace unriddle::queens
