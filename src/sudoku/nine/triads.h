// The rule that all the 9x9 kernels deduce by, on vectors of any layout.
//
// A triad is the three cells that a line shares with a box. A band is three rows by three boxes of triads,
// and each digit takes one triad in every row and every box: a permutation. So a digit stays in a triad only
// if some whole permutation passes through it, and the same goes for the columns of a stack. That one rule
// takes a filled cell's digit from its peers and finds all locked candidates. A digit that is bound to both
// triads of a cell belongs in that cell, which finds the hidden singles.

#pragma once

#include "core/kernel.h"

#include <array>
#include <cstddef>

/// The loops here are short, and their arrays stay in registers only when they are unrolled.
#define UNRIDDLE_UNROLLED _Pragma("GCC unroll 27")

HWY_BEFORE_NAMESPACE();
namespace unriddle::sudoku::nine::UNRIDDLE_ISA {

namespace hn = hwy::HWY_NAMESPACE;

template <class V>
using Three = std::array<V, 3>;
template <class V>
using ThreeByThree = std::array<Three<V>, 3>;

template <class V>
HWY_INLINE V without(V a, V b) {
  return hn::AndNot(b, a);
}

template <class V>
HWY_INLINE V anyOf(const Three<V>& three) {
  return hn::Or3(three[0], three[1], three[2]);
}

/// The union of the two that are not at `index`.
template <class V>
HWY_INLINE V besides(const Three<V>& three, std::size_t index) {
  return three[(index + 1) % 3] | three[(index + 2) % 3];
}

/// Of three triads in one house, one that has a digit filled in denies it to the other two.
template <class V>
HWY_INLINE Three<V> claimFilled(const Three<V>& triads, const Three<V>& filled) {
  return {without(triads[0], besides(filled, 0)), without(triads[1], besides(filled, 1)),
          without(triads[2], besides(filled, 2))};
}

/// Where the triads of the other two boxes can take the two lines other than `line`, in either order.
template <class V>
HWY_INLINE V completes(const Three<V>& second, const Three<V>& third, std::size_t line) {
  const std::size_t one = (line + 1) % 3;
  const std::size_t other = (line + 2) % 3;
  return hn::OrAnd(second[one] & third[other], second[other], third[one]);
}

/// What the triads of a box keep, given those of the other two boxes on their lines.
template <class V>
HWY_INLINE Three<V> permute(const Three<V>& triads, const Three<V>& second, const Three<V>& third) {
  return {triads[0] & completes(second, third, 0), triads[1] & completes(second, third, 1),
          triads[2] & completes(second, third, 2)};
}

}  // namespace unriddle::sudoku::nine::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
