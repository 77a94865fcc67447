// Lists the ways to fill a band, by backtracking on each set of columns in turn.

#include "queens/join/bands.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdlib>
#include <span>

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
  Seam seam = 0;
  unsigned pattern = 0;  ///< which of the ranked rows have their queen on the left

  [[nodiscard]] bool meets(const Claims& other) const {
    return ((rising & other.rising) | (falling & other.falling) | (distances & other.distances)) != 0;
  }
  Claims operator|(const Claims& other) const {
    return {rising | other.rising, falling | other.falling, distances | other.distances,
            shadow | other.shadow, seam | other.seam,       pattern | other.pattern};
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

/// What both bands could claim, a bit of the seam for each: all that no shadow has, and then the diagonals
/// nearest the middle, as they clash most often.
std::vector<Claims> claimsInSeam(const ShadowLayout& layout, int seam) {
  constexpr std::size_t kSeamBits = 8 * sizeof(Seam);
  const int size = layout.size;
  std::vector<Claims> claims;
  std::vector<Claims> inShadows;
  for (int step = 0; step < size - 1; ++step) {
    const int gap = step % 2 == 0 ? size / 2 - 1 - step / 2 : size / 2 + step / 2;
    const Crossing crossing = crossingAbove(seam, gap, size);
    (layout.rising[crossing.rising] == 0 ? claims : inShadows)
        .push_back({.rising = std::uint64_t{1} << crossing.rising});
    (layout.falling[crossing.falling] == 0 ? claims : inShadows)
        .push_back({.falling = std::uint64_t{1} << crossing.falling});
  }
  for (int distance = seam - size / 2; size % 2 == 1 && distance > 0 && distance <= size / 2; ++distance)
    claims.push_back({.distances = std::uint64_t{1} << distance});
  assert(claims.size() <= kSeamBits);
  claims.insert(claims.end(), inShadows.begin(), inShadows.end());
  assert(claims.size() <= kSeamBits || size > kLargestWithWholeSeams);
  claims.resize(std::min(claims.size(), kSeamBits));
  return claims;
}

struct Band {
  Seam seam;
  Shadow shadow;
};

class BandFiller {
 public:
  BandFiller(const ShadowLayout& layout, BandRows rows) : size_(layout.size) {
    const std::vector<Claims> inSeam = claimsInSeam(layout, rows.seam);
    for (int row = rows.first; row < rows.first + rows.count; ++row) {
      for (int column = 0; column < size_; ++column) {
        Claims& cell = cells_.emplace_back(claimsOf(layout, row, column));
        for (std::size_t bit = 0; bit < inSeam.size(); ++bit)
          cell.seam |= Seam{cell.meets(inSeam[bit])} << bit;
      }
    }
    for (unsigned pattern = 0; pattern < 1U << rows.count; ++pattern)
      ranks_.push_back(size_ % 2 == 0 && !rows.outer ? rankOf(pattern, size_) : 0);
    found_.resize(std::ranges::max(ranks_) + 1);
  }

  [[nodiscard]] int ranks() const { return static_cast<int>(found_.size()); }

  /// By rank.
  std::span<const std::vector<Band>> bandsOn(Columns columns) {
    for (std::vector<Band>& bands : found_) bands.clear();
    fill(columns, 0, {});
    return found_;
  }

 private:
  /// Adds every way to put a queen in each `open` column, one a row from this row of the band on.
  void fill(Columns open, int row, const Claims& held) {
    if (open == 0) {
      found_[ranks_[held.pattern]].push_back({held.seam, held.shadow});
      return;
    }
    for (Columns untried = open; untried != 0; untried &= untried - 1) {
      const int column = std::countr_zero(untried);
      const Claims& cell = cells_[row * size_ + column];
      if (!cell.meets(held)) fill(open ^ (1U << column), row + 1, held | cell);
    }
  }

  int size_;
  std::vector<Claims> cells_;
  std::vector<int> ranks_;  ///< by pattern
  std::vector<std::vector<Band>> found_;
};

}  // namespace

BandTable::BandTable(const ShadowLayout& layout, BandRows rows, Columns available, Pacer& pacer)
    : starts_(choices(std::popcount(available), rows.count)) {
  BandFiller filler(layout, rows);
  ranks_ = filler.ranks();
  countsBelow_.resize((ranks_ + 1) * starts_.size());
  std::size_t set = 0;
  forEachChoice(std::popcount(available), rows.count, [&](Columns choice) {
    if (pacer.stopped()) return;
    starts_[set] = static_cast<std::uint32_t>(seams_.size());
    std::size_t rank = 0;
    for (const std::vector<Band>& bands : filler.bandsOn(spreadOver(choice, available))) {
      for (const Band& band : bands) {
        seams_.push_back(band.seam);
        shadows_.push_back(band.shadow);
      }
      countsBelow_[++rank * starts_.size() + set] = static_cast<std::uint16_t>(seams_.size() - starts_[set]);
    }
    ++set;
  });
  seams_.resize(seams_.size() + kBandsReadAhead);
  shadows_.resize(seams_.size());
}

}  // namespace unriddle::queens
