// The eight turns and reflections of a grid: for symmetric patterns of givens, and for telling that one
// puzzle is another in disguise.

#pragma once

#include <vector>

#include "unriddle/sudoku/generate.h"

namespace unriddle::sudoku {

/// Cells that a symmetry maps onto each other; they are given or empty together.
using Orbit = std::vector<int>;

std::vector<Orbit> orbitsOf(Shape shape, Symmetry symmetry);

}  // namespace unriddle::sudoku
