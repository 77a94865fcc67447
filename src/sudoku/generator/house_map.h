// The houses and peers of a variant as flat lists, for the loops that fill and dig its grids.

#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/model/model.h"

namespace unriddle::sudoku {

/// The digits that these cells hold.
inline Digits digitsHeldBy(std::span<const std::uint16_t> cells, const Grid& givens) {
  Digits held = 0;  // bit d for digit d, so that an empty cell needs no test
  for (const int cell : cells) held |= Digits{1} << givens.cells[cell];
  return held >> 1;
}

class HouseMap {
 public:
  using List = std::span<const std::uint16_t>;

  explicit HouseMap(const rules::Model& model);

  [[nodiscard]] Shape shape() const { return shape_; }
  [[nodiscard]] int digitCount() const { return digitCount_; }
  [[nodiscard]] int houseCount() const { return static_cast<int>(houses_.size()) / digitCount_; }
  [[nodiscard]] List cellsOf(int house) const {
    return List(houses_).subspan(house * digitCount_, digitCount_);
  }
  /// Both are empty for a cell outside a samurai's grids.
  [[nodiscard]] List housesOf(int cell) const { return housesOf_.at(cell); }
  [[nodiscard]] List peersOf(int cell) const { return peersOf_.at(cell); }

  /// The digits that no peer of the cell holds.
  [[nodiscard]] Digits fitting(const Grid& givens, int cell) const;
  /// Whether one of the empty cell's houses has no other place for the digit.
  [[nodiscard]] bool isHiddenSingle(const Grid& givens, int cell, int digit) const;

 private:
  struct Lists {
    std::vector<std::uint16_t> items;
    std::vector<std::size_t> starts{0};

    [[nodiscard]] List at(int index) const {
      return List(items).subspan(starts[index], starts[index + 1] - starts[index]);
    }
  };

  Shape shape_;
  int digitCount_;
  std::vector<std::uint16_t> houses_;
  Lists housesOf_;
  Lists peersOf_;
};

}  // namespace unriddle::sudoku
