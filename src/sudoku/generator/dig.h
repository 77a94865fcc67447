// Top-down generation, or digging: from a full grid, take away the givens in a random order, each only if the
// solution stays unique. A given that had to stay once has to stay for good, so one pass leaves none to
// spare.

#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "sudoku/generator/symmetry.h"
#include "sudoku/techniques/engine.h"
#include "unriddle/sudoku/batch.h"

namespace unriddle::sudoku {

/// A classic grid that is being dug.
struct Digging {
  Grid solution;
  Grid puzzle;
  /// The orbits to try, in order.
  std::vector<const Orbit*> order;

  void clear(const Orbit& orbit) {
    for (const int cell : orbit) puzzle.cells[cell] = 0;
  }
  void restore(const Orbit& orbit) {
    for (const int cell : orbit) puzzle.cells[cell] = solution.cells[cell];
  }
};

/// Digs 9x9 grids side by side, so that the vector solver answers for all of them at once.
void digTogether(std::span<Digging> diggings, int fewestGivens, BatchSolver& solver);

/// Takes away what the techniques within the ceiling can put back, which needs no search. Not for small
/// grids, where some techniques take uniqueness for granted.
void digByLogic(Digging& digging, int fewestGivens, const techniques::Layout& layout,
                techniques::Ceiling ceiling, const Context& context);

}  // namespace unriddle::sudoku
