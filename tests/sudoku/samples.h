// Seeded puzzles, and a judge of solutions that shares no code with the solvers.

#pragma once

#include <numeric>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/core/random.h"
#include "unriddle/sudoku/read.h"

namespace unriddle::sudoku::samples {

constexpr std::string_view kUnique =
    ".1...76..3.21.9.........7....3..127.6..542..1.248..5....1.........3.61.5..57...3.";
constexpr std::string_view kTwoSolutions =
    ".....76..3.21.9.........7....3..127.6..542..1.248..5....1.........3.61.5..57...3.";

inline Grid gridOf(std::string_view text) { return readBoard(text).givens; }

/// The numbers below `groups` * `length`, shuffled so that each group stays together.
inline std::vector<int> shuffledInGroups(int groups, int length, Random& random) {
  std::vector<int> order(groups);
  std::vector<int> within(length);
  std::iota(order.begin(), order.end(), 0);
  std::iota(within.begin(), within.end(), 0);
  random.shuffle(order);
  std::vector<int> numbers;
  for (const int group : order) {
    random.shuffle(within);
    for (const int place : within) numbers.push_back(group * length + place);
  }
  return numbers;
}

/// A regular full grid, shuffled, in which each cell stays with this chance.
inline Grid randomPuzzle(Shape shape, double share, Random& random) {
  const std::vector<int> rows = shuffledInGroups(shape.boxColumns, shape.boxRows, random);
  const std::vector<int> columns = shuffledInGroups(shape.boxRows, shape.boxColumns, random);
  const std::vector<int> digits = shuffledInGroups(1, shape.size(), random);
  Grid grid(shape);
  for (int cell = 0; cell < shape.cellCount(); ++cell) {
    const int row = rows[shape.rowOf(cell)];
    const int offset = row % shape.boxRows * shape.boxColumns + row / shape.boxRows;
    if (random.chance(share))
      grid.cells[cell] = 1 + digits[(offset + columns[shape.columnOf(cell)]) % shape.size()];
  }
  return grid;
}

/// One in three has a cell overwritten, so that all verdicts turn up.
inline Grid anyPuzzle(Shape shape, double share, Random& random) {
  Grid grid = randomPuzzle(shape, share, random);
  if (random.below(3) == 0) grid.cells[random.below(shape.cellCount())] = random.between(1, shape.size());
  return grid;
}

inline bool solves(const Grid& solution, const Grid& puzzle) {
  const int size = puzzle.shape.size();
  const auto [boxRows, boxColumns] = puzzle.shape;
  std::vector<char> seen(static_cast<std::size_t>(3 * size * size));
  for (int cell = 0; cell < size * size; ++cell) {
    const int digit = solution.cells[cell];
    if (digit < 1 || digit > size || (puzzle.cells[cell] != 0 && puzzle.cells[cell] != digit)) return false;
    const int box = cell % size / boxColumns * boxColumns + cell / size / boxRows;
    for (const int house : {cell / size, size + cell % size, 2 * size + box}) {
      if (seen[house * size + digit - 1]++ != 0) return false;
    }
  }
  return true;
}

}  // namespace unriddle::sudoku::samples
