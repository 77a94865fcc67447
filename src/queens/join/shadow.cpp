#include "queens/join/shadow.h"

#include <algorithm>
#include <cassert>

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

}  // namespace

ShadowLayout::ShadowLayout(int boardSize)
    : size(boardSize),
      topRows(size / 2),
      keyBits(keyBitsFor(size)),
      rising(2 * size - 1),
      falling(2 * size - 1),
      doublings(size % 2 == 1 ? 2 : 1) {
  std::vector<Crossing> crossings = crossingsBusiestFirst(*this);
  crossings.insert(crossings.begin(), {&single, 0});

  const int bits = static_cast<int>(crossings.size());
  fieldBits.resize(std::max(kFewestFields, (bits - keyBits + kMostFieldBits - 1) / kMostFieldBits));
  assert(fieldBits.size() <= kMostFields);
  for (int i = 0; i < bits; ++i) {
    if (i < keyBits) {
      *crossings[i].bit = Shadow{1} << (kKeyShift + keyBits - 1 - i);
    } else {
      const std::size_t field = (i - keyBits) % fieldBits.size();
      *crossings[i].bit = Shadow{1} << (8 * field + fieldBits[field]++);
    }
  }
}

Shadow ShadowLayout::shadowOf(int row, int column) const {
  const bool central = size % 2 == 1 && row == topRows && column == topRows;
  return rising[row + column] | falling[column - row + size - 1] | (central ? single : 0);
}

}  // namespace unriddle::queens
