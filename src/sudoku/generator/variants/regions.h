#pragma once

#include <vector>

#include "unriddle/core/random.h"
#include "unriddle/sudoku/generate.h"

namespace unriddle::sudoku {

/// A jigsaw's regions, numbered in reading order: connected and compact, and no more than one of them a box.
/// If the symmetry has a half turn, they have that too. Some layouts have no solution.
std::vector<int> randomRegions(Shape shape, Symmetry symmetry, Random& random);

}  // namespace unriddle::sudoku
