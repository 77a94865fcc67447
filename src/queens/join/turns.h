// Counts the solutions that a turn of the board leaves as they are. No reflection does that (beyond the board
// of one cell), so by Burnside's lemma these are all that is needed to tell the distinct solutions from the
// total. They are so few that plain backtracking over the top half finds them in no time.

#pragma once

#include <cstdint>

#include "queens/join/columns.h"
#include "unriddle/core/context.h"

namespace unriddle::queens {

/// Over the solutions whose top half uses these columns, how many of the three turns leave each unchanged.
std::uint64_t countUnchangedByTurns(Columns top, int size, Pacer& pacer);

}  // namespace unriddle::queens
