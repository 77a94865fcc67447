// Cuts a count into parts. A part is a set of columns for the top half, and stands for its mirror image too;
// on an even board also for the other columns, by turning the board upside down. On an odd board, the middle
// column is left to the bottom half (see bands.h).
//
// The order of the parts is in every shard and checkpoint: to change it, raise kCountFormat.

#pragma once

#include <cstdint>
#include <vector>

#include "queens/join/columns.h"
#include "unriddle/core/context.h"

namespace unriddle::queens {

/// How many sets of columns this one stands for; 0 if another stands for it.
int imagesOf(Columns top, int size);

/// The number of parts, without listing them.
std::uint32_t countParts(int size);

/// All parts, in an order in which any two stretches of one length hold about the same work.
/// Some are missing if `pacer` has stopped.
std::vector<Columns> listParts(int size, Pacer& pacer);

}  // namespace unriddle::queens
