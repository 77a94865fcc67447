// Sixteen digit masks, one for each box, in as many vectors as that takes. Part of the kernel: include it
// after core/kernel.h.

#pragma once

#include "core/kernel.h"
#include "sudoku/masks/boxes/step.h"
#include "sudoku/variant/vectors.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::sudoku::boxes::UNRIDDLE_ISA {

namespace hn = hwy::HWY_NAMESPACE;
namespace vectors = variant::UNRIDDLE_ISA;
using vectors::kLanes;
using vectors::Masks;
using vectors::MaskTag;

constexpr int kParts = kPlaneSize / kLanes;
static_assert(kParts == 1 || kParts == 2);

struct Plane {
  Masks parts[kParts];
};

/// Lifts a function of vectors to planes.
template <auto kFunction, class... Planes>
HWY_INLINE Plane each(Planes... planes) {
  Plane result;
  result.parts[0] = kFunction(planes.parts[0]...);
  if constexpr (kParts == 2) result.parts[kParts - 1] = kFunction(planes.parts[kParts - 1]...);
  return result;
}

HWY_INLINE Plane everyBox(unsigned mask) {
  Plane plane;
  for (Masks& part : plane.parts) part = vectors::everyLane(mask);
  return plane;
}
HWY_INLINE Plane load(const Slots& slots, int index) {
  Plane plane;
  for (int part = 0; part < kParts; ++part) {
    plane.parts[part] = vectors::load(slots.data() + index * kPlaneSize + part * kLanes);
  }
  return plane;
}
HWY_INLINE void store(Plane plane, Slots& slots, int index) {
  for (int part = 0; part < kParts; ++part) {
    vectors::store(plane.parts[part], slots.data() + index * kPlaneSize + part * kLanes);
  }
}

HWY_INLINE Masks either(Masks a, Masks b) { return a | b; }
HWY_INLINE Masks both(Masks a, Masks b) { return a & b; }
HWY_INLINE Masks lowestOrAll(Masks a) {
  return vectors::without(a, a - vectors::everyLane(1)) | vectors::areEmpty(a);
}
HWY_INLINE Masks ifSingle(Masks a) { return a & vectors::areSingle(a); }

HWY_INLINE Plane operator|(Plane a, Plane b) { return each<either>(a, b); }
HWY_INLINE Plane operator&(Plane a, Plane b) { return each<both>(a, b); }
HWY_INLINE Plane without(Plane masks, Plane digits) { return each<vectors::without>(masks, digits); }
HWY_INLINE Plane areEmpty(Plane masks) { return each<vectors::areEmpty>(masks); }
HWY_INLINE bool isEmpty(Plane plane) {
  return hn::AllTrue(MaskTag(), hn::Eq(plane.parts[0] | plane.parts[kParts - 1], vectors::zeros()));
}

/// Exchanges neighbouring runs of `kRun` lanes.
template <int kRun>
HWY_INLINE Masks swapRuns(Masks masks) {
  const auto pairs = hn::BitCast(hn::Repartition<std::uint32_t, MaskTag>(), masks);
  if constexpr (kRun == 1) return hn::Reverse2(MaskTag(), masks);
  if constexpr (kRun == 2) return hn::BitCast(MaskTag(), hn::Shuffle2301(pairs));
  return hn::BitCast(MaskTag(), hn::Shuffle1032(pairs));
}
HWY_INLINE Plane swapHalves(Plane plane) {
#if HWY_MAX_BYTES > 16
  return {{hn::SwapAdjacentBlocks(plane.parts[0])}};
#else
  return {{plane.parts[1], plane.parts[0]}};
#endif
}

/// For each lane, the digits of the others that lie a multiple of `kStride` away within its run of `kRun`.
template <int kStride, int kRun>
HWY_INLINE Plane otherLanes(Plane plane) {
  const Plane next = kStride == kPlaneSize / 2 ? swapHalves(plane) : each<swapRuns<kStride>>(plane);
  if constexpr (2 * kStride < kRun) return next | otherLanes<2 * kStride, kRun>(plane | next);
  return next;
}

}  // namespace unriddle::sudoku::boxes::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
