// Lists the ways to fill a band, by backtracking on each set of columns in turn.

#include "queens/join/bands.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "queens/join/columns.h"
#include "queens/join/orientation.h"

namespace unriddle::queens {
namespace {

/// What some queens hold, of which no two may hold the same.
struct Claims {
  std::uint64_t rising = 0;
  std::uint64_t falling = 0;
  /// Distances from the centre of an odd board. The middle column's queen claims its own, and the middle
  /// row's queen all from its own up, so the two agree only if the first is nearer.
  std::uint64_t distances = 0;
  Shadow shadow = 0;
  unsigned pattern = 0;  ///< which of the ranked rows have their queen on the left

  [[nodiscard]] bool meets(const Claims& other) const {
    return ((rising & other.rising) | (falling & other.falling) | (distances & other.distances)) != 0;
  }
  Claims operator|(const Claims& other) const {
    return {rising | other.rising, falling | other.falling, distances | other.distances,
            shadow | other.shadow, pattern | other.pattern};
  }
};

Claims claimsOf(const ShadowLayout& layout, int row, int column) {
  const int middle = layout.topRows;
  Claims claims{.rising = std::uint64_t{1} << (row + column),
                .falling = std::uint64_t{1} << (column - row + layout.size - 1),
                .shadow = layout.shadowOf(row, column)};
  if (layout.size % 2 == 1 && (row == middle) != (column == middle)) {
    claims.distances = row == middle ? (std::uint64_t{2} << middle) - (1U << std::abs(column - middle))
                                     : 1U << std::abs(row - middle);
  }
  const int line = std::min(row, layout.size - 1 - row) - firstRankedLine(layout.size);
  if (layout.size % 2 == 0 && line >= 0 && column < middle) claims.pattern = 1U << line;
  return claims;
}

class BandFiller {
 public:
  BandFiller(const ShadowLayout& layout, BandRows rows) : size_(layout.size), rows_(rows) {
    for (int row = rows.first; row < rows.first + rows.count; ++row) {
      for (int column = 0; column < size_; ++column) cells_.push_back(claimsOf(layout, row, column));
    }
    for (unsigned pattern = 0; pattern < 1U << rows.count; ++pattern)
      ranks_.push_back(size_ % 2 == 0 && !rows.outer ? rankOf(pattern, size_) : 0);
  }

  void appendBands(Columns columns, std::vector<std::uint64_t>& words) {
    found_.clear();
    fill(columns, 0, {});
    if (size_ % 2 == 0 && !rows_.outer) std::ranges::sort(found_, {}, &Band::seam);
    for (const Band& band : found_) words.push_back(band.seam);
    for (const Band& band : found_) words.push_back(band.shadow);
  }

 private:
  struct Band {
    std::uint64_t seam;
    Shadow shadow;
  };

  /// Adds every way to put a queen in each `open` column, one a row from this row of the band on.
  void fill(Columns open, int row, const Claims& held) {
    if (open == 0) {
      found_.push_back({seamOf(held) | ranks_[held.pattern] << kRankShift, held.shadow});
      return;
    }
    for (Columns untried = open; untried != 0; untried &= untried - 1) {
      const int column = std::countr_zero(untried);
      const Claims& cell = cells_[row * size_ + column];
      if (!cell.meets(held)) fill(open ^ (1U << column), row + 1, held | cell);
    }
  }

  /// Packs the claims that the partner band could also make. Each way, size - 1 diagonals cross the seam.
  [[nodiscard]] std::uint64_t seamOf(const Claims& held) const {
    const int width = size_ - 1;
    const std::uint64_t crossing = (std::uint64_t{1} << width) - 1;
    const std::uint64_t rising = (held.rising >> rows_.seam) & crossing;
    const std::uint64_t falling = (held.falling >> (size_ - rows_.seam)) & crossing;
    const std::uint64_t beyondSeam = held.distances >> std::abs(rows_.seam - size_ / 2);
    return rising | falling << width | beyondSeam << 2 * width | (rows_.outer ? std::uint64_t{1} << 63 : 0);
  }

  int size_;
  BandRows rows_;
  std::vector<Claims> cells_;
  std::vector<std::uint64_t> ranks_;  ///< by pattern
  std::vector<Band> found_;
};

}  // namespace

BandTable::BandTable(const ShadowLayout& layout, BandRows rows, Columns available, Pacer& pacer) {
  BandFiller filler(layout, rows);
  starts_.push_back(0);
  forEachChoice(std::popcount(available), rows.count, [&](Columns choice) {
    if (!pacer.stopped()) filler.appendBands(spreadOver(choice, available), words_);
    starts_.push_back(static_cast<std::uint32_t>(words_.size()));
  });
  words_.resize(words_.size() + kWidestVector);
}

}  // namespace unriddle::queens
