// Probing and search put the same line before the line solver over and over, so its answers are remembered.
// Each line has its own slots, and a new answer replaces whatever was in its slot. The cache starts empty and
// grows with the number of misses, so a puzzle that line reasoning finishes never pays for one.

#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "nonogram/line/bits.h"

namespace unriddle::nonogram {

/// `kMasks` is the number of masks in a line, or std::dynamic_extent.
template <class Bits, std::size_t kMasks>
class LineCache {
 public:
  using Masks = std::span<const Bits, kMasks>;

  LineCache(std::size_t lines, std::size_t masks) : lines_(lines), masks_(masks) {}

  /// The answer for `may`; if it is not here, `solve(answer)` works it out. It is valid until the next call.
  template <class Solve>
  Masks recall(std::size_t line, Masks may, Solve solve) {
    if (slots_.empty()) [[unlikely]]
      slots_.resize(lines_ * 2 * masks_);
    Bits* slot = slotFor(line, may);
    if (!std::equal(may.begin(), may.end(), slot, [](const Bits& a, const Bits& b) { return a == b; })) {
      if (++misses_ > kMissesPerSlot * (lines_ << slotBits_) && grow()) slot = slotFor(line, may);
      std::ranges::copy(may, slot);
      solve(std::span<Bits>(slot + may.size(), may.size()));
    }
    return Masks(slot + may.size(), may.size());
  }

 private:
  static constexpr std::size_t kMissesPerSlot = 8;
  static constexpr std::size_t kMostBytes = std::size_t{8} << 20;
  static constexpr int kGrowthBits = 2;

  /// A slot is a question's masks and then its answer's. An unused one is all zero, which no question is.
  Bits* slotFor(std::size_t line, Masks may) {
    constexpr Word kScatter = 0x9e3779b97f4a7c15;
    Word hash = 0;
    for (const Bits& mask : may) {
      for (const Word word : wordsOf(mask)) hash = (std::rotl(hash, kWordBits / 2) ^ word) * kScatter;
    }
    const std::size_t slot = line << slotBits_ | hash >> 1 >> (kWordBits - 1 - slotBits_);
    return &slots_[slot * 2 * may.size()];
  }

  bool grow() {
    misses_ = 0;
    if ((slots_.size() << kGrowthBits) * sizeof(Bits) > kMostBytes) return false;
    slotBits_ += kGrowthBits;
    slots_.assign((lines_ << slotBits_) * 2 * masks_, Bits{});
    return true;
  }

  std::size_t lines_;
  std::size_t masks_;
  std::vector<Bits> slots_;
  int slotBits_ = 0;
  std::size_t misses_ = 0;
};

}  // namespace unriddle::nonogram
