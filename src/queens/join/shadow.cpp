#include "queens/join/shadow.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace unriddle::queens {

/// The busiest diagonals get the highest bits of the fields. The matcher often rules them out, and the
/// entries of its tables that are still used then lie close together.
ShadowLayout::ShadowLayout(int boardSize)
    : size(boardSize),
      topRows(size / 2),
      rising(2 * size - 1),
      falling(2 * size - 1),
      weight(size % 2 == 1 ? 4 : 2) {
  const int gaps = size - 1;
  while (kFieldShapes.at(shape).perWord * kFieldShapes.at(shape).mostBits < gaps) ++shape;
  const FieldShape& fields = kFieldShapes[shape];

  std::vector<int> quietestFirst(gaps);
  std::iota(quietestFirst.begin(), quietestFirst.end(), 0);
  std::ranges::sort(quietestFirst, {},
                    [&](int gap) { return std::pair(std::min(gap, gaps - 1 - gap), gap); });
  for (int place = 0; place < gaps; ++place) {
    const int gap = quietestFirst[place];
    const int bit = fields.start(place % fields.perWord) + place / fields.perWord;
    const Crossing crossing = crossingAbove(topRows, gap, size);
    rising[crossing.rising] = Shadow{1} << bit;
    falling[crossing.falling] = Shadow{1} << (bit + 32);
    traffic[bit] = std::min(topRows, gaps - gap) * std::min(size - topRows, gap + 1);
    traffic[bit + 32] = std::min(topRows, gap + 1) * std::min(size - topRows, gaps - gap);
  }
}

Shadow ShadowLayout::shadowOf(int row, int column) const {
  const bool central = size % 2 == 1 && row == topRows && column == topRows;
  return rising[row + column] | falling[column - row + size - 1] | (central ? kSingle : 0);
}

}  // namespace unriddle::queens
