// What the readers and writers of variants share.

#include "sudoku/formats/variants/notations.h"

#include <algorithm>

#include "core/format.h"
#include "sudoku/cells.h"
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

void requireReadingOrder(const Arrow& arrow, const Puzzle& puzzle) {
  if (std::ranges::is_sorted(arrow.bulb)) return;
  throw InputError(
      format("the bulb at {} is not listed from left to right or downwards, so its number is in doubt",
             cellName(puzzle.givens.shape, arrow.bulb[0])));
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
