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

HalfTables::HalfTables(const ShadowLayout& layout, Side side, Columns availableColumns)
    : available(availableColumns),
      outer(layout, outerRows(layout, side), available),
      inner(layout, innerRows(layout, side), available) {}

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

void HalfLister::start(const HalfTables& tables, Columns columns) {
  tables_ = &tables;
  nextSplit_ = 0;
  rankSubsets(columns);
}

/// A set's colexicographic rank is the sum of C(place, i) over its members, the i-th being at that place.
void HalfLister::rankSubsets(Columns columns) {
  for (std::size_t known = 1; columns != 0; known *= 2, columns &= columns - 1) {
    const auto& choose = kBinomials[std::popcount(tables_->available & (lowestOf(columns) - 1))];
    for (std::size_t subset = 0; subset < known; ++subset) {
      ranks_[known + subset] = ranks_[subset] + choose[subsetSizes_[subset] + 1];
    }
  }
}

bool HalfLister::nextBatch() {
  std::size_t count = 0;
  for (; nextSplit_ < splits_.size() && count < batchSize_; ++nextSplit_) {
    const Columns split = splits_[nextSplit_];
    const Bands outer = tables_->outer[ranks_[split]];
    const Bands inner = tables_->inner[ranks_[ranks_.size() - 1 - split]];
    const std::size_t room = count + outer.count * inner.count + kWidestVector;
    if (unsorted_.size() < room) unsorted_.resize(room);
    count += pairBands_(outer, inner, &unsorted_[count]);
  }
  if (count > 0) sortByKey(count);
  return count > 0;
}

void HalfLister::sortByKey(std::size_t count) {
  if (sorted_.size() < count) sorted_.resize(count);
  const std::span halves(unsorted_.data(), count);
  std::fill(starts_.begin(), starts_.end(), 0);
  for (const Shadow half : halves) ++starts_[half >> kKeyShift];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (const Shadow half : halves) sorted_[--starts_[half >> kKeyShift]] = half;
}

}  // namespace unriddle::queens
