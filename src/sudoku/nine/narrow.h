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

/// The open flag of each cell with several digits. A cell with none sets a tenth bit of `emptied`.
template <class V>
HWY_INLINE V openFlagsOf(V digits, V& emptied) {
  const V lessOne = digits - all<V>(kOnes);
  emptied |= lessOne;
  return flagIfAny(digits & lessOne);
}

/// A bit for each lane in which every digit has a place in every house, and every cell a candidate.
template <class V>
HWY_INLINE std::uint32_t lanesAlive(V placeable, V emptied) {
  return bitsOf<V>((placeable | (emptied & all<V>(kOpenFlags))) == all<V>(kDigitBits));
}

/// Of three triads in a box, the digits that only this one has.
template <class V>
HWY_INLINE V boundTo(const Three<V>& triads, std::size_t line) {
  return without(triads[line], besides(triads, line));
}

/// A stack's cells, narrowed to what its row triads keep, and then by its columns.
template <class V>
class NarrowedStack {
 public:
  template <class Stack>
  HWY_INLINE NarrowedStack(const Stack& stack, const Three<V>& rowTriads)
      : boundToRows_{boundTo(rowTriads, 0), boundTo(rowTriads, 1), boundTo(rowTriads, 2)} {
    UNRIDDLE_UNROLLED
    for (std::size_t column = 0; column < 3; ++column) {
      UNRIDDLE_UNROLLED
      for (std::size_t row = 0; row < 3; ++row) cells_[column][row] = stack.at(row, column) & rowTriads[row];
      columns_[column] = anyOf(cells_[column]);
    }
  }

  HWY_INLINE void claimColumns(const Three<V>& filled) { columns_ = claimFilled(columns_, filled); }
  HWY_INLINE void permuteColumns() {
    columns_ = permute(columns_, bandBelow<1>(columns_), bandBelow<2>(columns_));
  }

  /// The digits that have some cell in the box, and those that have just one.
  [[nodiscard]] HWY_INLINE V placeable() const { return anyOf(columns_); }
  [[nodiscard]] HWY_INLINE V placed() const {
    return anyOf(boundToRows_) & hn::Or3(boundTo(columns_, 0), boundTo(columns_, 1), boundTo(columns_, 2));
  }

  /// The digit that has no other cell.
  [[nodiscard]] HWY_INLINE V boundAt(std::size_t row, std::size_t column) const {
    return boundToRows_[row] & boundTo(columns_, column);
  }
  /// The cell's candidates, without its flag.
  [[nodiscard]] HWY_INLINE V digitsAt(std::size_t row, std::size_t column) const {
    return keepBound(cells_[column][row] & columns_[column], boundAt(row, column));
  }

 private:
  Three<V> boundToRows_;
  /// By column and row.
  ThreeByThree<V> cells_;
  Three<V> columns_;
};

}  // namespace unriddle::sudoku::nine::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
