// Arithmetic on the three ten-bit fields of a word (see job.h), in every lane of a vector. Adding 511 to a
// field carries into its tenth bit unless the field is empty, which gives a comparison for each field.

#pragma once

#include "core/kernel.h"

#include <array>
#include <cstddef>

#include "sudoku/lanes/job.h"

/// The loops here are short, and their arrays stay in registers only when they are unrolled.
#define UNRIDDLE_UNROLLED _Pragma("GCC unroll 27")

HWY_BEFORE_NAMESPACE();
namespace unriddle::sudoku::lanes::UNRIDDLE_ISA {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<Word, 16>;
using Words = hn::Vec<Tag>;
using Three = std::array<Words, 3>;
using ThreeByThree = std::array<Three, 3>;

/// The nodes in one vector.
constexpr std::size_t kGroup = hn::MaxLanes(Tag());

HWY_INLINE Words all(Word word) { return hn::Set(Tag(), word); }
HWY_INLINE Words without(Words a, Words b) { return hn::AndNot(b, a); }
HWY_INLINE Words anyOf(const Three& three) { return three[0] | three[1] | three[2]; }
HWY_INLINE Words sumOf(const Three& three) { return three[0] + three[1] + three[2]; }

/// The union of the two that are not at `index`.
HWY_INLINE Words besides(const Three& three, std::size_t index) {
  return three[(index + 1) % 3] | three[(index + 2) % 3];
}

/// The tenth bit of each field that holds a digit.
HWY_INLINE Words flagIfAny(Words digits) { return (digits + all(kDigitBits)) & all(kOpenFlags); }

/// 1 in each field whose tenth bit is set.
HWY_INLINE Words flagsAsOnes(Words fields) { return hn::ShiftRight<9>(fields) & all(kOnes); }

/// Each field takes the value of the band below it, or two below, going round. The top two bits are rubbish.
HWY_INLINE Words nextBand(Words fields) {
  return hn::ShiftRight<kFieldBits>(fields) | hn::ShiftLeft<2 * kFieldBits>(fields);
}
HWY_INLINE Words thirdBand(Words fields) {
  return hn::ShiftRight<2 * kFieldBits>(fields) | hn::ShiftLeft<kFieldBits>(fields);
}

HWY_INLINE LaneSet lanesWhere(hn::Mask<Tag> mask) {
  std::array<std::uint8_t, 8> bytes{};
  hn::StoreMaskBits(Tag(), mask, bytes.data());
  return bytes[0] | LaneSet{bytes[1]} << 8;
}

/// The nodes of one vector, in a rack.
class Group {
 public:
  Group(Rack& rack, std::size_t firstLane) : words_(&rack.words[firstLane * kWords]) {}

  /// The cells in this row of each band, and this column of this stack.
  [[nodiscard]] HWY_INLINE Words at(std::size_t row, std::size_t stack, std::size_t column) const {
    return hn::Load(Tag(), words_ + (9 * row + 3 * stack + column) * kGroup);
  }
  HWY_INLINE void set(std::size_t row, std::size_t stack, std::size_t column, Words cells) const {
    hn::Store(cells, Tag(), words_ + (9 * row + 3 * stack + column) * kGroup);
  }

 private:
  Word* words_;
};

/// One node, in a rack.
class Slot {
 public:
  Slot(Rack& rack, std::size_t lane) : words_(&rack.words[lane / kGroup * kGroup * kWords + lane % kGroup]) {}

  Word& operator[](std::size_t word) const { return words_[word * kGroup]; }

 private:
  Word* words_;
};

/// Copies a node between slots and plain arrays.
template <class From, class... To>
HWY_INLINE void copyNode(const From& from, To&&... to) {
  UNRIDDLE_UNROLLED
  for (std::size_t word = 0; word < kWords; ++word) {
    const Word cells = from[word];
    ((to[word] = cells), ...);
  }
}

}  // namespace unriddle::sudoku::lanes::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
