// Bit slicing: a plane is a vector that holds one yes or no for each band of each of many puzzles, so that a
// logical operation on planes takes a step in all of them. A puzzle's lane is the same bit of three
// neighbouring bytes, one for each band. A 128-bit block so has 40 lanes, and a byte shuffle turns the bands.

#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#include "sudoku/nine/triads.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::sudoku::nine::UNRIDDLE_ISA {

/// With wider planes the search would outgrow the first-level cache, and more lanes would idle at its end.
using PlaneTag = hn::CappedTag<std::uint8_t, 32>;
using Plane = hn::Vec<PlaneTag>;
constexpr std::size_t kPlaneBits = 8 * sizeof(Plane);
constexpr std::size_t kPlaneLanes = kPlaneBits / 128 * 40;

/// A set of lanes: a plane that is the same in all three bands.
using Lanes = Plane;

HWY_INLINE Plane nowhere() { return hn::Zero(PlaneTag()); }
HWY_INLINE bool isEmpty(Plane plane) { return hn::AllTrue(PlaneTag(), plane == nowhere()); }

/// Ends a stage of a long loop, with its result in memory. V8 puts off all logic until a store needs it, but
/// makes every load at once, and so runs out of registers.
template <class T>
HWY_INLINE void endStage([[maybe_unused]] T& result) {
#if HWY_TARGET == HWY_WASM
  asm volatile("" : : "r"(&result) : "memory");
#endif
}

/// Planes that are set nowhere. Empty braces would leave NEON's vectors as they find them.
template <class T>
HWY_INLINE T zeroed() {
  T planes;
  std::memset(static_cast<void*>(&planes), 0, sizeof planes);
  return planes;
}

/// Bit by bit, where Highway's IfVecThenElse may go byte by byte.
HWY_INLINE Plane select(Plane where, Plane yes, Plane no) { return no ^ ((yes ^ no) & where); }

/// All the lanes, in the bands from `kFirst` to `kLast`.
template <int kFirst, int kLast>
HWY_INLINE Plane inBands() {
  alignas(16) static constexpr auto kBytes = [] {
    std::array<std::uint8_t, 16> bytes{};
    for (int byte = 0; byte < 15; ++byte) bytes[byte] = byte % 3 >= kFirst && byte % 3 <= kLast ? 0xFF : 0;
    return bytes;
  }();
  return hn::LoadDup128(PlaneTag(), kBytes.data());
}

/// Each band takes the value of the one so many below it, going round.
template <int kBands>
HWY_INLINE Plane turned(Plane plane) {
  alignas(16) static constexpr auto kFrom = [] {
    std::array<std::uint8_t, 16> from{};
    for (int byte = 0; byte < 15; ++byte) from[byte] = byte / 3 * 3 + (byte + kBands) % 3;
    return from;
  }();
  return hn::TableLookupBytes(plane, hn::LoadDup128(PlaneTag(), kFrom.data()));
}

template <int kBands, std::size_t kSize>
HWY_INLINE std::array<Plane, kSize> turned(std::array<Plane, kSize> planes) {
  UNRIDDLE_UNROLLED
  for (std::size_t index = 0; index < kSize; ++index) planes[index] = turned<kBands>(planes[index]);
  return planes;
}

HWY_INLINE Lanes inAnyBand(Plane plane) { return hn::Or3(plane, turned<1>(plane), turned<2>(plane)); }

/// Where some pair at the same index has both set.
HWY_INLINE Plane overlap(const Three<Plane>& a, const Three<Plane>& b) {
  return hn::OrAnd(hn::OrAnd(a[0] & b[0], a[1], b[1]), a[2], b[2]);
}

/// Where two or three are set.
HWY_INLINE Plane majority(Plane a, Plane b, Plane c) {
#ifdef UNRIDDLE_KERNEL_AVX512
  return Plane{_mm256_ternarylogic_epi64(a.raw, b.raw, c.raw, 0xE8)};
#else
  return (a & b) | ((a ^ b) & c);
#endif
}

/// A whole number in each place of a plane, lowest bit first.
template <std::size_t kBits>
using Number = std::array<Plane, kBits>;

/// A full adder.
HWY_INLINE Number<2> countOf(Plane a, Plane b, Plane c) { return {hn::Xor3(c, a, b), majority(a, b, c)}; }

/// A ripple-carry adder. The first is no shorter than the second, and the sum must fit.
template <std::size_t kBits, std::size_t kLong, std::size_t kShort>
HWY_INLINE Number<kBits> add(const Number<kLong>& a, const Number<kShort>& b) {
  static_assert(kShort <= kLong && kLong <= kBits && kBits <= kLong + 1);
  Number<kBits> sum;
  sum[0] = a[0] ^ b[0];
  Plane carry = a[0] & b[0];
  UNRIDDLE_UNROLLED
  for (std::size_t bit = 1; bit < kShort; ++bit) {
    const Number<2> count = countOf(a[bit], b[bit], carry);
    sum[bit] = count[0];
    carry = count[1];
  }
  UNRIDDLE_UNROLLED
  for (std::size_t bit = kShort; bit < kLong; ++bit) {
    sum[bit] = a[bit] ^ carry;
    carry &= a[bit];
  }
  if constexpr (kBits > kLong) sum[kLong] = carry;
  return sum;
}

template <std::size_t kBits>
HWY_INLINE void increment(Number<kBits>& number, Plane where) {
  number = add<kBits>(number, Number<1>{where});
}

template <std::size_t kBits>
HWY_INLINE void decrement(Number<kBits>& number, Plane where) {
  for (Plane& bit : number) {
    bit ^= where;
    where &= bit;
  }
}

template <std::size_t kBits>
HWY_INLINE void clear(std::array<Plane, kBits>& planes, Plane where) {
  for (Plane& plane : planes) plane = without(plane, where);
}

template <std::size_t kBits>
HWY_INLINE Plane isAboveZero(const Number<kBits>& number) {
  Plane any = nowhere();
  for (const Plane bit : number) any |= bit;
  return any;
}

/// One lane, for the work that is done a puzzle at a time.
class PlaneLane {
 public:
  /// `index` is the lane's bit in the first band.
  explicit PlaneLane(std::size_t index) : byte_(index / 8), bit_(index % 8) {}

  [[nodiscard]] std::size_t index() const { return 8 * byte_ + bit_; }

  /// A byte for each band, which is 0 or 1.
  [[nodiscard]] HWY_INLINE std::uint32_t bandsOf(const Plane& plane) const {
    static_assert(std::endian::native == std::endian::little);
    std::uint32_t bytes = 0;
    std::memcpy(&bytes, reinterpret_cast<const std::uint8_t*>(&plane) + byte_, sizeof bytes);
    return bytes >> bit_ & 0x010101;
  }

  template <std::size_t kBits>
  [[nodiscard]] HWY_INLINE std::uint32_t valueOf(const Number<kBits>& number, std::size_t band = 0) const {
    std::uint32_t value = 0;
    for (std::size_t bit = 0; bit < kBits; ++bit) value |= (bandsOf(number[bit]) >> 8 * band & 1) << bit;
    return value;
  }

  [[nodiscard]] std::size_t byte() const { return byte_; }
  [[nodiscard]] std::uint8_t mask() const { return static_cast<std::uint8_t>(1U << bit_); }

  HWY_INLINE void addTo(Lanes& lanes) const {
    for (std::size_t band = 0; band < 3; ++band)
      reinterpret_cast<std::uint8_t*>(&lanes)[byte_ + band] |= mask();
  }

 private:
  std::size_t byte_;
  unsigned bit_;
};

/// The lanes of a set, one by one.
class LaneQueue {
 public:
  HWY_INLINE explicit LaneQueue(Lanes lanes) {
    hn::StoreU(lanes & inBands<0, 0>(), PlaneTag(), reinterpret_cast<std::uint8_t*>(words_.data()));
    for (std::size_t word = 0; word < words_.size(); ++word) unspent_ |= unsigned{words_[word] != 0} << word;
  }

  [[nodiscard]] bool empty() const { return unspent_ == 0; }

  HWY_INLINE PlaneLane take() {
    const std::size_t word = std::countr_zero(unspent_);
    const PlaneLane lane(64 * word + std::countr_zero(words_[word]));
    words_[word] &= words_[word] - 1;
    unspent_ &= unspent_ - unsigned{words_[word] == 0};
    return lane;
  }

 private:
  std::array<std::uint64_t, kPlaneBits / 64> words_{};
  unsigned unspent_ = 0;
};

}  // namespace unriddle::sudoku::nine::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
