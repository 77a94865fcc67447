// f-puzzles JSON: one object with a `size`, a `grid` of cell objects, and a key for each kind of rule. These
// are the keys that stand for one kind each, for the reader and the writer alike.

#pragma once

#include <array>
#include <string_view>

#include "unriddle/sudoku/rules.h"

namespace unriddle::sudoku::formats::fpuzzles {

template <class Kind>
struct Key {
  std::string_view name;
  Kind kind;
  /// User scripts added some keys, which neither the editor nor SudokuPad draws. A writer adds a drawing in
  /// this colour, which names its rule so that readers know it for a repetition.
  std::string_view drawnAs = {};
  std::string_view colour = {};
};

constexpr std::array<Key<GridRule::Kind>, 6> kFlags{{
    {"diagonal+", GridRule::Kind::RisingDiagonal},
    {"diagonal-", GridRule::Kind::FallingDiagonal},
    {"antiknight", GridRule::Kind::AntiKnight},
    {"antiking", GridRule::Kind::AntiKing},
    {"disjointgroups", GridRule::Kind::DisjointGroups},
    {"nonconsecutive", GridRule::Kind::NonConsecutive},
}};

/// The names in the list `negative`.
constexpr std::array<Key<GridRule::Kind>, 2> kNegatives{{
    {"ratio", GridRule::Kind::AllRatiosGiven},
    {"xv", GridRule::Kind::AllXvGiven},
}};

/// An item of those that are drawn has `cells`, and of the others one `cell`.
constexpr std::array<Key<CellClue::Kind>, 7> kCellKeys{{
    {"odd", CellClue::Kind::Odd},
    {"even", CellClue::Kind::Even},
    {"minimum", CellClue::Kind::Minimum},
    {"maximum", CellClue::Kind::Maximum},
    {"rowindexer", CellClue::Kind::RowIndex, "Row Indexer", "#7CC77C"},
    {"columnindexer", CellClue::Kind::ColumnIndex, "Column Indexer", "#C77C7C"},
    {"boxindexer", CellClue::Kind::BoxIndex, "Box Indexer", "#7C7CC7"},
}};

constexpr std::array<Key<PairClue::Kind>, 3> kPairKeys{{
    {"difference", PairClue::Kind::Difference},
    {"ratio", PairClue::Kind::Ratio},
    {"xv", PairClue::Kind::Sum},
}};

constexpr std::array<Key<LineClue::Kind>, 13> kLineKeys{{
    {"thermometer", LineClue::Kind::Thermometer},
    {"palindrome", LineClue::Kind::Palindrome},
    {"betweenline", LineClue::Kind::Between},
    {"renban", LineClue::Kind::Renban, "Renban", "#F067F0"},
    {"whispers", LineClue::Kind::Whispers, "German Whispers", "#67F067"},
    {"regionsumline", LineClue::Kind::RegionSum, "Region Sum Line", "#2ECBFF"},
    {"entropicline", LineClue::Kind::Entropic, "Entropic Line", "#FFCCAA"},
    {"modularline", LineClue::Kind::Modular, "Modular Line", "#33BBAA"},
    {"nabner", LineClue::Kind::Nabner, "Nabner", "#E0C030"},
    {"zipperline", LineClue::Kind::Zipper, "Zipper Line", "#B090FF"},
    {"doublearrow", LineClue::Kind::DoubleArrow, "Double Arrow", "#A0A0A0"},
    {"slowthermometer", LineClue::Kind::SlowThermometer, "Slow Thermometer", "#6495ED"},
    {"lockout", LineClue::Kind::Lockout, "Lockout", "#AABEEF"},
}};

constexpr std::array<Key<OutsideClue::Kind>, 3> kOutsideKeys{{
    {"sandwichsum", OutsideClue::Kind::Sandwich},
    {"xsum", OutsideClue::Kind::XSum, "X Sum", "#000000"},
    {"skyscraper", OutsideClue::Kind::Skyscraper, "Skyscraper", "#1D6AE5"},
}};

}  // namespace unriddle::sudoku::formats::fpuzzles
