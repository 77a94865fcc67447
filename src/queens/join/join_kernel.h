// The two inner loops of the join, on vectors: pairing bands into halves, and matching halves.

#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "core/dispatch.h"
#include "queens/join/bands.h"
#include "queens/join/shadow.h"
#include "unriddle/core/context.h"

namespace unriddle::queens {

/// Halves in the order of their keys: those with key k run from `starts[k]` to `starts[k + 1]`.
struct SortedHalves {
  const Shadow* shadows;
  const std::uint32_t* starts;

  [[nodiscard]] std::span<const Shadow> withKey(unsigned key) const {
    return {shadows + starts[key], shadows + starts[key + 1]};
  }
};

/// Inner bands above this rank are left out, and those that have it are tagged.
struct RankLimit {
  int rank;
  Shadow tag;
};

/// Writes the shadow of each pair of bands that do not attack each other, and returns how many. `halves`
/// needs room for all pairs and a vector more.
UNRIDDLE_DECLARE_KERNEL(std::size_t pairBands(const Bands& outer, const Bands& inner, RankLimit limit,
                                              Shadow* halves))

/// The pairs of a top and a bottom that do not attack each other, each with its weight. Either all the tops
/// are tagged as single, or none. The number means nothing if `pacer` has stopped.
UNRIDDLE_DECLARE_KERNEL(std::uint64_t countMatches(const ShadowLayout& layout, std::span<const Shadow> tops,
                                                   SortedHalves bottoms, Pacer& pacer))

}  // namespace unriddle::queens
