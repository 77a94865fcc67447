// Puzzles and disguises for the tests of grades, hints and the generator.

#pragma once

#include <algorithm>
#include <numeric>
#include <string_view>
#include <vector>

#include "unriddle/core/random.h"
#include "unriddle/sudoku/generate.h"

namespace unriddle::sudoku::people {

/// Needs an XY-wing.
inline constexpr std::string_view kWingPuzzle =
    "...4....9..27..4.14.6....5...7..1.2.1.4.9.6.3.3.6..7...5....3.82.8..31..7....4...";

inline Grid gridOf(std::string_view line, Shape shape = {}) {
  Grid grid(shape);
  for (std::size_t cell = 0; cell < grid.cells.size(); ++cell) {
    grid.cells[cell] = line[cell] == '.' ? 0 : line[cell] - '0';
  }
  return grid;
}

inline Board boardOf(const Grid& puzzle) { return {puzzle, puzzle, {}}; }

inline Grid turned(const Grid& grid) {
  const Shape shape = grid.shape;
  Grid result(Shape{shape.boxColumns, shape.boxRows});
  for (int cell = 0; cell < shape.cellCount(); ++cell) {
    result.cells[shape.cellAt(shape.columnOf(cell), shape.size() - 1 - shape.rowOf(cell))] = grid.cells[cell];
  }
  return result;
}

inline Grid mirrored(Grid grid) {
  const int size = grid.shape.size();
  for (auto row = grid.cells.begin(); row != grid.cells.end(); row += size) std::reverse(row, row + size);
  return grid;
}

/// Digit d becomes names[d - 1].
inline Grid relabelled(Grid grid, const std::vector<Digit>& names) {
  for (Digit& digit : grid.cells) digit = digit == 0 ? 0 : names[digit - 1];
  return grid;
}

/// A 9x9 puzzle with its digits, rows and columns in another order.
inline Grid shuffled(Grid grid, Random& random) {
  for (int side = 0; side < 2; ++side) {
    std::array bands{0, 1, 2};
    random.shuffle(bands);
    Grid moved = grid;
    for (int band = 0; band < 3; ++band) {
      std::array rows{0, 1, 2};
      random.shuffle(rows);
      for (int row = 0; row < 3; ++row) {
        std::copy_n(grid.cells.begin() + 9 * (3 * bands[band] + rows[row]), 9,
                    moved.cells.begin() + 9 * (3 * band + row));
      }
    }
    grid = turned(moved);
  }
  std::vector<Digit> names(9);
  std::iota(names.begin(), names.end(), 1);
  random.shuffle(names);
  return relabelled(grid, names);
}

}  // namespace unriddle::sudoku::people
