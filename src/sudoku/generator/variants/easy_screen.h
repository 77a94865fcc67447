// A quick forecast of how far the easy techniques get on a killer. The engine takes one step at a time and
// builds its tables anew for each layout of cages; this sweeps the whole grid, and reads its digits off the
// solution. It only steers the search for cages. Every grade is the engine's.

#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sudoku/generator/variants/cages.h"
#include "sudoku/techniques/bits.h"

namespace unriddle::sudoku {

/// For rows, columns, regions and cages. It knows no other rule.
class EasyScreen {
 public:
  /// The stock must outlive the screen.
  explicit EasyScreen(const CageStock& stock);

  /// The cells that stay empty.
  std::vector<int> openCells(const CageLayout& cages);

 private:
  using CellSet = techniques::CellSet;
  static constexpr std::size_t kMostDigits = Shape{}.size();

  struct OpenCage {
    CellSet cells = 0;
    Digits placed = 0;
    Digits rest = 0;
  };

  void place(int cell);
  void strike(int cell, Digits digits);
  void sweepCage(const OpenCage& cage);
  void sweepHouse(int house);
  void applyRuleOf45(int house);

  const Grid* solution_;
  int size_;
  std::array<std::array<std::uint8_t, kMostDigits>, 3 * kMostDigits> houses_{};
  std::array<CellSet, 3 * kMostDigits> houseCells_{};
  std::array<std::array<std::uint8_t, 3>, kMostVariantCells> housesOf_{};

  std::array<std::uint8_t, kMostVariantCells> cageOf_{};
  std::array<OpenCage, kMostVariantCells> cages_{};
  /// None for a cell that is filled.
  std::array<std::uint16_t, kMostVariantCells> candidates_{};
  CellSet open_ = 0;
  /// Cells that have lost a candidate since the last sweep.
  CellSet changed_ = 0;
};

}  // namespace unriddle::sudoku
