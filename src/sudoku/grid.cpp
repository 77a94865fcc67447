#include "unriddle/sudoku/grid.h"

#include <algorithm>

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

std::string toLine(const Grid& grid) {
  std::string line(grid.cells.size(), '.');
  std::transform(grid.cells.begin(), grid.cells.end(), line.begin(), symbolOf);
  return line;
}

std::string cellName(Shape shape, int cell) {
  return 'r' + std::to_string(shape.rowOf(cell) + 1) + 'c' + std::to_string(shape.columnOf(cell) + 1);
}

}  // namespace unriddle::sudoku
