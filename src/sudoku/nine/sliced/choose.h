// Where to guess, in all lanes at once. It is the score of ../choose.h, with weights that adders get cheaply:
//
//     score = open peers in its lines, outside its box  +  2 x those in its box, outside its lines
//             - those in its triads  -  4 for a third candidate  -  4 for a fourth
//
// A constant is added so that nothing is subtracted: 3 - n is the complement of n's two bits.

#pragma once

#include "sudoku/nine/sliced/board.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::sudoku::nine::UNRIDDLE_ISA {

/// A cell of each lane, and digits to try there. All is zero outside the cell's band.
struct Guess {
  Three<Plane> stack;
  Three<Plane> row;
  Three<Plane> column;
  std::array<Plane, 9> digits;
};

constexpr std::size_t kScoreBits = 6;
/// By bit, and then by stack, row and column.
using Scores = std::array<std::array<Plane, 27>, kScoreBits>;

HWY_INLINE Number<2> threeLess(const Number<2>& count) { return {hn::Not(count[0]), hn::Not(count[1])}; }

/// Adds `b` times 2^kShift.
template <std::size_t kBits, std::size_t kShift, std::size_t kLength, std::size_t kOther>
HWY_INLINE Number<kBits> addShifted(const Number<kLength>& a, const Number<kOther>& b) {
  Number<kLength - kShift> high;
  UNRIDDLE_UNROLLED
  for (std::size_t bit = kShift; bit < kLength; ++bit) high[bit - kShift] = a[bit];
  const Number<kBits - kShift> highSum = add<kBits - kShift>(high, b);
  Number<kBits> sum;
  UNRIDDLE_UNROLLED
  for (std::size_t bit = 0; bit < kBits; ++bit) sum[bit] = bit < kShift ? a[bit] : highSum[bit - kShift];
  return sum;
}

HWY_INLINE void scoreCells(const Planes& planes, Scores& scores) {
  ThreeByThree<Number<2>> inRows;  // the open cells of each row triad, by stack and row
  for (std::size_t stack = 0; stack < 3; ++stack) {
    for (std::size_t row = 0; row < 3; ++row) {
      const Three<Plane>& open = planes.open[stack][row];
      inRows[stack][row] = countOf(open[0], open[1], open[2]);
    }
  }
  for (std::size_t stack = 0; stack < 3; ++stack) {
    // The box's other two rows hold two cells of the column triad, so that triad counts three times against.
    Three<Number<4>> columnShares;
    UNRIDDLE_UNROLLED
    for (std::size_t column = 0; column < 3; ++column) {
      const Three<Plane> open = columnOf(planes.open[stack], column);
      const Number<2> inTriad = countOf(open[0], open[1], open[2]);
      const Number<2> filled = threeLess(inTriad);
      const Number<3> outside = add<3>(turned<1>(inTriad), turned<2>(inTriad));
      columnShares[column] = addShifted<4, 1>(add<4>(outside, filled), filled);
    }
    for (std::size_t row = 0; row < 3; ++row) {
      const Number<3> outside = add<3>(inRows[(stack + 1) % 3][row], inRows[(stack + 2) % 3][row]);
      const Number<3> otherRows = add<3>(inRows[stack][(row + 1) % 3], inRows[stack][(row + 2) % 3]);
      const Number<5> rowShare = addShifted<5, 1>(add<4>(outside, threeLess(inRows[stack][row])), otherRows);
      UNRIDDLE_UNROLLED
      for (std::size_t column = 0; column < 3; ++column) {
        const Plane overTwo = planes.overTwo[stack][row][column];
        const Number<2> fewness{without(overTwo, planes.overThree[stack][row][column]), hn::Not(overTwo)};
        const Number<kScoreBits> score =
            add<kScoreBits>(addShifted<5, 2>(rowShare, fewness), columnShares[column]);
        UNRIDDLE_UNROLLED
        for (std::size_t bit = 0; bit < kScoreBits; ++bit)
          scores[bit][9 * stack + 3 * row + column] = score[bit];
      }
    }
  }
}

/// Keeps the first of the three that is set.
HWY_INLINE Three<Plane> firstOf(const Three<Plane>& three) {
  return {three[0], without(three[1], three[0]), without(three[2], three[0] | three[1])};
}

/// The best open cell of each of these lanes, with its candidates.
HWY_NOINLINE inline void choose(const Planes& planes, Lanes lanes, Guess& guess) {
  Scores scores;
  scoreCells(planes, scores);
  std::array<Plane, 27> best;
  UNRIDDLE_UNROLLED
  for (std::size_t cell = 0; cell < 27; ++cell) best[cell] = planes.open[cell / 9][cell / 3 % 3][cell % 3];
  // From the top bit down, a cell that lacks a bit drops out if a rival has it.
  for (std::size_t bit = kScoreBits; bit-- > 0;) {
    Three<Plane> having{nowhere(), nowhere(), nowhere()};
    UNRIDDLE_UNROLLED
    for (std::size_t cell = 0; cell < 27; ++cell) {
      having[cell % 3] = hn::OrAnd(having[cell % 3], best[cell], scores[bit][cell]);
    }
    const Lanes lacking = hn::Not(inAnyBand(anyOf(having)));
    UNRIDDLE_UNROLLED
    for (std::size_t cell = 0; cell < 27; ++cell) best[cell] &= scores[bit][cell] | lacking;
  }

  // Ties go to the first band, then stack, row and column.
  ThreeByThree<Plane> inRows;
  UNRIDDLE_UNROLLED
  for (std::size_t triad = 0; triad < 9; ++triad) {
    inRows[triad / 3][triad % 3] = hn::Or3(best[3 * triad], best[3 * triad + 1], best[3 * triad + 2]);
  }
  const Three<Plane> inStacks{anyOf(inRows[0]), anyOf(inRows[1]), anyOf(inRows[2])};
  const Plane any = anyOf(inStacks);
  const Plane band = without(lanes, (turned<2>(any) & inBands<1, 2>()) | (turned<1>(any) & inBands<2, 2>()));
  const Three<Plane> stack = firstOf({inStacks[0] & band, inStacks[1] & band, inStacks[2] & band});
  const Three<Plane> row = firstOf({overlap(stack, columnOf(inRows, 0)), overlap(stack, columnOf(inRows, 1)),
                                    overlap(stack, columnOf(inRows, 2))});
  Three<Plane> column{nowhere(), nowhere(), nowhere()};
  UNRIDDLE_UNROLLED
  for (std::size_t cell = 0; cell < 27; ++cell) {
    column[cell % 3] = hn::OrAnd(column[cell % 3], stack[cell / 9] & row[cell / 3 % 3], best[cell]);
  }
  column = firstOf(column);

  for (std::size_t digit = 0; digit < 9; ++digit) {
    Three<Plane> fits;
    UNRIDDLE_UNROLLED
    for (std::size_t index = 0; index < 3; ++index) {
      const Places& places = planes.digits[digit][index];
      fits[index] = overlap(places.rows, row) & overlap(places.columns, column);
    }
    guess.digits[digit] = overlap(fits, stack);
  }
  guess.stack = stack;
  guess.row = row;
  guess.column = column;
}

}  // namespace unriddle::sudoku::nine::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
