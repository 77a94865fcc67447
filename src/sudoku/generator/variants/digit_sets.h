// A killer's combinations, from a table.

#pragma once

#include <span>

#include "sudoku/techniques/bits.h"
#include "unriddle/sudoku/grid.h"

namespace unriddle::sudoku {

constexpr int sumOfDigits(Digits digits) {
  int sum = 0;
  for (const int digit : techniques::digitsIn(digits)) sum += digit;
  return sum;
}

/// The sets of digits up to `size`, at most 9, that are as large as this one and have its sum. It is among
/// them.
std::span<const Digits> setsLike(Digits digits, int size);

}  // namespace unriddle::sudoku
