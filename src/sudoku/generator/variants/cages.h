// A killer's cages: a partition of a solved grid into small connected sets, none with a digit twice.

#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "sudoku/generator/symmetry.h"
#include "sudoku/generator/variants/adjacent.h"
#include "unriddle/core/band.h"
#include "unriddle/core/random.h"

namespace unriddle::sudoku {

inline constexpr int kLargestCage = 6;

/// What the cages of one attempt are cut from.
struct CageStock {
  const Grid& solution;
  /// Each cell's box or region.
  std::span<const int> regions;
  /// The motions that map cages onto cages.
  std::span<const CellMap> motions;
  Random& random;
  Band band;
};

class CageLayout {
 public:
  /// Cages that suit the band. The stock must outlive the layout and its copies.
  explicit CageLayout(const CageStock& stock);

  [[nodiscard]] std::vector<Constraint> constraints() const;
  [[nodiscard]] int singleCount() const;
  /// The same for all cells of a cage, and below the number of cells.
  [[nodiscard]] int cageOf(int cell) const { return cageOf_[cell]; }

  /// Cuts the cell's cage and those beside the cell anew, into small ones.
  void recutAround(int cell);
  /// Makes the cell a cage of its own, and cuts the rest of its cage anew.
  void setApart(int cell);
  /// Joins two cages, if any can be, and returns a cell of each.
  std::optional<std::pair<int, int>> coarsen();
  /// Keeps `coarsen` from joining the cages of these two cells.
  void keepApart(int one, int other);

 private:
  [[nodiscard]] int cellCount() const { return size_ * size_; }
  [[nodiscard]] int sizeAt(int cell) const;
  [[nodiscard]] int cageCount() const;
  /// Lower for a join that makes a better cage; nothing for one that makes none.
  [[nodiscard]] std::optional<int> costOfJoining(int one, int other) const;
  bool join(int one, int other);
  void dissolve(int cell);
  void joinSingles();
  template <class Wanted>
  [[nodiscard]] std::vector<std::pair<int, int>> joinsByCost(const Wanted& wanted) const;

  const CageStock* stock_;
  int size_;
  /// A cage is known by one of its cells, under which its digits are kept.
  std::array<std::uint8_t, kMostVariantCells> cageOf_{};
  std::array<std::uint16_t, kMostVariantCells> digits_{};
  /// Cells that are to stay alone.
  std::array<bool, kMostVariantCells> apart_{};
  /// The edges across which no cages are to be joined.
  std::bitset<2 * kMostVariantCells> walls_;
};

}  // namespace unriddle::sudoku
