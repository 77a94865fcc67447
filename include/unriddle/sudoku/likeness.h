#pragma once

#include <cstdint>

#include "unriddle/sudoku/grid.h"
#include "unriddle/sudoku/rules.h"

namespace unriddle::sudoku {

/// A hash that is the same for a puzzle and all its relabelled, turned and reversed copies.
std::uint64_t likenessOf(const Grid& puzzle);

/// The same with the rules, in any order. Digits are relabelled only if no rule speaks of their values.
std::uint64_t likenessOf(const Puzzle& puzzle);

}  // namespace unriddle::sudoku
