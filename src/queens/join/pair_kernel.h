// The pairing of bands into halves, on vectors.

#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/dispatch.h"
#include "queens/join/bands.h"
#include "queens/join/shadow.h"

namespace unriddle::queens {

/// The bands on one way to split a half's columns.
struct Pairing {
  Bands outer;
  Bands inner;
};

/// Puts at the front of `halves`, which grows as needed, the shadow of each pair of bands that do not attack
/// each other, and returns how many. It takes pairings off the front until it has about `enough`.
UNRIDDLE_DECLARE_KERNEL(std::size_t pairBands(int size, std::span<const Pairing>& pairings,
                                              std::size_t enough, std::vector<Shadow>& halves))

}  // namespace unriddle::queens
