// Where cells and pencil marks stand in a Sudoku's scene.

#pragma once

#include <algorithm>

#include "unriddle/scene/scene.h"
#include "unriddle/sudoku/grid.h"

namespace unriddle::sudoku {

struct Geometry {
  Shape shape;
  /// Marks stand in a cell as cells stand in a box of this shape.
  Shape marks;
  double cellSize = 0;
  /// The top left corner of the first cell.
  scene::Point origin;
  /// The share of a cell's width that its marks take; less where cages need the rim.
  double markShare = 0.88;
  /// How far the marks stand below the middle, in cells, to clear a cage's sum.
  double markDrop = 0;

  /// Rows and columns off the grid are allowed, for the clues outside.
  [[nodiscard]] scene::Box boxAt(int row, int column) const {
    return {origin.x + column * cellSize, origin.y + row * cellSize, cellSize, cellSize};
  }
  [[nodiscard]] scene::Box boxOf(int cell) const { return boxAt(shape.rowOf(cell), shape.columnOf(cell)); }
  [[nodiscard]] scene::Point centreOf(int cell) const { return boxOf(cell).centre(); }

  [[nodiscard]] double markPitch() const {
    return markShare * cellSize / std::max(marks.boxRows, marks.boxColumns);
  }

  [[nodiscard]] scene::Point centreOfMark(int cell, int digit) const {
    const int row = (digit - 1) / marks.boxColumns;
    const int column = (digit - 1) % marks.boxColumns;
    const scene::Point offset{column - (marks.boxColumns - 1) / 2.0, row - (marks.boxRows - 1) / 2.0};
    return centreOf(cell) + offset * markPitch() + scene::Point{0, markDrop * cellSize};
  }
};

}  // namespace unriddle::sudoku
