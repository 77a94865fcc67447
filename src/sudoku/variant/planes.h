// A plane: one bit for each of 256 lanes, on every instruction set. Part of the bit-sliced kernel.

#pragma once

#include <array>
#include <bit>
#include <cstddef>

#include "core/kernel.h"
#include "sudoku/variant/tables.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::sudoku::variant::UNRIDDLE_ISA {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int kPlaneWords = 4;
constexpr int kPlaneLanes = 64 * kPlaneWords;
using PlaneWords = std::array<Word, kPlaneWords>;
using PlaneTag = hn::CappedTag<Word, kPlaneWords>;
constexpr int kWordsPerPart = hn::MaxLanes(PlaneTag());
constexpr int kPlaneParts = kPlaneWords / kWordsPerPart;

struct alignas(sizeof(PlaneWords)) Plane {
  // Written out, since NEON's vectors do not zero themselves, and g++ 12 crashes if std::vector does it.
  Plane() {
    for (auto& part : parts) part = hn::Zero(PlaneTag());
  }

  hn::Vec<PlaneTag> parts[kPlaneParts];
};

HWY_INLINE Plane operator&(const Plane& a, const Plane& b) {
  Plane both;
  for (int part = 0; part < kPlaneParts; ++part) both.parts[part] = hn::And(a.parts[part], b.parts[part]);
  return both;
}
HWY_INLINE Plane operator|(const Plane& a, const Plane& b) {
  Plane either;
  for (int part = 0; part < kPlaneParts; ++part) either.parts[part] = hn::Or(a.parts[part], b.parts[part]);
  return either;
}
HWY_INLINE Plane operator^(const Plane& a, const Plane& b) {
  Plane one;
  for (int part = 0; part < kPlaneParts; ++part) one.parts[part] = hn::Xor(a.parts[part], b.parts[part]);
  return one;
}
/// The lanes of `a` that are not in `b`.
HWY_INLINE Plane operator-(const Plane& a, const Plane& b) {
  Plane rest;
  for (int part = 0; part < kPlaneParts; ++part) rest.parts[part] = hn::AndNot(b.parts[part], a.parts[part]);
  return rest;
}
HWY_INLINE void operator&=(Plane& a, const Plane& b) { a = a & b; }
HWY_INLINE void operator|=(Plane& a, const Plane& b) { a = a | b; }
HWY_INLINE void operator^=(Plane& a, const Plane& b) { a = a ^ b; }
HWY_INLINE void operator-=(Plane& a, const Plane& b) { a = a - b; }

HWY_INLINE Plane eachWord(Word word) {
  Plane plane;
  for (auto& part : plane.parts) part = hn::Set(PlaneTag(), word);
  return plane;
}
HWY_INLINE Plane noLanes() { return eachWord(0); }
HWY_INLINE Plane allLanes() { return eachWord(~Word{0}); }

/// `chosen` in the lanes of `where`, and `other` elsewhere.
HWY_INLINE Plane blend(const Plane& where, const Plane& chosen, const Plane& other) {
  return other ^ (where & (chosen ^ other));
}

HWY_INLINE PlaneWords wordsOf(const Plane& plane) {
  PlaneWords words;
  for (int part = 0; part < kPlaneParts; ++part)
    hn::StoreU(plane.parts[part], PlaneTag(), &words[part * kWordsPerPart]);
  return words;
}

HWY_INLINE Plane onlyLane(int lane) {
  PlaneWords words{};
  words[lane / 64] = Word{1} << lane % 64;
  Plane plane;
  for (int part = 0; part < kPlaneParts; ++part)
    plane.parts[part] = hn::LoadU(PlaneTag(), &words[part * kWordsPerPart]);
  return plane;
}

HWY_INLINE bool hasAnyLane(const Plane& plane) {
  auto any = plane.parts[0];
  for (int part = 1; part < kPlaneParts; ++part) any = hn::Or(any, plane.parts[part]);
  return !hn::AllTrue(PlaneTag(), hn::Eq(any, hn::Zero(PlaneTag())));
}

HWY_INLINE int laneCountOf(const Plane& plane) {
  int count = 0;
  for (const Word word : wordsOf(plane)) count += std::popcount(word);
  return count;
}

/// The plane is not empty.
HWY_INLINE int firstLaneOf(const Plane& plane) {
  const PlaneWords words = wordsOf(plane);
  int word = 0;
  while (words[word] == 0) ++word;
  return 64 * word + std::countr_zero(words[word]);
}

/// The lanes are the corners of a hypercube with so many dimensions.
constexpr int kPlaneDimensions = 8;

/// Each lane changes places with its neighbour along one dimension.
HWY_INLINE Plane exchanged(const Plane& plane, int dimension) {
  constexpr int kWithinWord = 6;
  Plane result;
  for (int part = 0; part < kPlaneParts; ++part) {
    const auto own = plane.parts[part];
    if (dimension < kWithinWord) {
      static constexpr std::array<Word, kWithinWord> kLower{0x5555555555555555, 0x3333333333333333,
                                                            0x0f0f0f0f0f0f0f0f, 0x00ff00ff00ff00ff,
                                                            0x0000ffff0000ffff, 0x00000000ffffffff};
      const auto lower = hn::Set(PlaneTag(), kLower[dimension]);
      result.parts[part] = hn::Or(hn::ShiftLeftSame(hn::And(own, lower), 1 << dimension),
                                  hn::And(hn::ShiftRightSame(own, 1 << dimension), lower));
    } else if (dimension == kWithinWord) {
      result.parts[part] = hn::Shuffle01(own);
    } else {
      result.parts[kPlaneParts - 1 - part] = hn::Reverse(PlaneTag(), own);
    }
  }
  return result;
}

}  // namespace unriddle::sudoku::variant::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
