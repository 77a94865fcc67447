// Which cells of a square grid touch.

#pragma once

#include <array>
#include <cstddef>

#include "unriddle/sudoku/grid.h"

namespace unriddle::sudoku {

/// Variants are generated up to 9x9.
inline constexpr std::size_t kMostVariantCells = 81;

/// Numbers the edges between neighbours, two to a cell: its right one, and its lower one.
constexpr int edgeBetween(int earlier, int later) { return 2 * earlier + (later == earlier + 1 ? 0 : 1); }

/// The two to four cells that share an edge with a cell, in reading order.
class Adjacent {
 public:
  Adjacent(int size, int cell) {
    const int column = cell % size;
    if (cell >= size) cells_[count_++] = cell - size;
    if (column > 0) cells_[count_++] = cell - 1;
    if (column + 1 < size) cells_[count_++] = cell + 1;
    if (cell + size < size * size) cells_[count_++] = cell + size;
  }

  [[nodiscard]] const int* begin() const { return cells_.data(); }
  [[nodiscard]] const int* end() const { return cells_.data() + count_; }
  [[nodiscard]] std::size_t size() const { return count_; }
  const int& operator[](std::size_t index) const { return cells_[index]; }

 private:
  std::array<int, 4> cells_{};
  std::size_t count_ = 0;
};

}  // namespace unriddle::sudoku
