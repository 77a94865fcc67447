// For each way to split a half's columns between its two bands, pairs the bands; then sorts by counting.

#include "queens/join/halves.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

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

constexpr std::size_t kPrefetchDistance = 3;

/// The tables outgrow the nearer caches, and a half visits them in short runs that no processor foresees.
void prefetchBands(const Bands& bands) {
  constexpr std::size_t kWordsALine = 8;
  for (const std::uint64_t* word = bands.seams; word < bands.shadows + bands.count; word += kWordsALine) {
    __builtin_prefetch(word);
  }
}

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
      batchSize_(batchSize),
      ranks_(std::size_t{1} << rowsIn(layout, side)),
      starts_((std::size_t{1} << layout.keyBits) + 1) {
  forEachChoice(rowsIn(layout, side), outerRows(layout, side).count,
                [&](Columns split) { splits_.push_back(split); });
  for (Columns subset = 0; subset < ranks_.size(); ++subset) subsetSizes_.push_back(std::popcount(subset));
}

void HalfLister::start(const HalfTables& tables, Columns columns, RankLimit limit) {
  limit_ = limit;
  nextSplit_ = 0;
  rankSubsets(tables.available, columns);
  pairings_.resize(splits_.size());
  for (std::size_t i = 0; i < splits_.size(); ++i) {
    pairings_[i] = {tables.outer[ranks_[splits_[i]]], tables.inner[ranks_[ranks_.size() - 1 - splits_[i]]]};
  }
}

/// A set's colexicographic rank is the sum of C(place, i) over its members, the i-th being at that place.
void HalfLister::rankSubsets(Columns available, Columns columns) {
  for (std::size_t known = 1; columns != 0; known *= 2, columns &= columns - 1) {
    const auto& choose = kBinomials[std::popcount(available & (lowestOf(columns) - 1))];
    for (std::size_t subset = 0; subset < known; ++subset) {
      ranks_[known + subset] = ranks_[subset] + choose[subsetSizes_[subset] + 1];
    }
  }
}

bool HalfLister::nextBatch() {
  std::size_t count = 0;
  for (; nextSplit_ < splits_.size() && count < batchSize_; ++nextSplit_) {
    const Pairing& soon = pairings_[std::min(nextSplit_ + kPrefetchDistance, pairings_.size() - 1)];
    prefetchBands(soon.outer);
    prefetchBands(soon.inner);
    const auto& [outer, inner] = pairings_[nextSplit_];
    const std::size_t room = count + outer.count * inner.count + kWidestVector;
    if (unsorted_.size() < room) unsorted_.resize(room);
    count += pairBands_(outer, inner, limit_, &unsorted_[count]);
  }
  if (count > 0) sortByKey(count);
  return count > 0;
}

/// Each half's place among those with its key is noted while counting, so that no move waits for another.
void HalfLister::sortByKey(std::size_t count) {
  if (sorted_.size() < count) {
    sorted_.resize(count);
    places_.resize(count);
  }
  std::fill(starts_.begin(), starts_.end(), 0);
  for (std::size_t i = 0; i < count; ++i) places_[i] = starts_[unsorted_[i] >> kKeyShift]++;
  std::exclusive_scan(starts_.begin(), starts_.end(), starts_.begin(), 0U);
  for (std::size_t i = 0; i < count; ++i)
    sorted_[starts_[unsorted_[i] >> kKeyShift] + places_[i]] = unsorted_[i];
}

}  // namespace unriddle::queens
