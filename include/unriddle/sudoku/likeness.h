#pragma once

#include <cstdint>

#include "unriddle/sudoku/grid.h"

namespace unriddle::sudoku {

/// A hash that is the same for a puzzle and all its relabelled, turned and reversed copies.
std::uint64_t likenessOf(const Grid& puzzle);

}  // namespace unriddle::sudoku
