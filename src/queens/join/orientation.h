// Symmetry breaking. On an even board, the parts leave one symmetry unused: exchanging rows with columns.
// This uses it.
//
// Take a few neighbouring lines near each of the four edges, and note in which half of its line each queen
// stands. That pattern has a rank, the same for its complement. The exchange swaps the two ranks of the rows
// with the two of the columns, so it is enough to count the solutions whose rows' higher rank is at most
// that of their columns: twice if it is lower, and once if they tie.
//
// The columns' patterns are known from the part alone, and the rows are those of the inner bands. So a band
// that ranks above the part's limit is never even paired.

#pragma once

#include "queens/join/columns.h"

namespace unriddle::queens {

/// Above every rank; the limit on an odd board, which has its own way (see bands.h).
inline constexpr int kNoLimit = 126;

/// Bit i of `pattern` is for the i-th of the lines, going inwards.
int rankOf(unsigned pattern, int size);

/// The highest rank that an inner band may have in the part whose top half has these columns.
int limitOf(Columns top, int size);

/// The first of those lines, counted from its edge.
constexpr int firstRankedLine(int size) { return size / 4; }

}  // namespace unriddle::queens
