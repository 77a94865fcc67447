// The match of top halves with bottom halves, on vectors.

#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/dispatch.h"
#include "queens/join/shadow.h"
#include "unriddle/core/context.h"

namespace unriddle::queens {

/// What the matcher keeps from one call to the next, only to save allocating it.
struct MatchMemory {
  std::vector<Shadow> takers;
  std::vector<std::vector<Shadow>> bottoms;  ///< by depth
};

/// The halves of one side.
struct Halves {
  std::span<Shadow> shadows;
  bool upsideDown = false;  ///< they were listed as if for the other side (see shadow.h)
};

/// The pairs of a top and a bottom that do not attack each other, each with its weight. It changes the order
/// of the halves. The number means nothing if `pacer` has stopped.
UNRIDDLE_DECLARE_KERNEL(std::uint64_t countMatches(const ShadowLayout& layout, Halves tops, Halves bottoms,
                                                   MatchMemory& memory, Pacer& pacer))

}  // namespace unriddle::queens
