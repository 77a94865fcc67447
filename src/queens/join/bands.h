// A half of the board is made of two bands of rows: an outer one along the edge, and an inner one. A band is
// so short that all the ways to fill it can be listed ahead, grouped by the columns that they use. The halves
// on a set of columns are then the pairs of bands that split those columns and do not attack each other.
//
// On an odd board, the queens of the middle row and the middle column are either one queen, in the centre, or
// lie at different distances from it (else they would share a diagonal). The bands keep only the case where
// the middle column's is the nearer, and the parts only that where it is in the bottom half: one in four.

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "queens/join/columns.h"
#include "queens/join/shadow.h"
#include "unriddle/core/context.h"

namespace unriddle::queens {

/// The diagonals that a band takes across the seam between it and its partner. On a wide board some are left
/// out, but only such as a shadow has: two bands agree if neither their seams nor their shadows share a bit.
using Seam = std::uint32_t;
inline constexpr int kLargestWithWholeSeams = 16;

/// How far past their end the arrays of `Bands` may be read.
inline constexpr std::size_t kBandsReadAhead = 64;

/// The ways to fill one band on one set of columns.
struct Bands {
  const Seam* seams;
  const Shadow* shadows;
  std::uint32_t count;
  std::uint32_t ordinary;  ///< those after so many tie with the limit (see orientation.h)
};

struct BandRows {
  int first;
  int count;
  int seam;  ///< the row just below the line between this band and its partner
  bool outer;
};

/// Every way to fill a band using only the `available` columns.
class BandTable {
 public:
  /// Some are missing if `pacer` has stopped.
  BandTable(const ShadowLayout& layout, BandRows rows, Columns available, Pacer& pacer);

  /// The table without the inner bands of an even board that rank above some limit.
  struct View {
    const Seam* seams;
    const Shadow* shadows;
    const std::uint32_t* starts;
    const std::uint16_t* counts;
    const std::uint16_t* ordinary;

    /// The bands on the set of columns with this place, in colexicographic order among the available ones.
    [[nodiscard]] Bands operator[](std::uint32_t set) const {
      return {seams + starts[set], shadows + starts[set], counts[set], ordinary[set]};
    }
  };

  [[nodiscard]] View upTo(int limit) const {
    const auto countsBelow = [&](int rank) { return &countsBelow_[std::min(rank, ranks_) * starts_.size()]; };
    return {seams_.data(), shadows_.data(), starts_.data(), countsBelow(limit + 1), countsBelow(limit)};
  }

 private:
  int ranks_;
  std::vector<std::uint32_t> starts_;
  std::vector<std::uint16_t> countsBelow_;  ///< by rank, from 0 to `ranks_`, and then by set
  std::vector<Seam> seams_;                 ///< by set, and then by rank
  std::vector<Shadow> shadows_;
};

}  // namespace unriddle::queens
