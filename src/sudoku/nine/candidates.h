#pragma once

#include "unriddle/core/context.h"
#include "unriddle/sudoku/solve.h"

namespace unriddle::sudoku::nine {

/// Of a classic 9x9 puzzle that has these two solutions, and perhaps more.
TrueCandidates trueCandidates(const Grid& puzzle, const Outcome& twoSolutions, const Context& context);

}  // namespace unriddle::sudoku::nine
