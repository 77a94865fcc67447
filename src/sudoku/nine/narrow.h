// Constraint propagation on words, without a branch: the half of a round that treats one stack. Its other
// half, which applies the rule of triads.h to the rows, depends on where a kernel keeps the three stacks.

#pragma once

#include "sudoku/nine/fields.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::sudoku::nine::UNRIDDLE_ISA {

/// The digit of each filled cell, and no digit for an open one.
template <class V>
HWY_INLINE V filledDigits(V cells) {
  return cells & (all<V>(kDigitBits) + flagsAsOnes(cells));
}

/// Where `bound` has a digit, the cell keeps only that.
template <class V>
HWY_INLINE V keepBound(V cells, V bound) {
  const V lessOne = bound + all<V>(kDigitBits);
  return cells & (lessOne + flagsAsOnes(lessOne));
}

/// What a round finds out about the stacks that it has narrowed.
template <class V>
struct Survey {
  /// The digits that still have a place in every house.
  V placeable;
  /// A tenth bit is set if some cell has no candidate.
  V emptied;
  /// The open cells of each band.
  V openCounts;

  HWY_INLINE static Survey blank() { return {all<V>(kDigitBits), all<V>(0), all<V>(0)}; }

  [[nodiscard]] HWY_INLINE std::uint32_t alive() const {
    return bitsOf<V>((placeable | (emptied & all<V>(kOpenFlags))) == all<V>(kDigitBits));
  }
};

/// Narrows a stack to what its row triads keep, and then by its columns. Writes its cells back with fresh
/// flags.
template <class V, class Stack>
HWY_INLINE void narrowStack(Stack&& stack, const Three<V>& rowTriads, const Three<V>& filledInColumns,
                            Survey<V>& survey) {
  ThreeByThree<V> cells;  // by column and row
  Three<V> boundInRows;
  UNRIDDLE_UNROLLED
  for (std::size_t row = 0; row < 3; ++row) {
    boundInRows[row] = without(rowTriads[row], besides(rowTriads, row));
    UNRIDDLE_UNROLLED
    for (std::size_t column = 0; column < 3; ++column) {
      cells[column][row] = stack.at(row, column) & rowTriads[row];
    }
  }
  Three<V> triads = claimFilled({anyOf(cells[0]), anyOf(cells[1]), anyOf(cells[2])}, filledInColumns);
  triads = permute(triads, bandBelow<1>(triads), bandBelow<2>(triads));
  survey.placeable &= anyOf(triads);

  UNRIDDLE_UNROLLED
  for (std::size_t column = 0; column < 3; ++column) {
    const V boundInColumn = without(triads[column], besides(triads, column));
    Three<V> flags;
    UNRIDDLE_UNROLLED
    for (std::size_t row = 0; row < 3; ++row) {
      const V digits = keepBound(cells[column][row] & triads[column], boundInRows[row] & boundInColumn);
      const V lessOne = digits - all<V>(kOnes);
      survey.emptied |= lessOne;
      flags[row] = flagIfAny(digits & lessOne);
      stack.set(row, column, digits | flags[row]);
    }
    survey.openCounts += hn::ShiftRight<9>(sumOf(flags));
  }
}

}  // namespace unriddle::sudoku::nine::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
