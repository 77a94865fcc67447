// Small sets as bit masks: digits, the places of a house, and the cells of a grid of up to 128.

#pragma once

#include <bit>
#include <cstdint>

namespace unriddle::sudoku::techniques {

using Mask = std::uint32_t;
using CellSet = __uint128_t;
using HouseSet = std::uint64_t;

constexpr Mask bitAt(int index) { return Mask{1} << index; }
constexpr CellSet cellBit(int cell) { return CellSet{1} << cell; }

template <class Set>
constexpr bool hasSeveral(Set set) {
  return (set & (set - 1)) != 0;
}
constexpr bool hasOne(Mask mask) { return (mask ^ (mask - 1)) > mask - 1; }
constexpr bool hasTwo(Mask mask) { return hasOne(mask & (mask - 1)); }

template <class Set>
constexpr bool within(Set part, Set whole) {
  return (part & ~whole) == 0;
}

/// Inline, because std::popcount is a library call on the baseline instruction set.
constexpr int sizeOf(Mask mask) {
  mask -= (mask >> 1) & 0x55555555;
  mask = (mask & 0x33333333) + ((mask >> 2) & 0x33333333);
  return static_cast<int>((((mask + (mask >> 4)) & 0x0f0f0f0f) * 0x01010101) >> 24);
}
constexpr int sizeOf(CellSet cells) {
  return std::popcount(static_cast<std::uint64_t>(cells)) +
         std::popcount(static_cast<std::uint64_t>(cells >> 64));
}

constexpr int firstOf(Mask mask) { return std::countr_zero(mask); }
constexpr int firstOf(std::uint64_t mask) { return std::countr_zero(mask); }
constexpr int firstOf(CellSet cells) {
  const auto low = static_cast<std::uint64_t>(cells);
  return low != 0 ? firstOf(low) : 64 + firstOf(static_cast<std::uint64_t>(cells >> 64));
}

/// A set's members, lowest first, for a range-based loop.
template <class Set>
class Members {
 public:
  constexpr explicit Members(Set set) : rest_(set) {}

  constexpr Members begin() const { return *this; }
  constexpr Members end() const { return Members(0); }
  constexpr int operator*() const { return firstOf(rest_); }
  constexpr void operator++() { rest_ &= rest_ - 1; }
  bool operator==(const Members&) const = default;

 private:
  Set rest_;
};

/// The digits of a set, which count from 1.
constexpr Members<Mask> digitsIn(Mask digits) { return Members(digits << 1); }

/// The numbers from `first` up to but without `last`, for a range-based loop.
class Numbers {
 public:
  constexpr Numbers(int first, int last) : first_(first), last_(last) {}

  constexpr int size() const { return last_ - first_; }
  constexpr bool empty() const { return first_ == last_; }
  constexpr Numbers begin() const { return *this; }
  constexpr Numbers end() const { return {last_, last_}; }
  constexpr int operator*() const { return first_; }
  constexpr void operator++() { ++first_; }
  constexpr bool operator==(const Numbers& other) const { return first_ == other.first_; }

 private:
  int first_;
  int last_;
};

}  // namespace unriddle::sudoku::techniques
