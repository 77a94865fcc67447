// Backtracking with forward checking and the fail-first rule (minimum remaining values), for positions with
// few queens left to place, however large the board. Every empty row and column needs a queen, so it branches
// on whichever of them has the fewest open cells.

#pragma once

#include <cstddef>
#include <cstdint>

#include "queens/complete/position.h"
#include "unriddle/core/context.h"

namespace unriddle::queens {

/// A column's open cells are the bits of one word.
inline constexpr std::size_t kMostBacktracked = 64;

/// Gives up after so many `nodes`.
Attempt backtrackFailFirst(const Position& position, std::uint64_t nodes, const Context& context);

}  // namespace unriddle::queens
