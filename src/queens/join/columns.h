// Sets of columns as bit masks: choosing, mirroring and spreading them.

#pragma once

#include <cstdint>

namespace unriddle::queens {

/// A set of columns, with bit 0 for the leftmost.
using Columns = std::uint32_t;

constexpr Columns allColumns(int size) { return (Columns{1} << size) - 1; }

constexpr Columns lowestOf(Columns columns) { return columns & -columns; }

/// The same columns counted from the right.
constexpr Columns mirrored(Columns columns, int size) {
  columns = (columns >> 1 & 0x55555555U) | (columns & 0x55555555U) << 1;
  columns = (columns >> 2 & 0x33333333U) | (columns & 0x33333333U) << 2;
  columns = (columns >> 4 & 0x0F0F0F0FU) | (columns & 0x0F0F0F0FU) << 4;
  return __builtin_bswap32(columns) >> (32 - size);
}

/// The i-th of the `available` columns, for each i in `choice`.
constexpr Columns spreadOver(Columns choice, Columns available) {
  Columns chosen = 0;
  for (; choice != 0; choice >>= 1, available &= available - 1) chosen |= (choice & 1) * lowestOf(available);
  return chosen;
}

/// The ways to choose `count` of `size` columns.
constexpr std::uint64_t choices(int size, int count) {
  std::uint64_t ways = 1;
  for (int i = 0; i < count; ++i) ways = ways * (size - i) / (i + 1);
  return ways;
}

/// Visits each way to choose `count` of the first `size` columns, in colexicographic (numeric) order.
template <typename Visit>
constexpr void forEachChoice(int size, int count, Visit visit) {
  for (Columns choice = allColumns(count); choice <= allColumns(size);) {
    visit(choice);
    if (choice == 0) return;
    const Columns carried = choice + lowestOf(choice);
    choice = carried | (choice ^ carried) >> 2 >> __builtin_ctz(choice);
  }
}

}  // namespace unriddle::queens
