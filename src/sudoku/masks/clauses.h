// The extended SAT encoding of a Sudoku, for the grids on which depth-first search stalls. There is a
// variable for each candidate; each open cell has exactly one digit, and each house has each missing digit
// exactly once.

#pragma once

#include <span>
#include <vector>

#include "sat/solver.h"
#include "sudoku/masks/deducer.h"

namespace unriddle::sudoku {

/// That a cell holds a digit, or that it does not.
struct Guess {
  int cell = 0;
  Digits digit = 0;
  bool holds = true;
};

class Clauses {
 public:
  /// `start` must be settled (see Deducer).
  Clauses(const Houses& houses, Candidates start);

  /// Looks for a solution that agrees with the guesses, which are about candidates of the start.
  sat::Result solve(std::span<const Guess> guesses, const Context& context);
  /// The solution just found, as one candidate for each cell.
  [[nodiscard]] Candidates solution() const;

 private:
  [[nodiscard]] sat::Literal literalOf(int cell, Digits digit) const;
  void addCell(int cell);
  void addHouse(std::span<const std::uint16_t> cells, Digits digit);

  Candidates start_;
  std::vector<sat::Literal> firstLiterals_;
  sat::Solver solver_;
};

}  // namespace unriddle::sudoku
