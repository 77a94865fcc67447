// What each kind of constraint must provide. A kind's file holds all of it, and rules.cpp dispatches.

#pragma once

#include <span>
#include <string>
#include <vector>

#include "sudoku/cells.h"
#include "sudoku/drawing/layers.h"
#include "sudoku/model/builder.h"
#include "sudoku/rules/conventions.h"
#include "sudoku/rules/setting.h"

namespace unriddle::sudoku::rules {

struct Words {
  /// "killer"
  std::string name;
  /// "the cage at r1c1"
  std::string label;
  std::string sentence;
  /// What follows the label if no digits fit: "cannot make 3 from three cells".
  std::string failure = "cannot be satisfied";
};

/// Digits in a grid, with 0 for an empty cell.
using Filling = std::span<const Digit>;

// `validate` throws InputError with what is wrong, worded to follow the rule's name.
//
// `breaks` is the rule as written, and the oracle of the tests: whether the digits so far break it, whatever
// fills the empty cells. It may miss that while a cell of the rule is empty. A rule over the whole grid looks
// only at the digit in `cell`.
#define UNRIDDLE_DECLARE_RULE(Kind)                                                \
  void validate(const Kind& rule, const Setting& setting);                         \
  Words wordsOf(const Kind& rule, const Puzzle& puzzle);                           \
  Cells cellsUnder(const Kind& rule, const Puzzle& puzzle);                        \
  bool breaks(const Kind& rule, const Setting& setting, Filling digits, int cell); \
  void compile(const Kind& rule, const Setting& setting, ModelBuilder& model);     \
  void draw(const Kind& rule, const Setting& setting, Layers& layers);

UNRIDDLE_DECLARE_RULE(GridRule)
UNRIDDLE_DECLARE_RULE(AllowedDigits)
UNRIDDLE_DECLARE_RULE(CellClue)
UNRIDDLE_DECLARE_RULE(PairClue)
UNRIDDLE_DECLARE_RULE(Quadruple)
UNRIDDLE_DECLARE_RULE(Cage)
UNRIDDLE_DECLARE_RULE(ExtraRegion)
UNRIDDLE_DECLARE_RULE(Clone)
UNRIDDLE_DECLARE_RULE(LineClue)
UNRIDDLE_DECLARE_RULE(Arrow)
UNRIDDLE_DECLARE_RULE(LittleKiller)
UNRIDDLE_DECLARE_RULE(OutsideClue)

#undef UNRIDDLE_DECLARE_RULE

// What the kinds share.

/// Throws InputError with `fault` unless `holds`.
void require(bool holds, const char* fault);
/// At least `fewest` cells, all on the grid.
void requireCells(const Cells& cells, int fewest, const Setting& setting);
void requireEachOnce(const Cells& cells);
void requireNumber(int value, int least);

/// "the cage at r1c1", for the noun "cage".
std::string labelAt(std::string_view noun, const Cells& cells, const Puzzle& puzzle);
/// "cannot make 3 from three cells"
std::string cannotMake(int sum, std::size_t cellCount);

/// The first digit that comes twice among the cells, or 0.
int repeatedDigit(const Cells& cells, Filling digits);
/// Whether the terms miss the total, whichever digits fill the empty cells.
bool missesTotal(const std::vector<Term>& terms, int total, const Setting& setting, Filling digits);
/// The cells `added`, less those `taken`.
std::vector<Term> termsOf(std::span<const int> added, std::span<const int> taken = {});

}  // namespace unriddle::sudoku::rules
