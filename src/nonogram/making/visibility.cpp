#include "nonogram/making/visibility.h"

#include <algorithm>
#include <array>

#include "unriddle/core/cell.h"

namespace unriddle::nonogram {

int visibilityOf(const Picture& picture, Repaint repaint) {
  // Clockwise from the cell above, so that the even ones share a side with the middle.
  constexpr std::array<Cell, 8> kAround{
      {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};
  std::array<Colour, 8> ring{};
  for (std::size_t step = 0; step < ring.size(); ++step) {
    const int row = (repaint.cell / picture.width()) + kAround[step].row;
    const int column = (repaint.cell % picture.width()) + kAround[step].column;
    const bool inside = row >= 0 && row < picture.height() && column >= 0 && column < picture.width();
    ring[step] = inside ? picture.at(row, column) : kBlank;
  }
  // Ink that meets at a corner is joined, so the groups are counted from the sides (Yokoi's number).
  int groups = 0;
  for (std::size_t side = 0; side < ring.size(); side += 2) {
    groups += ring[side] == kBlank && (ring[side + 1] != kBlank || ring[(side + 2) % 8] != kBlank) ? 1 : 0;
  }
  const auto alike = static_cast<int>(std::count(ring.begin(), ring.end(), repaint.colour));
  const int standsOut = std::max(0, 5 - alike);
  const bool sameShape = groups == 1 || (repaint.colour != kBlank && picture.cells()[repaint.cell] != kBlank);
  if (sameShape) return standsOut;
  const bool joins = repaint.colour != kBlank && groups > 0;
  return joins ? standsOut + 4 : kMostVisible;
}

}  // namespace unriddle::nonogram
