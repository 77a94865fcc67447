// One round of deduction, without a branch, on a vector of nodes.
//
// It reasons on triads, the three cells that a line shares with a box. A band is three rows by three boxes of
// triads, and each digit takes one triad in every row and every box: a permutation. So a digit stays in a
// triad only if some whole permutation passes through it, and the same goes for the columns of a stack. That
// one rule takes a filled cell's digit from its peers and finds all locked candidates. A digit that is bound
// to both triads of a cell belongs in that cell, which finds the hidden singles.

#pragma once

#include "sudoku/lanes/fields.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::sudoku::lanes::UNRIDDLE_ISA {

/// The digit of each filled cell, and no digit for an open one.
HWY_INLINE Words filledDigits(Words cells) { return cells & (all(kDigitBits) + flagsAsOnes(cells)); }

/// Where `bound` has a digit, the cell keeps only that.
HWY_INLINE Words keepBound(Words cells, Words bound) {
  const Words lessOne = bound + all(kDigitBits);
  return cells & (lessOne + flagsAsOnes(lessOne));
}

/// Of three triads in one house, one that has a digit filled in denies it to the other two.
HWY_INLINE Three claimFilled(const Three& triads, const Three& filled) {
  return {without(triads[0], besides(filled, 0)), without(triads[1], besides(filled, 1)),
          without(triads[2], besides(filled, 2))};
}

/// What the row triads of each band keep, by row and stack.
HWY_INLINE ThreeByThree permuteRows(const ThreeByThree& triads) {
  ThreeByThree kept;
  UNRIDDLE_UNROLLED
  for (std::size_t row = 0; row < 3; ++row) {
    const Three& second = triads[(row + 1) % 3];
    const Three& third = triads[(row + 2) % 3];
    UNRIDDLE_UNROLLED
    for (std::size_t stack = 0; stack < 3; ++stack) {
      const std::size_t left = (stack + 1) % 3;
      const std::size_t right = (stack + 2) % 3;
      kept[row][stack] = triads[row][stack] & ((second[left] & third[right]) | (second[right] & third[left]));
    }
  }
  return kept;
}

/// What the column triads of one stack keep, by column. Their bands are the fields of a word.
HWY_INLINE Three permuteColumns(const Three& triads) {
  const Three second{nextBand(triads[0]), nextBand(triads[1]), nextBand(triads[2])};
  const Three third{thirdBand(triads[0]), thirdBand(triads[1]), thirdBand(triads[2])};
  return {triads[0] & ((second[1] & third[2]) | (second[2] & third[1])),
          triads[1] & ((second[0] & third[2]) | (second[2] & third[0])),
          triads[2] & ((second[0] & third[1]) | (second[1] & third[0]))};
}

/// What a round finds out about each node as a whole.
struct Survey {
  /// The digits that still have a place in every house.
  Words placeable;
  /// A tenth bit is set if some cell has no candidate.
  Words emptied;
  /// The open cells of each band.
  Words openCounts;

  [[nodiscard]] HWY_INLINE hn::Mask<Tag> alive() const {
    return (placeable | (emptied & all(kOpenFlags))) == all(kDigitBits);
  }
};

/// Returns what the row triads keep, and gathers the filled digits of the column triads on the way.
HWY_INLINE ThreeByThree narrowBands(const Group& nodes, ThreeByThree& filledInColumns) {
  ThreeByThree triads;
  UNRIDDLE_UNROLLED
  for (std::size_t row = 0; row < 3; ++row) {
    Three filledInRow;
    UNRIDDLE_UNROLLED
    for (std::size_t stack = 0; stack < 3; ++stack) {
      const Three cells{nodes.at(row, stack, 0), nodes.at(row, stack, 1), nodes.at(row, stack, 2)};
      const Three filled{filledDigits(cells[0]), filledDigits(cells[1]), filledDigits(cells[2])};
      triads[row][stack] = row == 0 ? anyOf(cells) & all(kDigitBits) : anyOf(cells);
      filledInRow[stack] = anyOf(filled);
      UNRIDDLE_UNROLLED
      for (std::size_t column = 0; column < 3; ++column) {
        Words& inColumn = filledInColumns[stack][column];
        inColumn = row == 0 ? filled[column] : inColumn | filled[column];
      }
    }
    triads[row] = claimFilled(triads[row], filledInRow);
  }
  // Every permutation passes through row 0, so clearing the flags there clears them everywhere.
  return permuteRows(triads);
}

/// Narrows one stack by its columns, and writes its cells back with fresh flags.
HWY_INLINE void narrowStack(const Group& nodes, std::size_t stack, const ThreeByThree& rowTriads,
                            const Three& filledInColumns, Survey& survey) {
  ThreeByThree cells;  // by column and row
  Three boundInRows;
  UNRIDDLE_UNROLLED
  for (std::size_t row = 0; row < 3; ++row) {
    boundInRows[row] = without(rowTriads[row][stack], besides(rowTriads[row], stack));
    UNRIDDLE_UNROLLED
    for (std::size_t column = 0; column < 3; ++column) {
      cells[column][row] = nodes.at(row, stack, column) & rowTriads[row][stack];
    }
  }
  const Three triads =
      permuteColumns(claimFilled({anyOf(cells[0]), anyOf(cells[1]), anyOf(cells[2])}, filledInColumns));
  survey.placeable &= anyOf(triads);

  UNRIDDLE_UNROLLED
  for (std::size_t column = 0; column < 3; ++column) {
    const Words boundInColumn = without(triads[column], besides(triads, column));
    Three flags;
    UNRIDDLE_UNROLLED
    for (std::size_t row = 0; row < 3; ++row) {
      const Words digits = keepBound(cells[column][row] & triads[column], boundInRows[row] & boundInColumn);
      const Words lessOne = digits - all(kOnes);
      survey.emptied |= lessOne;
      flags[row] = flagIfAny(digits & lessOne);
      nodes.set(row, stack, column, digits | flags[row]);
    }
    survey.openCounts += hn::ShiftRight<9>(sumOf(flags));
  }
}

HWY_INLINE Survey narrow(const Group& nodes) {
  ThreeByThree filledInColumns;
  const ThreeByThree rowTriads = narrowBands(nodes, filledInColumns);
  Survey survey{.placeable = all(kDigitBits), .emptied = all(0), .openCounts = all(0)};
  UNRIDDLE_UNROLLED
  for (std::size_t stack = 0; stack < 3; ++stack) {
    narrowStack(nodes, stack, rowTriads, filledInColumns[stack], survey);
  }
  return survey;
}

/// Which full grids have every digit in every house. A round fills cells side by side, so they may clash.
/// Inlined, it would make the round keep every cell that it writes for this rare use.
HWY_NOINLINE inline LaneSet obeysTheRules(Group nodes) {
  Words everywhere = all(kDigitBits);
  Three rows{all(0), all(0), all(0)};
  UNRIDDLE_UNROLLED
  for (std::size_t stack = 0; stack < 3; ++stack) {
    Three triads;
    UNRIDDLE_UNROLLED
    for (std::size_t column = 0; column < 3; ++column) {
      const Three cells{nodes.at(0, stack, column), nodes.at(1, stack, column), nodes.at(2, stack, column)};
      rows = {rows[0] | cells[0], rows[1] | cells[1], rows[2] | cells[2]};
      triads[column] = anyOf(cells);
      const Words wholeColumn = triads[column] | hn::ShiftRight<kFieldBits>(triads[column]) |
                                hn::ShiftRight<2 * kFieldBits>(triads[column]);
      everywhere &= wholeColumn | all(kDigitBits << kFieldBits);
    }
    everywhere &= anyOf(triads);
  }
  return lanesWhere((everywhere & rows[0] & rows[1] & rows[2]) == all(kDigitBits));
}

}  // namespace unriddle::sudoku::lanes::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
