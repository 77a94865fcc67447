// Vectors of 16-bit digit masks. Part of the kernel: include it after core/kernel.h.

#pragma once

#include <cstdint>

#include "core/kernel.h"
#include "sudoku/variant/tables.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::sudoku::variant::UNRIDDLE_ISA {

namespace hn = hwy::HWY_NAMESPACE;

using MaskTag = hn::CappedTag<Mask, kBlock>;
using Masks = hn::Vec<MaskTag>;
using ByteTag = hn::Repartition<std::uint8_t, MaskTag>;
using Bytes = hn::Vec<ByteTag>;
constexpr int kLanes = hn::MaxLanes(MaskTag());

HWY_INLINE Masks load(const Mask* from) { return hn::Load(MaskTag(), from); }
HWY_INLINE void store(Masks masks, Mask* to) { hn::Store(masks, MaskTag(), to); }
HWY_INLINE Masks everyLane(unsigned mask) { return hn::Set(MaskTag(), static_cast<Mask>(mask)); }
HWY_INLINE Masks zeros() { return hn::Zero(MaskTag()); }
HWY_INLINE Masks without(Masks masks, Masks digits) { return hn::AndNot(digits, masks); }

// A test gives all ones in the lanes where it holds.

HWY_INLINE Masks areEqual(Masks a, Masks b) { return hn::VecFromMask(MaskTag(), hn::Eq(a, b)); }
HWY_INLINE Masks areEmpty(Masks masks) { return areEqual(masks, zeros()); }
/// Or empty.
HWY_INLINE Masks areSingle(Masks masks) { return areEmpty(masks & (masks - everyLane(1))); }

HWY_INLINE Bytes lowBytesOf(Masks first, Masks second) {
  return hn::ConcatEven(ByteTag(), hn::BitCast(ByteTag(), second), hn::BitCast(ByteTag(), first));
}

/// A bit for each lane in which a test holds.
template <class Tag, class Test>
HWY_INLINE Word bitsOf(Tag tag, Test test) {
  Word bits = 0;
  hn::StoreMaskBits(tag, test, reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
}
HWY_INLINE Word bitsOf(Masks test) { return bitsOf(MaskTag(), hn::MaskFromVec(test)); }
HWY_INLINE Word bitsOf(Masks first, Masks second) {
  return bitsOf(ByteTag(), hn::MaskFromVec(lowBytesOf(first, second)));
}
HWY_INLINE bool holdsAnywhere(Masks test) {
  return !hn::AllFalse(ByteTag(), hn::MaskFromVec(hn::BitCast(ByteTag(), test)));
}
HWY_INLINE bool holdsEverywhere(Masks test) {
  return hn::AllTrue(ByteTag(), hn::MaskFromVec(hn::BitCast(ByteTag(), test)));
}
HWY_INLINE Word nonEmptyLanes(Masks masks) { return bitsOf(areEmpty(masks)) ^ ((Word{1} << kLanes) - 1); }

/// The digits of all lanes of `first` in the low half, and of `second` in the high half.
HWY_INLINE std::uint32_t unionsOf(Masks first, Masks second) {
  using PairTag = hn::Repartition<std::uint32_t, MaskTag>;
  const auto pairs = hn::BitCast(PairTag(), hn::InterleaveLower(MaskTag(), first, second) |
                                                hn::InterleaveUpper(MaskTag(), first, second));
#if HWY_MAX_BYTES > 16
  auto four = hn::LowerHalf(pairs) | hn::UpperHalf(hn::Half<PairTag>(), pairs);
#else
  auto four = pairs;
#endif
  four = four | hn::Shuffle1032(four);
  return hn::GetLane(four | hn::Shuffle2301(four));
}

}  // namespace unriddle::sudoku::variant::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
