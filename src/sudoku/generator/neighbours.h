// Local search among neighbouring puzzles, for what digging at random seldom or never gives: few givens,
// givens in fixed cells, or a narrow range of ratings.

#pragma once

#include <optional>

#include "sudoku/generator/draft.h"

namespace unriddle::sudoku {

/// Whether the search may change the digits. Clues that were read off the solution, such as sums, tie it
/// down.
enum class SolutionIs : bool { Free, Fixed };

/// Starts from a full grid, and keeps about `floor` givens where the request leaves a choice. Nothing if this
/// attempt has used up its steps, or the context stopped it.
std::optional<Generated> searchNeighbours(const Workbench& bench, const Grid& grid, int floor,
                                          SolutionIs solution);

}  // namespace unriddle::sudoku
