// Constraint propagation on planes. The rule of triads.h only ever takes a digit from a whole triad, so no
// candidates are kept: a digit is a candidate of an open cell while both the cell's triads have it.
//
// The digits take turns, and each closes its cells before the next one looks. So no two are placed in one
// cell, and a full grid needs no check.

#pragma once

#include "sudoku/nine/sliced/planes.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::sudoku::nine::UNRIDDLE_ISA {

/// Where one digit may go in the three boxes of a stack.
struct Places {
  Three<Plane> rows;
  Three<Plane> columns;
  /// The digit is placed, in the one row and the one column that are left. These then stay, even in a lane
  /// that dies, since they are all that remembers the placement.
  Plane placed;
};

/// By stack, row and column.
template <class T>
using Cells = Three<ThreeByThree<T>>;

/// On WebAssembly a vector asks for no alignment by itself.
struct alignas(sizeof(Plane)) Planes {
  /// By digit and stack.
  std::array<Three<Places>, 9> digits;
  Cells<Plane> open;
  /// The open cells that had one candidate at the last count, and those that had over two and over three.
  Cells<Plane> naked;
  Cells<Plane> overTwo;
  Cells<Plane> overThree;
};

/// What deduction finds out about each band.
struct Signs {
  Plane alive;
  /// A cell was filled in the last round.
  Plane moving;
  /// A naked single waits for the next.
  Plane hasNaked;
};

HWY_INLINE Three<Plane> columnOf(const ThreeByThree<Plane>& box, std::size_t column) {
  return {box[0][column], box[1][column], box[2][column]};
}

/// The row triads in which the digit has a cell. A naked single claims its row, and its column as well.
template <bool kTakesNaked>
HWY_INLINE Three<Plane> rowsWithRoom(Places& places, const ThreeByThree<Plane>& open,
                                     const ThreeByThree<Plane>& naked) {
  Three<Plane> rows = places.rows;
  const Three<Plane> columns = places.columns;
  if constexpr (kTakesNaked) {
    ThreeByThree<Plane> singles;
    UNRIDDLE_UNROLLED
    for (std::size_t cell = 0; cell < 9; ++cell) {
      singles[cell / 3][cell % 3] = rows[cell / 3] & columns[cell % 3] & naked[cell / 3][cell % 3];
    }
    rows = claimFilled(rows, {anyOf(singles[0]), anyOf(singles[1]), anyOf(singles[2])});
    places.columns = claimFilled(
        columns, {anyOf(columnOf(singles, 0)), anyOf(columnOf(singles, 1)), anyOf(columnOf(singles, 2))});
  }
  UNRIDDLE_UNROLLED
  for (std::size_t row = 0; row < 3; ++row) rows[row] &= places.placed | overlap(columns, open[row]);
  return rows;
}

HWY_INLINE Three<Plane> permuteUnplaced(const Three<Plane>& triads, const Three<Plane>& second,
                                        const Three<Plane>& third, Plane placed) {
  return {triads[0] & (placed | completes(second, third, 0)),
          triads[1] & (placed | completes(second, third, 1)),
          triads[2] & (placed | completes(second, third, 2))};
}

/// Narrows the digit's columns to what its rows allow, and places it where one cell is left.
template <bool kGivesSigns>
HWY_INLINE void narrowColumns(Places& places, const Three<Plane>& rows, ThreeByThree<Plane>& open,
                              Signs& signs) {
  UNRIDDLE_UNROLLED
  for (std::size_t row = 0; row < 3; ++row) places.rows[row] = rows[row];
  Three<Plane> columns;
  UNRIDDLE_UNROLLED
  for (std::size_t column = 0; column < 3; ++column) {
    columns[column] = places.columns[column] & (places.placed | overlap(rows, columnOf(open, column)));
  }
  columns = permuteUnplaced(columns, turned<1>(columns), turned<2>(columns), places.placed);
  const Plane placed =
      hn::Not(majority(rows[0], rows[1], rows[2]) | majority(columns[0], columns[1], columns[2]));
  if constexpr (kGivesSigns) {
    signs.alive &= anyOf(columns);
    signs.moving |= placed ^ places.placed;
  }
  UNRIDDLE_UNROLLED
  for (std::size_t column = 0; column < 3; ++column) places.columns[column] = columns[column];
  places.placed = placed;
  endStage(signs);
  UNRIDDLE_UNROLLED
  for (std::size_t row = 0; row < 3; ++row) {
    const Plane inRow = placed & rows[row];
    UNRIDDLE_UNROLLED
    for (std::size_t column = 0; column < 3; ++column) {
      open[row][column] = without(open[row][column], inRow & columns[column]);
    }
  }
}

/// The three rounds between two guesses.
enum class Round : std::uint8_t { First, TakingNaked, Last };

/// A digit with no place stays so, which lets the last round give the signs for all.
template <Round kRound>
HWY_NOINLINE void narrowDigits(Planes& planes, Signs& result) {
  Signs signs = result;
  for (Three<Places>& places : planes.digits) {
    ThreeByThree<Plane> rows;
    UNRIDDLE_UNROLLED
    for (std::size_t stack = 0; stack < 3; ++stack) {
      rows[stack] =
          rowsWithRoom<kRound == Round::TakingNaked>(places[stack], planes.open[stack], planes.naked[stack]);
      endStage(rows);
    }
    UNRIDDLE_UNROLLED
    for (std::size_t stack = 0; stack < 3; ++stack) {
      const Three<Plane> kept =
          permuteUnplaced(rows[stack], rows[(stack + 1) % 3], rows[(stack + 2) % 3], places[stack].placed);
      narrowColumns<kRound == Round::Last>(places[stack], kept, planes.open[stack], signs);
      endStage(rows);
    }
  }
  result = signs;
}

/// Counts each open cell's candidates, with a tree of full adders. Only a choice needs more than the singles.
template <bool kForChoice>
HWY_NOINLINE void countCandidates(Planes& planes, Signs& result) {
  Signs signs = result;
  for (std::size_t stack = 0; stack < 3; ++stack) {
    for (std::size_t row = 0; row < 3; ++row) {
      UNRIDDLE_UNROLLED
      for (std::size_t column = 0; column < 3; ++column) {
        Three<Number<2>> counts;
        UNRIDDLE_UNROLLED
        for (std::size_t group = 0; group < 3; ++group) {
          Three<Plane> has;
          UNRIDDLE_UNROLLED
          for (std::size_t digit = 0; digit < 3; ++digit) {
            const Places& places = planes.digits[3 * group + digit][stack];
            has[digit] = places.rows[row] & places.columns[column];
          }
          counts[group] = countOf(has[0], has[1], has[2]);
        }
        const auto [odd, carry] = countOf(counts[0][0], counts[1][0], counts[2][0]);
        const Plane overOne = carry | hn::Or3(counts[0][1], counts[1][1], counts[2][1]);
        const Plane naked = without(planes.open[stack][row][column], overOne);
        planes.naked[stack][row][column] = naked;
        signs.alive = without(signs.alive, without(naked, odd));
        if constexpr (kForChoice) {
          const auto [twos, fours] = countOf(counts[0][1], counts[1][1], counts[2][1]);
          const Plane overThree = hn::OrAnd(fours, twos, carry);
          planes.overThree[stack][row][column] = overThree;
          planes.overTwo[stack][row][column] = hn::OrAnd(overThree, overOne, odd);
          signs.hasNaked |= naked;
        }
      }
    }
  }
  result = signs;
}

/// The deduction between two guesses. Naked singles cost as much again as the rest of a round, so only one
/// round in three takes them.
HWY_INLINE Signs deduce(Planes& planes) {
  Signs signs{.alive = hn::Not(nowhere()), .moving = nowhere(), .hasNaked = nowhere()};
  narrowDigits<Round::First>(planes, signs);
  countCandidates<false>(planes, signs);
  narrowDigits<Round::TakingNaked>(planes, signs);
  narrowDigits<Round::Last>(planes, signs);
  countCandidates<true>(planes, signs);
  return signs;
}

}  // namespace unriddle::sudoku::nine::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
