// The queens puzzle: put n queens on an n×n board so that no two share a row, a column or a diagonal.

#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "unriddle/core/cell.h"

namespace unriddle::queens {

inline constexpr int kMaxSize = 100'000'000;

/// The row of each column's queen. Both count from 0 here, and from 1 in text.
using Solution = std::vector<int>;

/// A board with some queens on it, and some cells where none may stand. A cell may be named twice.
struct Board {
  int size = 0;
  std::vector<Cell> queens;
  std::vector<Cell> blocked;
};

/// Throws InputError unless the size is from 1 to `largest`. The `task` is "counted", "listed" and so on.
void requireSize(std::int64_t size, int largest, std::string_view task);

/// Throws InputError if the size is out of range or a cell is off the board.
void validate(const Board& board);

/// Sorted, and each only once.
std::vector<Cell> inReadingOrder(std::vector<Cell> cells);

std::vector<Cell> cellsOf(std::span<const int> solution);

/// Whether no turn or reflection of the board makes the solution smaller, in lexicographic order.
bool isSmallestOfItsClass(std::span<const int> solution);

}  // namespace unriddle::queens
