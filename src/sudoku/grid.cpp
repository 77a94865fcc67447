#include "unriddle/sudoku/grid.h"

#include <algorithm>

#include "core/format.h"
#include "unriddle/core/cell.h"
#include "unriddle/core/error.h"

namespace unriddle::sudoku {

std::optional<Shape> shapeOfSize(int size) {
  if (size < kMinSize || size > kMaxSize) return std::nullopt;
  std::optional<Shape> squarest;
  for (int rows = 2; rows * rows <= size; ++rows) {
    if (size % rows == 0) squarest = Shape{rows, size / rows};
  }
  return squarest;
}

int Grid::filledCount() const {
  return shape.cellCount() - static_cast<int>(std::count(cells.begin(), cells.end(), 0));
}

std::string nameOf(Shape shape) { return format("{0}x{0}", shape.size()); }

void validate(Shape shape) {
  if (shape.boxRows >= 2 && shape.boxColumns >= 2 && shape.boxRows <= kMaxSize / shape.boxColumns) return;
  throw InputError(
      format("boxes of {}x{} make no Sudoku; each side needs 2 cells or more, and a box {} or fewer",
             shape.boxRows, shape.boxColumns, kMaxSize));
}

void validate(const Grid& grid) {
  const Shape shape = grid.shape;
  validate(shape);
  if (std::ssize(grid.cells) != shape.cellCount()) {
    throw InputError(
        format("found {} cells, a {} Sudoku needs {}", grid.cells.size(), nameOf(shape), shape.cellCount()));
  }
  if (const int highest = *std::max_element(grid.cells.begin(), grid.cells.end()); highest > shape.size()) {
    throw InputError(
        format("found the digit {}, a {} Sudoku has 1 to {}", highest, nameOf(shape), shape.size()));
  }
}

std::string toLine(const Grid& grid) {
  std::string line(grid.cells.size(), '.');
  std::transform(grid.cells.begin(), grid.cells.end(), line.begin(), symbolOf);
  return line;
}

std::string cellName(Shape shape, int cell) { return nameOf(Cell{shape.rowOf(cell), shape.columnOf(cell)}); }

}  // namespace unriddle::sudoku
