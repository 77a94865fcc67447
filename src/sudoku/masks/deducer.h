// Constraint propagation on a grid of any size, with a bit mask of candidates for each cell: naked and hidden
// singles, and locked candidates.

#pragma once

#include <array>
#include <span>
#include <vector>

#include "unriddle/sudoku/houses.h"

namespace unriddle::sudoku {

using Candidates = std::vector<Digits>;

constexpr bool isSingle(Digits digits) { return (digits & (digits - 1)) == 0; }

class Deducer {
 public:
  explicit Deducer(const Houses& houses) : houses_(&houses) {}

  /// Deduces all that it can. False if the grid has no solution.
  bool settle(std::span<Digits> cells);

 private:
  bool propagate();
  void keep(int cell, Digits digits);
  void noteChange(int cell);
  void clearPeers(int cell);
  void findHiddenSingles(int house);
  void lockCandidates(int firstLine, int lineCount);

  const Houses* houses_;
  std::span<Digits> cells_;
  /// Cells whose digit has yet to be taken from their peers.
  std::vector<int> filled_;
  /// For rows, columns and boxes, a bit for each that has changed.
  std::array<std::uint32_t, 3> changed_{};
  bool failed_ = false;
};

}  // namespace unriddle::sudoku
