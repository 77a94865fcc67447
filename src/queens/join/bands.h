// A half of the board is made of two bands of rows: an outer one along the edge, and an inner one. A band is
// so short that all the ways to fill it can be listed ahead, grouped by the columns that they use. The halves
// on a set of columns are then the pairs of bands that split those columns and do not attack each other.
//
// On an odd board, the queens of the middle row and the middle column are either one queen, in the centre, or
// lie at different distances from it (else they would share a diagonal). The bands keep only the case where
// the middle column's is the nearer, and the parts only that where it is in the bottom half: one in four.

#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "queens/join/columns.h"
#include "queens/join/shadow.h"
#include "unriddle/core/context.h"

namespace unriddle::queens {

/// The ways to fill one band on one set of columns. Both arrays may be read a whole vector past their end.
struct Bands {
  /// The diagonals that each takes across the seam between the two bands. The top bit is set in all outer
  /// bands and in no inner one. An inner band of an even board has its rank here too, and they rise.
  const std::uint64_t* seams;
  const Shadow* shadows;
  std::size_t count;
};

inline constexpr int kRankShift = 56;

/// The most 64-bit lanes that a vector has on any processor.
inline constexpr std::size_t kWidestVector = 32;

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

  /// The bands on the set of columns with this rank, in colexicographic order among the available ones.
  [[nodiscard]] Bands operator[](std::uint32_t rank) const {
    const std::uint32_t start = starts_[rank];
    const std::size_t count = (starts_[rank + 1] - start) / 2;
    return {&words_[start], &words_[start + count], count};
  }

 private:
  std::vector<std::uint32_t> starts_;
  std::vector<std::uint64_t> words_;  ///< for each set of columns, its seams and then its shadows
};

}  // namespace unriddle::queens
