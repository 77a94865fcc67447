// Arithmetic on the three ten-bit fields of a word (see job.h), in every lane of a vector. Adding 511 to a
// field carries into its tenth bit unless the field is empty, which gives a comparison for each field.

#pragma once

#include "sudoku/nine/job.h"
#include "sudoku/nine/triads.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::sudoku::nine::UNRIDDLE_ISA {

template <class V>
HWY_INLINE V all(Word word) {
  return hn::Set(hn::DFromV<V>(), word);
}

template <class V>
HWY_INLINE V sumOf(const Three<V>& three) {
  return three[0] + three[1] + three[2];
}

/// The tenth bit of each field that holds a digit.
template <class V>
HWY_INLINE V flagIfAny(V digits) {
  return (digits + all<V>(kDigitBits)) & all<V>(kOpenFlags);
}

/// 1 in each field whose tenth bit is set.
template <class V>
HWY_INLINE V flagsAsOnes(V fields) {
  return hn::ShiftRight<9>(fields) & all<V>(kOnes);
}

/// Each field takes the value of the band that is so many below it, going round. The top two bits are
/// rubbish.
template <int kBands, class V>
HWY_INLINE V bandBelow(V fields) {
  return hn::ShiftRight<kBands * kFieldBits>(fields) | hn::ShiftLeft<(3 - kBands) * kFieldBits>(fields);
}

template <int kBands, class V>
HWY_INLINE Three<V> bandBelow(const Three<V>& three) {
  return {bandBelow<kBands>(three[0]), bandBelow<kBands>(three[1]), bandBelow<kBands>(three[2])};
}

/// A bit for each lane of the mask.
template <class V>
HWY_INLINE std::uint32_t bitsOf(hn::Mask<hn::DFromV<V>> mask) {
  std::array<std::uint8_t, 8> bytes{};
  hn::StoreMaskBits(hn::DFromV<V>(), mask, bytes.data());
  return bytes[0] | std::uint32_t{bytes[1]} << 8;
}

}  // namespace unriddle::sudoku::nine::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
