#include "sudoku/rules/setting.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

#include "core/format.h"
#include "sudoku/rules/conventions.h"

namespace unriddle::sudoku::rules {
namespace {

constexpr std::array kSamuraiGridNames{"top left", "top right", "middle", "bottom left", "bottom right"};

}  // namespace

Setting::Setting(const Puzzle& puzzle)
    : puzzle_(&puzzle), regions_(regionsOf(puzzle)), flags_(puzzle.givens.cells.size()) {
  for (const Constraint& constraint : puzzle.rules.constraints) {
    if (const auto* pair = std::get_if<PairClue>(&constraint)) note(*pair);
    if (const auto* clue = std::get_if<CellClue>(&constraint);
        clue != nullptr && puzzle.hasCell(clue->cell)) {
      if (clue->kind == CellClue::Kind::Minimum) flags_[clue->cell] |= kMinimum;
      if (clue->kind == CellClue::Kind::Maximum) flags_[clue->cell] |= kMaximum;
    }
  }
  if (ratios_ == 0) ratios_ = only(2);
}

void Setting::note(const PairClue& clue) {
  const auto [first, second] = std::minmax(clue.first, clue.second);
  if (clue.kind == PairClue::Kind::Less || !puzzle_->hasCell(first)) return;
  if (clue.kind == PairClue::Kind::Ratio && clue.value >= 1) ratios_ |= only(std::min(clue.value, kMaxSize));
  const std::uint8_t flag = clue.kind == PairClue::Kind::Sum ? kXv : kDot;
  if (second == step(first, 0, 1)) flags_[first] |= flag;
  if (second == step(first, 1, 0)) flags_[first] |= 2 * flag;
}

bool Setting::hasOnEdge(int first, int second, std::uint8_t flag) const {
  if (first > second) std::swap(first, second);
  assert(second == step(first, 0, 1) || second == step(first, 1, 0));
  return (flags_[first] & (second == first + 1 ? flag : 2 * flag)) != 0;
}

bool Setting::hasClue(int cell, CellClue::Kind kind) const {
  return (flags_[cell] & (kind == CellClue::Kind::Minimum ? kMinimum : kMaximum)) != 0;
}

int Setting::step(int cell, int rows, int columns) const {
  const int row = shape().rowOf(cell) + rows;
  const int column = shape().columnOf(cell) + columns;
  if (column < 0 || column >= shape().size()) return -1;
  const int other = shape().cellAt(row, column);
  return puzzle_->hasCell(other) ? other : -1;
}

Cells Setting::neighboursOf(int cell) const {
  Cells neighbours{step(cell, -1, 0), step(cell, 0, -1), step(cell, 0, 1), step(cell, 1, 0)};
  std::erase(neighbours, -1);
  return neighbours;
}

Cells Setting::cellsOfRegion(int region) const {
  Cells cells;
  cells.reserve(digitCount());
  for (int cell = 0; cell < std::ssize(regions_); ++cell) {
    if (regions_[cell] == region) cells.push_back(cell);
  }
  return cells;
}

std::vector<House> Setting::basicHouses() const {
  const int size = digitCount();
  const int gridCount = puzzle_->rules.samurai ? std::ssize(kSamuraiCorners) : 1;
  std::vector<House> houses;
  houses.reserve(3 * gridCount * size);
  for (const House::Kind kind : {House::Kind::Row, House::Kind::Column}) {
    const int along = kind == House::Kind::Row ? 1 : shape().size();
    const int across = kind == House::Kind::Row ? shape().size() : 1;
    for (int line = 0; line < gridCount * size; ++line) {
      const auto [top, left] = kSamuraiCorners[line / size];
      const int first = shape().cellAt(top, left) + line % size * across;
      Cells cells(size);
      for (int place = 0; place < size; ++place) cells[place] = first + place * along;
      houses.push_back({.cells = std::move(cells), .kind = kind, .number = line});
    }
  }
  const House::Kind kind = puzzle_->rules.regions.empty() ? House::Kind::Box : House::Kind::Region;
  const int last = *std::max_element(regions_.begin(), regions_.end());
  for (int region = 0; region <= last; ++region) {
    Cells cells = cellsOfRegion(region);
    if (!cells.empty()) houses.push_back({.cells = std::move(cells), .kind = kind, .number = region});
  }
  return houses;
}

std::string nameOf(const House& house, const Puzzle& puzzle) {
  const Shape shape = puzzle.givens.shape;
  const int first = house.cells.front();
  if (house.kind == House::Kind::Extra) {
    const Constraint& constraint = puzzle.rules.constraints[house.origin];
    if (constraint == Constraint(GridRule{GridRule::Kind::Windoku})) {
      return "the window at " + cellName(shape, first);
    }
    if (constraint == Constraint(GridRule{GridRule::Kind::DisjointGroups})) {
      return "the disjoint group of " + cellName(shape, first);
    }
    return labelOf(constraint, puzzle);
  }
  constexpr std::array kKinds{"row", "column", "box", "region"};
  const char* kind = kKinds[static_cast<int>(house.kind)];
  if (!puzzle.rules.samurai) return format("{} {}", kind, house.number + 1);
  if (house.kind == House::Kind::Box) return "the box at " + cellName(shape, first);
  const int line = house.kind == House::Kind::Row ? shape.rowOf(first) : shape.columnOf(first);
  return format("{} {} in the {} grid", kind, line + 1, kSamuraiGridNames[house.number / 9]);
}

}  // namespace unriddle::sudoku::rules
