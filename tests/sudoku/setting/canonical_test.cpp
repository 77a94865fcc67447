#include "unriddle/sudoku/canonical.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

#include "sudoku/people/puzzles.h"

namespace unriddle::sudoku::people {
namespace {

/// Every order of `size` lines that keeps groups of `width` together.
std::vector<std::vector<int>> lineOrdersOf(int size, int width) {
  std::vector<int> order(size);
  std::iota(order.begin(), order.end(), 0);
  std::vector<std::vector<int>> orders;
  do {
    bool together = true;
    for (int place = 0; place < size; ++place)
      together = together && order[place] / width == order[place - place % width] / width;
    if (together) orders.push_back(order);
  } while (std::next_permutation(order.begin(), order.end()));
  return orders;
}

/// Tries every copy.
class BruteMinlex {
 public:
  explicit BruteMinlex(Shape shape)
      : rows_(lineOrdersOf(shape.size(), shape.boxRows)),
        columns_(lineOrdersOf(shape.size(), shape.boxColumns)) {}

  [[nodiscard]] Grid of(const Grid& puzzle) const {
    Grid best(puzzle.shape);
    std::fill(best.cells.begin(), best.cells.end(), kMaxSize + 1);
    std::vector<Grid> sides{puzzle};
    if (puzzle.shape.boxRows == puzzle.shape.boxColumns) sides.push_back(mirrored(turned(puzzle)));
    for (const Grid& side : sides) {
      for (const std::vector<int>& rows : rows_) {
        for (const std::vector<int>& columns : columns_)
          keepIfSmaller(side.cells.data(), rows.data(), columns.data(), puzzle.shape.size(),
                        best.cells.data());
      }
    }
    return best;
  }

 private:
  static void keepIfSmaller(const Digit* cells, const int* rows, const int* columns, int size, Digit* best) {
    Digit names[10] = {};
    Digit named = 0;
    bool smaller = false;
    for (int cell = 0; cell < size * size; ++cell) {
      const Digit digit = cells[rows[cell / size] * size + columns[cell % size]];
      if (digit != 0 && names[digit] == 0) names[digit] = ++named;
      if (!smaller && names[digit] > best[cell]) return;
      smaller = smaller || names[digit] < best[cell];
      best[cell] = names[digit];
    }
  }

  std::vector<std::vector<int>> rows_;
  std::vector<std::vector<int>> columns_;
};

/// From empty to full, with whole lines left empty at times, and at times with digits that clash.
Grid randomPartOfGrid(Shape shape, double share, Random& random) {
  Grid grid = generate({.shape = shape, .band = Band::Easy, .seed = random.next()}).at(0).solution;
  const int emptyRows = random.below(3) == 0 ? random.below(shape.size()) : 0;
  const bool clashes = random.below(4) == 0;
  for (int cell = 0; cell < shape.cellCount(); ++cell) {
    if (clashes) grid.cells[cell] = random.between(1, 3);
    if (!random.chance(share) || shape.rowOf(cell) >= shape.size() - emptyRows) grid.cells[cell] = 0;
  }
  return grid;
}

TEST(Canonical, IsTheSmallestOfAllCopies) {
  Random random(41);
  for (const auto& [shape, number] : {std::pair(Shape{2, 2}, 200), {{2, 3}, 40}, {{3, 2}, 20}, {{3, 3}, 3}}) {
    const BruteMinlex brute(shape);
    for (int index = 0; index < number; ++index) {
      const Grid grid = randomPartOfGrid(shape, static_cast<double>(index) / (number - 1), random);
      EXPECT_EQ(toLine(canonical(grid).value()), toLine(brute.of(grid))) << toLine(grid);
    }
  }
}

TEST(Canonical, IsTheSameForEveryDisguise) {
  Random random(42);
  for (const Generated& each : generate({.seed = 42, .number = 200})) {
    const Grid form = canonical(each.puzzle).value();
    EXPECT_EQ(canonical(shuffled(each.puzzle, random)), form);
    EXPECT_EQ(canonical(form), form);
  }
  const Generated large = generate({.shape = {4, 4}, .band = Band::Easy}).at(0);
  EXPECT_EQ(canonical(turned(large.puzzle)).value(), canonical(large.puzzle).value());
}

/// Very many arrangements of this grid tie to the last row.
TEST(Canonical, KnowsTheMostSymmetricGrid) {
  const Grid first =
      gridOf("123456789456789123789123456231564897564897231897231564312645978645978312978312645");
  Random random(43);
  EXPECT_EQ(canonical(shuffled(first, random)), first);
}

TEST(Canonical, StopsInTimeOnAFullLargeGrid) {
  const Grid full = generate({.shape = {5, 5}, .band = Band::Easy}).at(0).solution;
  EXPECT_EQ(canonical(full, Context().withTimeout(0.02)), std::nullopt);
  EXPECT_EQ(canonical(Grid(full.shape)), Grid(full.shape));
}

}  // namespace
}  // namespace unriddle::sudoku::people
