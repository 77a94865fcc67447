// The tuned 9x9 solver. It searches many puzzles at once, one search node in each vector lane, so it
// is at its best on batches of 16 and more. A call allocates nothing.

#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "unriddle/sudoku/grid.h"

namespace unriddle::sudoku {

/// A 9x9 grid's digits, 0 for an empty cell.
using Grid9 = std::array<Digit, 81>;

/// The candidates that a search starts from. A given is a cell with one candidate; the solver takes
/// its digit from its peers, so givens can be put in and taken out one by one.
class Position9 {
 public:
  /// The empty grid.
  Position9() { places_.fill(kWholeBand); }
  explicit Position9(std::span<const Digit, 81> givens);

  /// Leaves `digit` as the cell's only candidate.
  void give(int cell, int digit) {
    for (int other = 1; other <= 9; ++other) strike(cell, other);
    allow(cell, digit);
  }
  /// Gives the cell all nine candidates back.
  void clear(int cell) {
    for (int digit = 1; digit <= 9; ++digit) allow(cell, digit);
  }
  void strike(int cell, int digit) { places_[wordOf(cell, digit)] &= ~bitOf(cell); }
  void allow(int cell, int digit) { places_[wordOf(cell, digit)] |= bitOf(cell); }

  /// Word 9 * band + digit - 1 has a bit for each of the band's 27 cells where the digit may go.
  const std::array<std::uint32_t, 27>& places() const { return places_; }

 private:
  static constexpr std::uint32_t kWholeBand = (1U << 27) - 1;
  static constexpr int wordOf(int cell, int digit) { return cell / 27 * 9 + digit - 1; }
  static constexpr std::uint32_t bitOf(int cell) { return 1U << (cell % 27); }

  std::array<std::uint32_t, 27> places_;
};

/// Keep one for each thread and reuse it: it owns the search's memory.
class BatchSolver {
 public:
  BatchSolver();
  BatchSolver(BatchSolver&&) noexcept;
  BatchSolver& operator=(BatchSolver&&) noexcept;
  ~BatchSolver();

  /// Sets counts[i] to the number of solutions of positions[i], or to `limit` (1 or 2) if there are
  /// more. Where there is a solution, one goes to solutions[i], unless that span is left empty.
  void count(std::span<const Position9> positions, int limit, std::span<std::uint8_t> counts,
             std::span<Grid9> solutions = {});

  /// The same, from givens.
  void count(std::span<const Grid9> puzzles, int limit, std::span<std::uint8_t> counts,
             std::span<Grid9> solutions = {});

 private:
  struct Memory;
  std::unique_ptr<Memory> memory_;
};

}  // namespace unriddle::sudoku
