// A house is a row, a column or a box: each must hold every digit once. A cell's peers are the other
// cells of its three houses.

#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "unriddle/sudoku/grid.h"

namespace unriddle::sudoku {

/// The houses of one shape, numbered rows first, then columns, then boxes. Build once and reuse.
class Houses {
 public:
  explicit Houses(Shape shape);

  Shape shape() const { return shape_; }
  int count() const { return 3 * shape_.size(); }

  /// In reading order.
  std::span<const std::uint16_t> cellsOf(int house) const {
    return std::span(cells_).subspan(house * size_, size_);
  }
  /// The cell's row, column and box.
  const std::array<std::uint8_t, 3>& housesOf(int cell) const { return housesOf_[cell]; }
  std::span<const std::uint16_t> peersOf(int cell) const {
    return std::span(peers_).subspan(cell * peerCount_, peerCount_);
  }

  /// Such as "row 3", "column 1" or "box 9".
  std::string nameOf(int house) const;

 private:
  Shape shape_;
  std::size_t size_;
  std::size_t peerCount_;
  std::vector<std::uint16_t> cells_;
  std::vector<std::uint16_t> peers_;
  std::vector<std::array<std::uint8_t, 3>> housesOf_;
};

/// For each cell, its own digit if it is filled, and otherwise the digits that no peer holds.
std::vector<Digits> candidatesOf(const Grid& grid, const Houses& houses);

}  // namespace unriddle::sudoku
