// For each way to split a half's columns between its two bands, pairs the bands.

#include "queens/join/halves.h"

#include <algorithm>
#include <array>
#include <bit>

#include "queens/join/orientation.h"
#include "unriddle/queens/count.h"

namespace unriddle::queens {
namespace {

constexpr auto kBinomials = [] {
  std::array<std::array<std::uint32_t, 32>, 32> choose{};
  for (std::size_t n = 0; n < choose.size(); ++n) {
    choose[n][0] = 1;
    for (std::size_t k = 1; k <= n; ++k) choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
  }
  return choose;
}();

/// Where the subsets of one size of a half's columns are in a table. That is their colexicographic rank: the
/// sum of C(place, i) over the members, the i-th being at that place among the available columns. The terms
/// are summed ahead for the low members, counting up, and for the high ones, counting down.
class SubsetPlaces {
 public:
  SubsetPlaces(Columns available, Columns columns, int members) {
    std::array<int, 2 * kMostBits> places{};
    int count = 0;
    for (int place = 0; columns != 0; available &= available - 1, ++place) {
      places[count] = place;
      count += (columns & lowestOf(available)) != 0 ? 1 : 0;
      columns &= ~lowestOf(available);
    }
    lowBits_ = count / 2;
    low_[0] = high_[0] = 0;
    for (unsigned low = 1; low < 1U << lowBits_; ++low) {
      const int last = std::bit_width(low) - 1;
      low_[low] = low_[low ^ 1U << last] + kBinomials[places[last]][kMembers[low]];
    }
    for (unsigned high = 1; high < 1U << (count - lowBits_); ++high) {
      const int first = lowBits_ + std::countr_zero(high);
      high_[high] =
          high_[high & (high - 1)] + kBinomials[places[first]][std::max(members + 1 - kMembers[high], 0)];
    }
  }

  /// Bit i of `choice` is for the i-th of the half's columns.
  std::uint32_t operator[](Columns choice) const {
    return low_[choice & allColumns(lowBits_)] + high_[choice >> lowBits_];
  }

 private:
  static constexpr std::size_t kMostBits = (kMaxCountedSize + 3) / 4;
  static constexpr auto kMembers = [] {
    std::array<std::uint8_t, 1 << kMostBits> members{};
    for (unsigned set = 0; set < members.size(); ++set) members[set] = std::popcount(set);
    return members;
  }();

  int lowBits_;
  std::array<std::uint32_t, 1 << kMostBits> low_;
  std::array<std::uint32_t, 1 << kMostBits> high_;
};

int rowsIn(const ShadowLayout& layout, Side side) {
  return side == Side::Top ? layout.topRows : layout.size - layout.topRows;
}

BandRows outerRows(const ShadowLayout& layout, Side side) {
  const int count = rowsIn(layout, side) / 2;
  if (side == Side::Top) return {.first = 0, .count = count, .seam = count, .outer = true};
  return {.first = layout.size - count, .count = count, .seam = layout.size - count, .outer = true};
}

BandRows innerRows(const ShadowLayout& layout, Side side) {
  const BandRows outer = outerRows(layout, side);
  return {.first = side == Side::Top ? outer.count : layout.topRows,
          .count = rowsIn(layout, side) - outer.count,
          .seam = outer.seam,
          .outer = false};
}

}  // namespace

HalfTables::HalfTables(const ShadowLayout& layout, Side side, Columns availableColumns, Pacer& pacer)
    : available(availableColumns),
      outer(layout, outerRows(layout, side), available, pacer),
      inner(layout, innerRows(layout, side), available, pacer) {}

HalfLister::HalfLister(const ShadowLayout& layout, Side side, InstructionSet instructions,
                       std::size_t batchSize)
    : pairBands_(UNRIDDLE_KERNEL_FOR(instructions, pairBands)),
      size_(layout.size),
      batchSize_(batchSize),
      outerRows_(outerRows(layout, side).count),
      innerRows_(innerRows(layout, side).count) {
  forEachChoice(rowsIn(layout, side), outerRows(layout, side).count,
                [&](Columns split) { splits_.push_back(split); });
}

void HalfLister::start(const HalfTables& tables, Columns columns, int limit) {
  const SubsetPlaces outerPlaces(tables.available, columns, outerRows_);
  const SubsetPlaces innerPlaces =
      innerRows_ == outerRows_ ? outerPlaces : SubsetPlaces(tables.available, columns, innerRows_);
  pairings_.resize(splits_.size());
  const BandTable::View outer = tables.outer.upTo(kNoLimit);
  const BandTable::View inner = tables.inner.upTo(limit);
  const Columns all = allColumns(outerRows_ + innerRows_);
  std::ranges::transform(splits_, pairings_.begin(), [&](Columns split) {
    return Pairing{outer[outerPlaces[split]], inner[innerPlaces[all ^ split]]};
  });
  unpaired_ = pairings_;
}

std::span<Shadow> HalfLister::nextBatch() {
  const std::size_t count = pairBands_(size_, unpaired_, batchSize_, halves_);
  return {halves_.data(), count};
}

}  // namespace unriddle::queens
