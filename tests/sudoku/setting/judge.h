// Verdicts from the plain solver, which neither the generator nor `minimize` uses.

#pragma once

#include <utility>
#include <vector>

#include "unriddle/sudoku/solve.h"

namespace unriddle::sudoku::people {

inline Outcome solvePlainly(const Puzzle& puzzle) {
  return solve(puzzle, {.strategy = Strategy::Fewest}, {});
}

inline std::vector<int> spareGivensOf(const Puzzle& puzzle) {
  std::vector<int> spare;
  for (int cell = 0; cell < puzzle.givens.shape.cellCount(); ++cell) {
    Puzzle less = puzzle;
    if (std::exchange(less.givens.cells[cell], 0) != 0 && solvePlainly(less).verdict == Verdict::Unique)
      spare.push_back(cell);
  }
  return spare;
}

}  // namespace unriddle::sudoku::people
