#pragma once

#include <span>

#include "unriddle/sudoku/houses.h"

namespace unriddle::sudoku {

/// Each of n places takes one of the digits 1 to n that it allows, and no two the same. If that cannot be:
/// some digits that have too few places between them. Otherwise none.
Digits hallSetOf(std::span<const Digits> places);

/// Leaves each place the digits that it takes in some such matching. False if there is none.
bool narrowByMatching(std::span<Digits> places);

/// Deduces all that follows from singles and locked candidates, from matching each house's cells to the
/// digits, and from matching each digit's rows to the columns. False if the grid has no solution.
bool settleByMatching(std::span<Digits> cells, const Houses& houses);

}  // namespace unriddle::sudoku
