// Ranges of digits as sets.

#pragma once

#include <algorithm>
#include <bit>

#include "unriddle/sudoku/grid.h"

namespace unriddle::sudoku::rules {

constexpr int highestDigit(Digits digits) { return static_cast<int>(std::bit_width(digits)); }

/// Either end may lie beyond the digits that exist.
constexpr Digits digitsFromTo(int low, int high) {
  const auto upTo = [](int digit) { return (Digits{1} << std::clamp(digit, 0, kMaxSize)) - 1; };
  return upTo(high) & ~upTo(low - 1);
}

/// The digits that are larger than some of these.
constexpr Digits aboveLowest(Digits digits) { return digits ^ -digits; }

/// The digits that are smaller than some of these.
constexpr Digits belowHighest(Digits digits) { return digits == 0 ? 0 : std::bit_floor(digits) - 1; }

}  // namespace unriddle::sudoku::rules
