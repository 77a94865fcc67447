// Where to guess. A good cell has few candidates and many open peers for its digit to act on. Peers are not
// all alike: those in the cell's own two triads have mostly felt its effect already, as locked candidates,
// and count slightly against it. The weights come from counting guesses on hard puzzles; any choice is
// correct.
//
//     score = 2 x open peers in its lines, outside its box  +  3 x those in its box, outside its lines
//             - those in its triads  -  8 for a third candidate  -  8 for a fourth

#pragma once

#include "sudoku/lanes/fields.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::sudoku::lanes::UNRIDDLE_ISA {

/// A choice has its word in the low five bits and its band in the two above. Higher bits rank it.
constexpr std::size_t wordOfChoice(Word choice) { return choice % 32; }
constexpr Word shiftOfChoice(Word choice) { return choice / 32 % 4 * kFieldBits; }

/// A cell's score, less its candidates' part, is the sum of a share for each of its triads.
struct Shares {
  ThreeByThree ofRows;     ///< by row and stack
  ThreeByThree ofColumns;  ///< by stack and column
};

HWY_INLINE Words twice(Words counts) { return counts + counts; }
HWY_INLINE Words thrice(Words counts) { return counts + counts + counts; }

/// Counting whole houses, the score is 2 (row + column) + 3 box - 6 (row triad + column triad).
HWY_INLINE Shares sharesOf(const Group& nodes) {
  constexpr Word kAboveZero = 64 * kOnes;
  ThreeByThree rowTriads;
  Shares shares;
  UNRIDDLE_UNROLLED
  for (std::size_t stack = 0; stack < 3; ++stack) {
    Three triads{all(0), all(0), all(0)};
    UNRIDDLE_UNROLLED
    for (std::size_t row = 0; row < 3; ++row) {
      const Three open{flagsAsOnes(nodes.at(row, stack, 0)), flagsAsOnes(nodes.at(row, stack, 1)),
                       flagsAsOnes(nodes.at(row, stack, 2))};
      rowTriads[row][stack] = sumOf(open);
      triads = {triads[0] + open[0], triads[1] + open[1], triads[2] + open[2]};
    }
    const Words boxShare = thrice(sumOf(triads)) + all(kAboveZero);
    UNRIDDLE_UNROLLED
    for (std::size_t column = 0; column < 3; ++column) {
      const Words outsideBox = nextBand(triads[column]) + thirdBand(triads[column]);
      shares.ofColumns[stack][column] = boxShare + twice(outsideBox - twice(triads[column]));
    }
  }
  UNRIDDLE_UNROLLED
  for (std::size_t row = 0; row < 3; ++row) {
    const Words wholeRow = sumOf(rowTriads[row]);
    UNRIDDLE_UNROLLED
    for (std::size_t stack = 0; stack < 3; ++stack) {
      shares.ofRows[row][stack] = twice(wholeRow - thrice(rowTriads[row][stack]));
    }
  }
  return shares;
}

/// 8 for a third candidate, and 8 more for a fourth.
HWY_INLINE Words penaltyOf(Words cells) {
  const Words digits = cells & all(kDigitBits);
  const Words fromSecond = digits & (digits - all(kOnes));
  const Words fromThird = fromSecond & (fromSecond + all(kDigitBits));
  const Words fromFourth = fromThird & (fromThird + all(kDigitBits));
  return hn::ShiftRight<6>(flagIfAny(fromThird) + flagIfAny(fromFourth));
}

/// The best open cell of each node.
HWY_NOINLINE inline void choose(Group nodes, Word* choices) {
  const Shares shares = sharesOf(nodes);
  Three best{all(0), all(0), all(0)};  // by band, with the score in the top ten bits
  UNRIDDLE_UNROLLED
  for (Word word = 0; word < kWords; ++word) {
    const std::size_t row = word / 9;
    const std::size_t stack = word / 3 % 3;
    const std::size_t column = word % 3;
    const Words cells = nodes.at(row, stack, column);
    // Its flag lifts an open cell above all filled ones.
    const Words scores = shares.ofRows[row][stack] + shares.ofColumns[stack][column] - penaltyOf(cells) +
                         (cells & all(kOpenFlags));
    best[0] = hn::Max(best[0], hn::ShiftLeft<22>(scores) | all(word));
    best[1] = hn::Max(best[1], hn::ShiftLeft<12>(scores) | all(word + 32));
    best[2] = hn::Max(best[2], (hn::ShiftLeft<2>(scores) & all(~Word{127})) | all(word + 64));
  }
  hn::Store(hn::Max(hn::Max(best[0], best[1]), best[2]), Tag(), choices);
}

}  // namespace unriddle::sudoku::lanes::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
