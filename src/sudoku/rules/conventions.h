// What goes without saying in a rule: where it lies on the grid, and which number it has. The rules' own
// files, the formats and the generator must agree on that.

#pragma once

#include <array>
#include <utility>
#include <vector>

#include "unriddle/core/cell.h"
#include "unriddle/sudoku/rules.h"

namespace unriddle::sudoku {

/// The top left cells of a samurai's grids, in reading order.
inline constexpr std::array<Cell, 5> kSamuraiCorners{{{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}}};

/// Where a cell of the 9x9 with that corner lies on a samurai's canvas.
constexpr int onSamuraiCanvas(Cell corner, int cell) {
  return kSamuraiShape.cellAt(corner.row + Shape{}.rowOf(cell), corner.column + Shape{}.columnOf(cell));
}

/// A diagonal, the windows or the disjoint groups; none for another kind.
std::vector<std::vector<int>> furtherHousesOf(GridRule::Kind kind, Shape shape);

/// Where a clue stands beside the grid: its row and column, of which one or both are -1 or n.
using OutsidePlace = std::pair<int, int>;
OutsidePlace placeOf(const LittleKiller& clue, Shape shape);
OutsidePlace placeOf(const OutsideClue& clue, Shape shape);

/// The odd digits of a grid, or the even ones.
constexpr Digits digitsOfParity(CellClue::Kind parity, int digitCount) {
  constexpr Digits kOdd = 0x55555555;
  return (parity == CellClue::Kind::Odd ? kOdd : ~kOdd) & (only(digitCount + 1) - 1);
}

/// The number of a line that is drawn without one, on a grid of this size; 0 for a kind that takes none.
constexpr int usualValueOf(LineClue::Kind kind, int size) {
  if (kind == LineClue::Kind::Whispers) return (size + 1) / 2;
  if (kind == LineClue::Kind::Lockout) return size / 2;
  return kind == LineClue::Kind::Modular ? 3 : 0;
}

/// The same for a dot.
constexpr int usualValueOf(PairClue::Kind kind) { return kind == PairClue::Kind::Ratio ? 2 : 1; }

}  // namespace unriddle::sudoku
