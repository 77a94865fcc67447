// Rules over the whole grid: further houses, chess moves, and the negative constraints on neighbours.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "sudoku/rules/kinds.h"

namespace unriddle::sudoku::rules {
namespace {

using GridKind = GridRule::Kind;

using Offset = std::pair<int, int>;

/// The steps, in rows and columns, to the later cells that the rule ties to a cell.
std::span<const Offset> offsetsOf(GridKind kind) {
  static constexpr std::array<Offset, 4> kKnight{{{1, -2}, {1, 2}, {2, -1}, {2, 1}}};
  static constexpr std::array<Offset, 2> kCorners{{{1, -1}, {1, 1}}};
  static constexpr std::array<Offset, 2> kEdges{{{0, 1}, {1, 0}}};
  if (kind == GridKind::AntiKnight) return kKnight;
  if (kind == GridKind::AntiKing) return kCorners;
  if (kind >= GridKind::NonConsecutive) return kEdges;
  return {};
}

bool isExempt(GridKind kind, const Setting& setting, int first, int second) {
  if (kind == GridKind::NonConsecutive || kind == GridKind::AllRatiosGiven)
    return setting.hasDot(first, second);
  return kind == GridKind::AllXvGiven && setting.hasXv(first, second);
}

bool mayMeet(GridKind kind, const Setting& setting, int first, int second) {
  const auto [low, high] = std::minmax(first, second);
  switch (kind) {
    case GridKind::NonConsecutive:
    case GridKind::NeverConsecutive:
      return high - low != 1;
    case GridKind::AllRatiosGiven:
      return high % low != 0 || (setting.ratios() & only(high / low)) == 0;
    case GridKind::AllXvGiven:
      return low + high != 5 && low + high != 10;
    default:
      return low != high;
  }
}

}  // namespace

void validate(const GridRule& rule, const Setting& setting) {
  const Shape shape = setting.shape();
  require(!setting.puzzle().rules.samurai, "does not apply to a samurai");
  if (rule.kind == GridKind::Windoku) {
    require(shape.boxRows == shape.boxColumns, "needs a grid of 4x4, 9x9 or 16x16");
  }
  for (int cell = 0; rule.kind == GridKind::DisjointGroups && cell < shape.cellCount(); ++cell) {
    require(setting.regionOf(cell) == shape.boxOf(cell), "needs regular boxes");
  }
}

Words wordsOf(const GridRule& rule, const Puzzle& /*puzzle*/) {
  switch (rule.kind) {
    case GridKind::RisingDiagonal:
      return {"diagonal", "the rising diagonal", "Digits do not repeat on a marked diagonal."};
    case GridKind::FallingDiagonal:
      return {"diagonal", "the falling diagonal", "Digits do not repeat on a marked diagonal."};
    case GridKind::Windoku:
      return {"windoku", "the windoku rule", "Digits do not repeat in a shaded window."};
    case GridKind::DisjointGroups:
      return {"disjoint-groups", "the disjoint groups rule",
              "Cells at the same place within their boxes hold different digits."};
    case GridKind::AntiKnight:
      return {"anti-knight", "the anti-knight rule", "Cells a knight's move apart hold different digits."};
    case GridKind::AntiKing:
      return {"anti-king", "the anti-king rule", "Cells that touch at a corner hold different digits."};
    case GridKind::NonConsecutive:
      return {"non-consecutive", "the non-consecutive rule",
              "Cells that share an edge do not hold consecutive digits, unless a dot joins them."};
    case GridKind::NeverConsecutive:
      return {"non-consecutive", "the non-consecutive rule",
              "Cells that share an edge never hold consecutive digits."};
    case GridKind::AllRatiosGiven:
      return {"negative-ratio", "the rule that all black dots are given",
              "Cells that share an edge with no dot are not in the ratio of a black dot, usually 1 to 2."};
    case GridKind::AllXvGiven:
      return {"negative-xv", "the rule that every X and V is given",
              "Cells that share an edge with no X or V add up to neither 10 nor 5."};
  }
  return {};
}

Cells cellsUnder(const GridRule& rule, const Puzzle& puzzle) {
  Cells cells;
  if (rule.kind == GridKind::DisjointGroups) return cells;
  for (const Cells& house : furtherHousesOf(rule.kind, puzzle.givens.shape)) {
    cells.insert(cells.end(), house.begin(), house.end());
  }
  return cells;
}

bool breaks(const GridRule& rule, const Setting& setting, Filling digits, int cell) {
  if (digits[cell] == 0) return false;
  for (const Cells& house : furtherHousesOf(rule.kind, setting.shape())) {
    const auto repeats = [&](int other) { return other != cell && digits[other] == digits[cell]; };
    if (std::count(house.begin(), house.end(), cell) != 0 &&
        std::any_of(house.begin(), house.end(), repeats)) {
      return true;
    }
  }
  for (const auto& [rows, columns] : offsetsOf(rule.kind)) {
    for (const int other : {setting.step(cell, rows, columns), setting.step(cell, -rows, -columns)}) {
      if (other < 0 || digits[other] == 0 || isExempt(rule.kind, setting, cell, other)) continue;
      if (!mayMeet(rule.kind, setting, digits[cell], digits[other])) return true;
    }
  }
  return false;
}

void compile(const GridRule& rule, const Setting& setting, ModelBuilder& model) {
  for (const Cells& house : furtherHousesOf(rule.kind, setting.shape())) model.allDifferent(house);
  const bool onlyDiffer = rule.kind < GridKind::NonConsecutive;
  const int relation = onlyDiffer ? 0 : model.relation([&](int first, int second) {
    return mayMeet(rule.kind, setting, first, second);
  });
  for (const auto& [rows, columns] : offsetsOf(rule.kind)) {
    for (int cell = 0; cell < setting.shape().cellCount(); ++cell) {
      const int other = setting.step(cell, rows, columns);
      if (other < 0 || isExempt(rule.kind, setting, cell, other)) continue;
      onlyDiffer ? model.unequal(cell, other) : model.pair(cell, other, relation);
    }
  }
}

/// The others have no sign in the grid.
void draw(const GridRule& rule, const Setting& setting, Layers& layers) {
  const Cells cells = cellsUnder(rule, setting.puzzle());
  if (rule.kind == GridKind::Windoku) {
    for (const int cell : cells) layers.shade(cell, scene::kLightGrey);
  } else if (!cells.empty()) {
    const scene::Point toCorner = scene::Point{0.5, rule.kind == GridKind::RisingDiagonal ? -0.5 : 0.5};
    layers.lines.line(layers.within(cells.front(), toCorner * -1), layers.within(cells.back(), toCorner),
                      layers.pen(0.045, scene::tint(scene::kBlue, 0.5)));
  }
}

}  // namespace unriddle::sudoku::rules
