#pragma once

#include "unriddle/scene/scene.h"
#include "unriddle/sudoku/explain.h"
#include "unriddle/sudoku/grid.h"
#include "unriddle/sudoku/rules.h"

namespace unriddle::sudoku {

struct DrawOptions {
  double cellSize = 36;  ///< in points; lines keep their weight at any size
  scene::Rgb entryColour = scene::kBlue;
  const Step* step = nullptr;  ///< marks its pattern, links and conclusion, and numbers the rows and columns
};

/// Givens are bold, and a cell without a digit shows its pencil marks.
scene::Scene draw(const Board& board, const DrawOptions& options = {});

/// The same, with every rule as solvers know it from print. Clues outside the grid widen the scene.
scene::Scene draw(const Rules& rules, const Board& board, const DrawOptions& options = {});

/// The size of the digits in a cell of this size.
constexpr double digitSizeIn(double cellSize) { return 0.66 * cellSize; }

}  // namespace unriddle::sudoku
