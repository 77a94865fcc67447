#pragma once

#include "unriddle/core/random.h"
#include "unriddle/sudoku/houses.h"

namespace unriddle::sudoku {

/// A random full grid. It depends on the random numbers alone, and on no solver.
Grid randomSolution(const Houses& houses, Random& random);

}  // namespace unriddle::sudoku
