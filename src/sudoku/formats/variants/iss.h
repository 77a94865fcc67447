// The constraint string of the Interactive Sudoku Solver (ISS): items `.Name~argument~argument`, in any
// order. These are the items that stand for one kind of rule each, for the reader and the writer alike. Those
// marked as ours are for rules that ISS has no name for; it refuses them.

#pragma once

#include <array>
#include <string_view>

#include "unriddle/sudoku/rules.h"

namespace unriddle::sudoku::formats::iss {

/// A row or a column is one character, from 1.
constexpr std::string_view kCoordinates = "0123456789abcdefghijkl";
/// In a layout of ours, a cell that is in no region.
constexpr char kNoLabel = '_';

template <class Kind>
struct Item {
  std::string_view name;
  Kind kind;
  /// For a line: whether its number comes before its cells. For a pair: the number that its name implies.
  int value = 0;
};

constexpr std::array<Item<GridRule::Kind>, 10> kGridItems{{
    {"Diagonal~1", GridRule::Kind::RisingDiagonal},
    {"Diagonal~-1", GridRule::Kind::FallingDiagonal},
    {"Windoku", GridRule::Kind::Windoku},
    {"DisjointSets", GridRule::Kind::DisjointGroups},
    {"AntiKnight", GridRule::Kind::AntiKnight},
    {"AntiKing", GridRule::Kind::AntiKing},
    {"AntiConsecutive", GridRule::Kind::NeverConsecutive},
    {"StrictXV", GridRule::Kind::AllXvGiven},
    {"StrictWhiteDots", GridRule::Kind::NonConsecutive},  // ours; with the next, it is StrictKropki
    {"StrictBlackDots", GridRule::Kind::AllRatiosGiven},  // ours
}};

constexpr std::array<Item<CellClue::Kind>, 5> kCellItems{{
    {"Indexing~R", CellClue::Kind::RowIndex},
    {"Indexing~C", CellClue::Kind::ColumnIndex},
    {"Indexing~B", CellClue::Kind::BoxIndex},  // ours, as are the next two
    {"Minimum", CellClue::Kind::Minimum},
    {"Maximum", CellClue::Kind::Maximum},
}};

/// Each marks every pair of neighbours among its cells.
constexpr std::array<Item<PairClue::Kind>, 5> kNeighbourItems{{
    {"WhiteDot", PairClue::Kind::Difference, 1},
    {"BlackDot", PairClue::Kind::Ratio, 2},
    {"X", PairClue::Kind::Sum, 10},
    {"V", PairClue::Kind::Sum, 5},
    {"GreaterThan", PairClue::Kind::Less},
}};

/// Ours: a number and any two cells.
constexpr std::array<Item<PairClue::Kind>, 4> kPairItems{{
    {"Difference", PairClue::Kind::Difference},
    {"Ratio", PairClue::Kind::Ratio},
    {"PairSum", PairClue::Kind::Sum},
    {"LessThan", PairClue::Kind::Less},
}};

constexpr std::array<Item<LineClue::Kind>, 13> kLineItems{{
    {"Thermo", LineClue::Kind::Thermometer},
    {"Palindrome", LineClue::Kind::Palindrome},
    {"Between", LineClue::Kind::Between},
    {"Lockout", LineClue::Kind::Lockout, 1},
    {"Renban", LineClue::Kind::Renban},
    {"Whisper", LineClue::Kind::Whispers, 1},
    {"Entropic", LineClue::Kind::Entropic},
    {"Modular", LineClue::Kind::Modular, 1},
    {"RegionSumLine", LineClue::Kind::RegionSum},
    {"Zipper", LineClue::Kind::Zipper},
    {"DoubleArrow", LineClue::Kind::DoubleArrow},
    {"SlowThermo", LineClue::Kind::SlowThermometer},  // ours, as is the next
    {"Nabner", LineClue::Kind::Nabner},
}};

constexpr std::array<Item<OutsideClue::Kind>, 2> kOutsideItems{{
    {"XSum", OutsideClue::Kind::XSum},
    {"Skyscraper", OutsideClue::Kind::Skyscraper},
}};

/// The diagonal that ISS starts at a cell of the border.
constexpr LittleKiller diagonalFrom(Shape shape, int cell) {
  if (shape.columnOf(cell) == 0) return {cell, 1, 1};
  if (shape.rowOf(cell) == 0) return {cell, 1, -1};
  return {cell, -1, shape.columnOf(cell) == shape.size() - 1 ? -1 : 1};
}

}  // namespace unriddle::sudoku::formats::iss
