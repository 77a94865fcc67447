// Classic grids. Up to 9x9 by randomised backtracking: cells are filled in reading order with random digits,
// going back at a dead end. Larger grids would stall that way, so they start from a regular pattern and make
// many Latin trades: two lines through the same boxes exchange a set of digits, which leaves every house
// whole.

#include "sudoku/generator/fill.h"

#include <array>
#include <cassert>
#include <numeric>
#include <utility>

namespace unriddle::sudoku {
namespace {

constexpr int kLargestBacktracked = 9;

void fillByBacktracking(Grid& grid, const Houses& houses, Random& random) {
  assert(grid.shape.size() <= kLargestBacktracked);
  std::array<Digits, 3 * std::size_t{kLargestBacktracked}> used{};
  std::array<Digits, std::size_t{kLargestBacktracked} * kLargestBacktracked> untried{};
  const auto toggle = [&](int cell) {
    for (const int house : houses.housesOf(cell)) used[house] ^= only(grid.cells[cell]);
  };
  const Digits all = grid.shape.allDigits();
  const int cellCount = grid.shape.cellCount();
  for (int cell = 0; cell < cellCount; ++cell) {
    const auto [row, column, box] = houses.housesOf(cell);
    untried[cell] = all & ~(used[row] | used[column] | used[box]);
    while (untried[cell] == 0) toggle(--cell);
    const int digit = randomDigitOf(untried[cell], random);
    untried[cell] &= ~only(digit);
    grid.cells[cell] = static_cast<Digit>(digit);
    toggle(cell);
  }
}

/// Exchanges the lines' digits at `place`, and then wherever that has doubled one, until none is double.
void trade(Grid& grid, std::span<const std::uint16_t> one, std::span<const std::uint16_t> other,
           std::size_t place) {
  const Digit lost = grid.cells[one[place]];
  for (;;) {
    std::swap(grid.cells[one[place]], grid.cells[other[place]]);
    const Digit gained = grid.cells[one[place]];
    if (gained == lost) return;
    do {
      place = (place + 1) % one.size();
    } while (grid.cells[one[place]] != gained);
  }
}

void fillByTrading(Grid& grid, const Houses& houses, Random& random) {
  constexpr int kTradesPerCell = 10;
  const Shape shape = grid.shape;
  const int size = shape.size();
  std::vector<Digit> digits(size);
  std::iota(digits.begin(), digits.end(), 1);
  random.shuffle(digits);
  for (int cell = 0; cell < shape.cellCount(); ++cell) {
    const int row = shape.rowOf(cell);
    grid.cells[cell] =
        digits[(row % shape.boxRows * shape.boxColumns + row / shape.boxRows + shape.columnOf(cell)) % size];
  }
  for (int left = kTradesPerCell * shape.cellCount(); left > 0; --left) {
    const bool rows = left % 2 == 0;
    const int width = rows ? shape.boxRows : shape.boxColumns;
    const int line = random.below(size);
    const int neighbour = line - line % width + (line + 1 + random.below(width - 1)) % width;
    const int firstHouse = rows ? 0 : size;
    trade(grid, houses.cellsOf(firstHouse + line), houses.cellsOf(firstHouse + neighbour),
          random.below(size));
  }
}

}  // namespace

Grid randomSolution(const Houses& houses, Random& random) {
  Grid grid(houses.shape());
  if (grid.shape.size() <= kLargestBacktracked) {
    fillByBacktracking(grid, houses, random);
  } else {
    fillByTrading(grid, houses, random);
  }
  return grid;
}

}  // namespace unriddle::sudoku
