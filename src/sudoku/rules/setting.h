// What one rule needs to know of the rest of its puzzle.

#pragma once

#include <cstdint>
#include <vector>

#include "sudoku/model/model.h"

namespace unriddle::sudoku::rules {

class Setting {
 public:
  /// The grid and regions must be valid; the constraints need not be. The puzzle must outlive this.
  explicit Setting(const Puzzle& puzzle);

  [[nodiscard]] const Puzzle& puzzle() const { return *puzzle_; }
  [[nodiscard]] Shape shape() const { return puzzle_->givens.shape; }
  [[nodiscard]] int digitCount() const { return puzzle_->digitCount(); }
  [[nodiscard]] Digits allDigits() const { return (Digits{1} << digitCount()) - 1; }

  /// The cell so many rows down and columns right, or -1 if there is none.
  [[nodiscard]] int step(int cell, int rows, int columns) const;
  [[nodiscard]] Cells neighboursOf(int cell) const;

  [[nodiscard]] int regionOf(int cell) const { return regions_[cell]; }
  /// In reading order.
  [[nodiscard]] Cells cellsOfRegion(int region) const;
  /// The rows, the columns, and the boxes or regions.
  [[nodiscard]] std::vector<House> basicHouses() const;

  /// Between two neighbours.
  [[nodiscard]] bool hasDot(int first, int second) const { return hasOnEdge(first, second, kDot); }
  [[nodiscard]] bool hasXv(int first, int second) const { return hasOnEdge(first, second, kXv); }
  /// Those that black dots use, as a set of numbers; 2 if there are none.
  [[nodiscard]] Digits ratios() const { return ratios_; }
  /// For a minimum or a maximum.
  [[nodiscard]] bool hasClue(int cell, CellClue::Kind kind) const;

 private:
  /// A cell's flags. Those of an edge are for the one to its right and, doubled, for the one below it.
  static constexpr std::uint8_t kDot = 1;
  static constexpr std::uint8_t kXv = 4;
  static constexpr std::uint8_t kMinimum = 16;
  static constexpr std::uint8_t kMaximum = 32;

  void note(const PairClue& clue);
  [[nodiscard]] bool hasOnEdge(int first, int second, std::uint8_t flag) const;

  const Puzzle* puzzle_;
  std::vector<int> regions_;
  std::vector<std::uint8_t> flags_;
  Digits ratios_ = 0;
};

/// Whether the digits so far, the one in `cell` among them, break the constraint. See kinds.h.
bool breaksAt(const Constraint& constraint, const Setting& setting, std::span<const Digit> digits, int cell);

/// The cells for which `breaksAt` can hold.
Cells reachOf(const Constraint& constraint, const Puzzle& puzzle);

/// Such as "the cage at r1c1 cannot make 3 from three cells".
std::string failureOf(const Constraint& constraint, const Puzzle& puzzle);

}  // namespace unriddle::sudoku::rules
