#pragma once

#include <span>

#include "unriddle/sudoku/houses.h"

namespace unriddle::sudoku {

/// Each of n places takes one of the digits 1 to n that it allows, and no two the same. If that cannot be:
/// some digits that have too few places between them. Otherwise none.
Digits hallSetOf(std::span<const Digits> places);

/// Whether each house can match its cells to the digits, and each digit its rows to the columns.
bool hasMatchings(std::span<const Digits> cells, const Houses& houses);

}  // namespace unriddle::sudoku
