// Lays out the bits of a shadow, and states what the reflections in the main diagonals save.
//
// On an even board, reflecting in one main diagonal leaves its queen where it is and carries the queen of the
// other to the opposite half. So of the solutions with a queen on each, those with both in one half are as
// many as the rest: they count twice, and the rest are skipped. On an odd board the bands keep one in four of
// the solutions that leave the centre empty (see bands.h), so those count four times.

#include "queens/join/shadow.h"

#include <algorithm>

namespace unriddle::queens {
namespace {

/// A diagonal that crosses the line between the halves.
struct Crossing {
  Shadow* bit;
  int traffic;  ///< its cells in the top half times its cells in the bottom half
};

std::vector<Crossing> crossingsBusiestFirst(ShadowLayout& layout) {
  std::vector<Crossing> crossings;
  const int last = layout.size - 1;
  for (int sum = layout.topRows; sum < layout.topRows + last; ++sum) {
    const int traffic =
        (layout.topRows - std::max(0, sum - last)) * (std::min(sum, last) + 1 - layout.topRows);
    crossings.push_back({&layout.rising[sum], traffic});
    crossings.push_back({&layout.falling[2 * last - sum], traffic});
  }
  std::sort(crossings.begin(), crossings.end(),
            [](const Crossing& a, const Crossing& b) { return a.traffic > b.traffic; });
  return crossings;
}

/// Enough bits to leave some dozens of halves with each key.
int keyBitsFor(int size) { return std::clamp(size - 11, 2, 14); }

void weighEvenBoard(ShadowLayout& layout) {
  const unsigned mains = 3U << (layout.keyBits - 2);
  for (unsigned key = 0; key < 1U << layout.keyBits; ++key) {
    const unsigned taken = key & mains;
    layout.bottomRules.push_back({.clashes = static_cast<std::uint16_t>(taken != 0 ? key | mains : key),
                                  .doublings = static_cast<std::uint8_t>(taken == mains ? 1 : 0)});
  }
  layout.firstDoubledTop = mains;
}

void weighOddBoard(ShadowLayout& layout) {
  const Shadow centreKey = layout.centre >> kKeyShift;
  for (unsigned key = 0; key < 1U << layout.keyBits; ++key) {
    layout.bottomRules.push_back({.clashes = static_cast<std::uint16_t>(key),
                                  .doublings = static_cast<std::uint8_t>((key & centreKey) != 0 ? 0 : 2)});
  }
  layout.firstDoubledTop = 1U << layout.keyBits;
}

}  // namespace

ShadowLayout::ShadowLayout(int boardSize)
    : size(boardSize),
      topRows(size / 2),
      keyBits(keyBitsFor(size)),
      rising(2 * size - 1),
      falling(2 * size - 1) {
  std::vector<Crossing> crossings = crossingsBusiestFirst(*this);
  if (size % 2 == 1) crossings.insert(crossings.begin(), {&centre, 0});

  const int bits = static_cast<int>(crossings.size());
  fieldBits.resize(std::max(kFewestFields, (bits - keyBits + kMostFieldBits - 1) / kMostFieldBits));
  for (int i = 0; i < bits; ++i) {
    if (i < keyBits) {
      *crossings[i].bit = Shadow{1} << (kKeyShift + keyBits - 1 - i);
    } else {
      const std::size_t field = (i - keyBits) % fieldBits.size();
      *crossings[i].bit = Shadow{1} << (8 * field + fieldBits[field]++);
    }
  }
  size % 2 == 0 ? weighEvenBoard(*this) : weighOddBoard(*this);
}

Shadow ShadowLayout::shadowOf(int row, int column) const {
  const bool central = row == topRows && column == topRows;
  return rising[row + column] | falling[column - row + size - 1] | (central ? centre : 0);
}

}  // namespace unriddle::queens
