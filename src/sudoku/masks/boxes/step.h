// The vector search's view of a grid. A plane holds the same cell of every box, a box to a lane. The cells of
// a box are then different vectors, and so are those of a segment, which is the part of a line within one
// box.

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/dispatch.h"
#include "unriddle/sudoku/grid.h"

namespace unriddle::sudoku::boxes {

constexpr int kPlaneSize = 16;
constexpr int kSlots = kPlaneSize * kPlaneSize;

/// Every grid is laid out as if it had one of these boxes, turned if need be.
constexpr Shape kSquare{4, 4};
constexpr Shape kFlat{2, 8};

constexpr bool fitsInto(Shape frame, Shape shape) {
  return std::min(shape.boxRows, shape.boxColumns) <= frame.boxRows &&
         std::max(shape.boxRows, shape.boxColumns) <= frame.boxColumns;
}
constexpr bool fits(Shape shape) { return fitsInto(kSquare, shape) || fitsInto(kFlat, shape); }
constexpr Shape frameOf(Shape shape) { return fitsInto(kSquare, shape) ? kSquare : kFlat; }

/// It is the sum of a term for the row and one for the column.
constexpr int slotOf(Shape shape, int row, int column) {
  if (shape.boxRows > shape.boxColumns) return slotOf({shape.boxColumns, shape.boxRows}, column, row);
  const Shape frame = frameOf(shape);
  const int plane = row % shape.boxRows * frame.boxColumns + column % shape.boxColumns;
  const int lane = row / shape.boxRows * frame.boxRows + column / shape.boxColumns;
  return plane * kPlaneSize + lane;
}

/// A number for each cell. Slots that a smaller grid does not use hold no candidates.
struct alignas(kPlaneSize * sizeof(std::uint16_t)) Slots : std::array<std::uint16_t, kSlots> {};

/// What all nodes of a search share.
struct Scratch {
  /// How often each cell has run out of candidates of late.
  Slots weights{};
  /// Every digit, in the slots that are used.
  Slots full{};
  Shape frame;
  std::uint32_t failures = 0;
};

constexpr int kFailed = -1;
constexpr int kSolved = -2;

/// Propagates the node. Returns one of the two above, or else the slot to guess in.
UNRIDDLE_DECLARE_KERNEL(int advance(Slots& node, Scratch& scratch))

}  // namespace unriddle::sudoku::boxes
