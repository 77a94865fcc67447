#pragma once

#include <optional>

#include "unriddle/core/context.h"
#include "unriddle/sudoku/grid.h"

namespace unriddle::sudoku {

/// The row-minlex form: of all the copies of a classic puzzle, the one whose cells come first in dictionary
/// order, with an empty cell as 0. A copy may rename the digits, reorder the bands, the stacks and the lines
/// within each, and exchange rows for columns if the boxes are square. So two puzzles are the same in
/// disguise just when their forms are equal. Nothing if the context stopped the search.
std::optional<Grid> canonical(const Grid& puzzle, const Context& context = {});

}  // namespace unriddle::sudoku
