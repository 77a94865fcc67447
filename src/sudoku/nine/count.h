#pragma once

#include <cstdint>

#include "sudoku/nine/solver.h"

namespace unriddle::sudoku::nine {

/// Counts up to `limit`, which is not 0.
Count countSolutions(Solver& solver, const Position9& position, std::uint64_t limit, const Context& context);

}  // namespace unriddle::sudoku::nine
