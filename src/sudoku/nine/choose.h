// Where to guess. A good cell has few candidates and many open peers for its digit to act on. Peers are not
// all alike: those in the cell's own two triads have mostly felt its effect already, as locked candidates,
// and count slightly against it. The weights come from counting guesses on hard puzzles; any choice is
// correct.
//
//     score = 2 x open peers in its lines, outside its box  +  3 x those in its box, outside its lines
//             - those in its triads  -  8 for a third candidate  -  8 for a fourth
//
// Counting whole houses, the peers' part is 2 (row + column) + 3 box - 6 (row triad + column triad).

#pragma once

#include "sudoku/nine/fields.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::sudoku::nine::UNRIDDLE_ISA {

/// A choice has its word in the low five bits and its band in the two above. Higher bits rank it.
constexpr Word kWordOfChoice = 31;
constexpr Word kSecondBand = 32;
constexpr Word kThirdBand = 64;

/// The open cells in each row triad of a stack.
template <class V, class Stack>
HWY_INLINE Three<V> openInRows(const Stack& stack) {
  Three<V> counts;
  UNRIDDLE_UNROLLED
  for (std::size_t row = 0; row < 3; ++row) {
    counts[row] =
        flagsAsOnes(stack.at(row, 0)) + flagsAsOnes(stack.at(row, 1)) + flagsAsOnes(stack.at(row, 2));
  }
  return counts;
}

/// Keeps the best open cell of the stacks that it is shown.
template <class V>
class Ranking {
 public:
  HWY_INLINE Ranking() : best_{all<V>(0), all<V>(0), all<V>(0)} {}

  /// `inTriads` and `inRows` count the open cells of the stack's row triads and of the whole rows. The stack
  /// starts at `firstWord` of its node.
  template <class Stack>
  HWY_INLINE void add(const Stack& stack, const Three<V>& inTriads, const Three<V>& inRows, V firstWord) {
    constexpr Word kAboveZero = 64 * kOnes;
    const V boxShare = thrice(sumOf(inTriads)) + all<V>(kAboveZero);
    UNRIDDLE_UNROLLED
    for (Word column = 0; column < 3; ++column) {
      const V inTriad = flagsAsOnes(stack.at(0, column)) + flagsAsOnes(stack.at(1, column)) +
                        flagsAsOnes(stack.at(2, column));
      const V columnShare = boxShare + twice(bandBelow<1>(inTriad) + bandBelow<2>(inTriad) - twice(inTriad));
      UNRIDDLE_UNROLLED
      for (Word row = 0; row < 3; ++row) {
        const V cells = stack.at(row, column);
        // Its flag lifts an open cell above all filled ones.
        const V scores = columnShare + twice(inRows[row] - thrice(inTriads[row])) - penaltyOf(cells) +
                         (cells & all<V>(kOpenFlags));
        const V word = firstWord + all<V>(9 * row + column);
        best_[0] = hn::Max(best_[0], hn::ShiftLeft<22>(scores) | word);
        best_[1] = hn::Max(best_[1], hn::ShiftLeft<12>(scores) | word);
        best_[2] = hn::Max(best_[2], hn::OrAnd(word, hn::ShiftLeft<2>(scores), all<V>(~Word{127})));
      }
    }
  }

  [[nodiscard]] HWY_INLINE V choices() const {
    return hn::Max(hn::Max(best_[0], best_[1] | all<V>(kSecondBand)), best_[2] | all<V>(kThirdBand));
  }

 private:
  HWY_INLINE static V twice(V counts) { return counts + counts; }
  HWY_INLINE static V thrice(V counts) { return counts + counts + counts; }

  /// 8 for a third candidate, and 8 more for a fourth.
  HWY_INLINE static V penaltyOf(V cells) {
    const V digits = cells & all<V>(kDigitBits);
    const V fromSecond = digits & (digits - all<V>(kOnes));
    const V fromThird = fromSecond & (fromSecond + all<V>(kDigitBits));
    const V fromFourth = fromThird & (fromThird + all<V>(kDigitBits));
    return hn::ShiftRight<6>(flagIfAny(fromThird) + flagIfAny(fromFourth));
  }

  /// By band, with the score in the top ten bits.
  Three<V> best_;
};

}  // namespace unriddle::sudoku::nine::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
