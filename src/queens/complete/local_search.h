// Swap-based local search on a permutation, like that of Sosič and Gu. It finds a solution at once wherever
// they are plentiful, but can never prove that there is none. The empty rows are dealt to the empty columns
// at random, so only diagonals can clash. A first sweep settles all but a few queens on safe cells. Each of
// the rest then trades rows with settled queens, picked at random: if both end up safe, one fewer waits, and
// if just one does, the other waits in her turn.

#pragma once

#include <cstdint>
#include <vector>

#include "queens/complete/position.h"
#include "unriddle/core/context.h"
#include "unriddle/core/random.h"

namespace unriddle::queens {

struct Placement {
  Solution rows;                ///< by column, for the columns that were empty; none if it was stopped
  std::vector<Cell> unsettled;  ///< none if the search succeeded
  std::uint64_t moves = 0;
};

/// Gives up after trying so many `trades`, or when the context stops it.
Placement localSearch(Position position, std::uint64_t trades, Random& random, const Context& context);

}  // namespace unriddle::queens
