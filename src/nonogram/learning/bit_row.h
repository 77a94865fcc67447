// A long row of bits, in which a short stretch is searched without a branch.

#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "nonogram/line/bits.h"

namespace unriddle::nonogram {

class BitRow {
 public:
  explicit BitRow(std::size_t size = 0) : words_(size / kWordBits + 2) {}

  void set(std::uint32_t place) { words_[place / kWordBits] |= Word{1} << place % kWordBits; }
  void clear(std::uint32_t place) { words_[place / kWordBits] &= ~(Word{1} << place % kWordBits); }

  /// The first place from `from` on that is set, if that is before `to`; otherwise one that is not before it.
  [[nodiscard]] std::uint32_t firstSet(std::uint32_t from, std::uint32_t to) const {
    constexpr int kWindow = kWordBits - 1;
    for (;; from += kWindow) {
      const Word* const words = &words_[from / kWordBits];
      const std::uint32_t shift = from % kWordBits;
      const Word window = words[0] >> shift | words[1] << 1 << (kWindow - shift);
      const int clear = std::countr_zero(window | Word{1} << kWindow);
      if (from + kWindow >= to || clear < kWindow) return from + clear;
    }
  }

 private:
  std::vector<Word> words_;
};

}  // namespace unriddle::nonogram
