// Counting by a join of the three bands, without making any solution.
//
// The other bands see only the column splits of a band's three boxes. So each band's completions are listed
// once, and counted by those three splits. The answer is a sum, over the ways to choose a triple in each
// stack, of the product of the three bands' counts. With the directions exchanged, the same joins the stacks.

#pragma once

#include <cstdint>

#include "sudoku/nine/join/boxes.h"
#include "unriddle/core/context.h"

namespace unriddle::sudoku::nine {

/// Which chutes to join, and at what cost.
struct JoinPlan {
  int direction;
  /// The chutes, from the fewest completions to the most.
  std::array<int, 3> chutes;
  /// The chutes that cross them, in the order in which they index the tables.
  std::array<int, 3> order;
  /// The completions to list, and a bound on the bytes of their tables.
  std::uint64_t completions;
  std::uint64_t bytes;
};

JoinPlan planJoin(const Chutes& chutes);

/// Stops once it has reached `limit`, which it may overshoot, or when the context stops it.
Count join(const Chutes& chutes, const JoinPlan& plan, std::uint64_t limit, const Context& context);

}  // namespace unriddle::sudoku::nine
