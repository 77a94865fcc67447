// What the readers and writers of variants share.

#include "sudoku/formats/variants/notations.h"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "core/format.h"
#include "unriddle/core/error.h"

namespace unriddle::sudoku::formats {
namespace {

/// Numbers the regions in the order of their first cells, so that equal layouts are equal lists.
void renumber(std::vector<int>& regions) {
  int number = 0;
  for (const std::vector<int>& cells : groupsOf(regions)) {
    for (const int cell : cells) regions[cell] = number;
    ++number;
  }
}

void takeRectanglesForBoxes(Puzzle& puzzle) {
  std::vector<int>& regions = puzzle.rules.regions;
  const int size = puzzle.givens.shape.size();
  const bool hasNone = std::count(regions.begin(), regions.end(), kNoRegion) == std::ssize(regions);
  if (hasNone && puzzle.givens.shape.boxRows == 1) regions.clear();
  for (int rows = 2; rows < size && !regions.empty(); ++rows) {
    const Shape shape{rows, size / rows};
    bool matches = shape.size() == size;
    for (int cell = 0; matches && cell < shape.cellCount(); ++cell)
      matches = regions[cell] == shape.boxOf(cell);
    if (!matches) continue;
    puzzle.givens.shape = shape;
    regions.clear();
  }
}

}  // namespace

Puzzle emptyPuzzle(std::int64_t size) {
  if (size < kMinSize || size > kMaxVariantSize) {
    throw InputError(format("found a grid of {0}x{0}; this format is read from 4x4 to 16x16", size));
  }
  return {.givens = Grid(*shapeOfVariant(static_cast<int>(size)))};
}

std::vector<std::vector<int>> groupsOf(std::span<const int> labels) {
  std::vector<std::vector<int>> groups;
  std::map<int, std::size_t> places;
  for (int cell = 0; cell < std::ssize(labels); ++cell) {
    if (labels[cell] < 0) continue;
    const auto [place, isNew] = places.try_emplace(labels[cell], groups.size());
    if (isNew) groups.emplace_back();
    groups[place->second].push_back(cell);
  }
  return groups;
}

std::vector<std::vector<int>> windowsOf(Shape shape) {
  std::vector<std::vector<int>> windows;
  const int side = shape.boxRows;
  for (int top = 1; side == shape.boxColumns && top + side < shape.size(); top += side + 1) {
    for (int left = 1; left + side < shape.size(); left += side + 1) {
      std::vector<int>& cells = windows.emplace_back();
      for (int place = 0; place < shape.size(); ++place)
        cells.push_back(shape.cellAt(top + place / side, left + place % side));
    }
  }
  return windows;
}

std::vector<std::vector<int>> disjointGroupsOf(Shape shape) {
  std::vector<int> places(shape.cellCount());
  for (int cell = 0; cell < shape.cellCount(); ++cell) {
    places[cell] =
        shape.rowOf(cell) % shape.boxRows * shape.boxColumns + shape.columnOf(cell) % shape.boxColumns;
  }
  return groupsOf(places);
}

void requireReadingOrder(const Arrow& arrow, const Puzzle& puzzle) {
  if (std::ranges::is_sorted(arrow.bulb)) return;
  throw InputError(
      format("the bulb at {} is not listed from left to right or downwards, so its number is in doubt",
             cellName(puzzle.givens.shape, arrow.bulb[0])));
}

bool areNeighbours(Shape shape, int first, int second) {
  return std::abs(shape.rowOf(first) - shape.rowOf(second)) +
             std::abs(shape.columnOf(first) - shape.columnOf(second)) ==
         1;
}

void addDiagonals(Puzzle& puzzle) {
  puzzle.rules.constraints.emplace_back(GridRule{GridRule::Kind::RisingDiagonal});
  puzzle.rules.constraints.emplace_back(GridRule{GridRule::Kind::FallingDiagonal});
}

bool hasRule(const Rules& rules, GridRule::Kind kind) {
  return std::ranges::find(rules.constraints, Constraint(GridRule{kind})) != rules.constraints.end();
}

bool hasDots(const Rules& rules) {
  return std::ranges::any_of(rules.constraints, [](const Constraint& constraint) {
    const auto* pair = std::get_if<PairClue>(&constraint);
    return pair != nullptr &&
           (pair->kind == PairClue::Kind::Difference || pair->kind == PairClue::Kind::Ratio);
  });
}

Digits digitsOfParity(CellClue::Kind parity, int digitCount) {
  constexpr Digits kOdd = 0x55555555;
  return (parity == CellClue::Kind::Odd ? kOdd : ~kOdd) & (only(digitCount + 1) - 1);
}

Entry entryOf(Puzzle puzzle) {
  renumber(puzzle.rules.regions);
  takeRectanglesForBoxes(puzzle);
  const Shape shape = puzzle.givens.shape;
  if (isClassic(puzzle) && shape != shapeOfSize(shape.size()) && shape.size() <= kMaxVariantSize)
    puzzle.rules.regions = regionsOf(puzzle);
  validate(puzzle);
  return {.board = Board{puzzle.givens, puzzle.givens}, .rules = std::move(puzzle.rules)};
}

}  // namespace unriddle::sudoku::formats
