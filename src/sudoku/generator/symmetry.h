// The dihedral group of the square, which is the eight turns and reflections of a grid: for symmetric
// patterns, and for telling that one puzzle is another in disguise.

#pragma once

#include <utility>
#include <vector>

#include "unriddle/sudoku/generate.h"

namespace unriddle::sudoku {

/// A motion is any combination of these.
inline constexpr int kMirror = 1;
inline constexpr int kFlip = 2;
inline constexpr int kTranspose = 4;
inline constexpr int kMotionCount = 8;

/// The cell to which the motion takes this one.
constexpr int moved(int size, int row, int column, int motion) {
  if ((motion & kTranspose) != 0) std::swap(row, column);
  if ((motion & kMirror) != 0) column = size - 1 - column;
  if ((motion & kFlip) != 0) row = size - 1 - row;
  return row * size + column;
}

/// Cells that a symmetry maps onto each other; they are given or empty together. There are 1, 2, 4 or 8.
using Orbit = std::vector<int>;

std::vector<Orbit> orbitsOf(Shape shape, Symmetry symmetry);

/// Where a motion takes each cell.
using CellMap = std::vector<int>;

/// One for every motion of the symmetry; the first leaves each cell in its place.
std::vector<CellMap> cellMapsOf(Shape shape, Symmetry symmetry);

}  // namespace unriddle::sudoku
