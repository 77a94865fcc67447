// A quick forecast of a killer's band, up to hard. The engine takes one step at a time and builds its tables
// anew for each layout of cages; this sweeps the whole grid with the commonest techniques of each band, and
// reads its digits and sums off the solution. It only steers the search for cages. Every grade is the
// engine's.

#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/generator/variants/cages.h"
#include "sudoku/techniques/bits.h"

namespace unriddle::sudoku {

struct Forecast {
  /// The hardest whose techniques were tried.
  Band band = Band::Easy;
  /// The cells that stay empty.
  std::vector<int> open;
};

/// For rows, columns, regions and cages. It knows no other rule.
class KillerScreen {
 public:
  /// The stock must outlive the screen.
  explicit KillerScreen(const CageStock& stock);

  /// Goes on to the next band whenever it sticks, as far as the ceiling.
  Forecast forecast(const CageLayout& cages, Band ceiling);

 private:
  using CellSet = techniques::CellSet;
  static constexpr std::size_t kMostDigits = Shape{}.size();

  struct OpenCage {
    /// Those still empty.
    CellSet cells = 0;
    Digits placed = 0;
    Digits rest = 0;
    /// Digits that a house has no other place for.
    Digits claimed = 0;
  };

  void addGroupsOfRegions(std::span<const int> regions);
  void sweep();
  void place(int cell);
  void strike(int cell, Digits digits);
  void strikeFromAll(CellSet cells, Digits digits);
  void sweepCageBySum(const OpenCage& cage);
  void sweepCageByCandidates(const OpenCage& cage);
  void placeHiddenSingles(int house);
  void applyLockedCandidates();
  void applyNakedPairs(int house);
  void applyRuleOf45();
  void narrowToSum(CellSet cells);

  CellSet open_ = 0;
  /// Cells that have lost a candidate since the last sweep.
  CellSet changed_ = 0;
  std::array<CellSet, kMostVariantCells> peers_{};
  std::array<OpenCage, kMostVariantCells> cages_{};
  const Grid* solution_;
  int size_;
  Band band_ = Band::Easy;
  /// For the rule of 45: the houses, and then adjacent lines and adjacent regions.
  std::vector<CellSet> areas_;
  /// None for a cell that is filled.
  std::array<std::uint16_t, kMostVariantCells> candidates_{};
  std::array<std::array<std::uint8_t, kMostDigits>, 3 * kMostDigits> houses_{};
  std::array<std::uint8_t, kMostVariantCells> cageOf_{};
};

}  // namespace unriddle::sudoku
