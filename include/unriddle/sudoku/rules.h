// Variant Sudoku: a puzzle is givens and rules, and a rule is plain data. Cells are numbered as in grid.h.
// Neighbours are cells that share an edge. Digits may repeat under a rule unless it says otherwise.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "unriddle/sudoku/grid.h"

namespace unriddle::sudoku {

/// The most digits of a puzzle that is not classic.
constexpr int kMaxVariantSize = 16;

/// A rule over the whole grid.
struct GridRule {
  enum class Kind : std::uint8_t {
    RisingDiagonal,    ///< Digits differ from the bottom left corner to the top right.
    FallingDiagonal,   ///< Digits differ from the top left corner to the bottom right.
    Windoku,           ///< Digits differ in each window: a square box, with one cell between it and the next.
    DisjointGroups,    ///< Cells at the same place within their boxes differ.
    AntiKnight,        ///< Cells a knight's move apart differ.
    AntiKing,          ///< Cells that touch at a corner differ.
    NonConsecutive,    ///< Neighbours with no dot between them do not differ by 1.
    NeverConsecutive,  ///< No neighbours differ by 1, with or without a dot.
    AllRatiosGiven,    ///< Neighbours with no dot are in no ratio that a black dot uses (2 if none does).
    AllXvGiven,        ///< Neighbours with no X or V add up to neither 5 nor 10.
  };
  Kind kind = Kind::RisingDiagonal;
  bool operator==(const GridRule&) const = default;
};

/// Pencil marks that bind: the cell holds one of these digits.
struct AllowedDigits {
  int cell = 0;
  Digits digits = 0;
  bool operator==(const AllowedDigits&) const = default;
};

struct CellClue {
  enum class Kind : std::uint8_t {
    Odd,
    Even,
    Minimum,      ///< Smaller than each neighbour that is not a minimum too.
    Maximum,      ///< Larger than each neighbour that is not a maximum too.
    RowIndex,     ///< If it is in row r and holds d, then row d has r in the same column.
    ColumnIndex,  ///< If it is in column c and holds d, then column d has c in the same row.
    BoxIndex,     ///< If it is its region's k-th cell and holds d, then the d-th cell holds k.
  };
  Kind kind = Kind::Odd;
  int cell = 0;
  bool operator==(const CellClue&) const = default;
};

/// A sign between two cells.
struct PairClue {
  enum class Kind : std::uint8_t {
    Difference,  ///< A white dot: the digits differ by `value`, usually 1.
    Ratio,       ///< A black dot: one digit is `value` times the other, usually 2.
    Sum,         ///< The digits add up to `value`: 10 for an X, and 5 for a V.
    Less,        ///< The first digit is the smaller. It has no value.
  };
  Kind kind = Kind::Difference;
  int first = 0;
  int second = 0;
  int value = 0;
  bool operator==(const PairClue&) const = default;
};

/// The cells, four around a corner, hold each digit at least as often as it is listed.
struct Quadruple {
  std::vector<int> cells;
  std::vector<int> digits;
  bool operator==(const Quadruple&) const = default;
};

/// A killer cage. Its cells need not touch, and cages may overlap.
struct Cage {
  std::vector<int> cells;
  /// 0 if it has none.
  int sum = 0;
  bool distinct = true;
  bool operator==(const Cage&) const = default;
};

/// Digits differ in these cells, which may be fewer than a house has.
struct ExtraRegion {
  std::vector<int> cells;
  bool operator==(const ExtraRegion&) const = default;
};

/// Equally long groups of cells that hold the same digits: cell for cell, or else in any order.
struct Clone {
  std::vector<std::vector<int>> groups;
  bool inOrder = true;
  bool operator==(const Clone&) const = default;
};

/// One line, without forks. A closed loop repeats its first cell at the end.
struct LineClue {
  enum class Kind : std::uint8_t {
    Thermometer,      ///< Digits rise from the first cell, the bulb.
    SlowThermometer,  ///< Digits never fall from the first cell.
    Palindrome,
    Between,      ///< The inner digits lie strictly between the two end digits.
    Lockout,      ///< The ends differ by `value` or more (usually n / 2); inner digits lie outside them.
    Renban,       ///< The digits are an unbroken run, in any order.
    Nabner,       ///< Any two digits differ by 2 or more.
    Whispers,     ///< Successive digits differ by `value` or more (usually (n + 1) / 2).
    Entropic,     ///< Any three successive cells hold a low, a middle and a high digit.
    Modular,      ///< Any `value` successive digits (usually 3) leave different remainders by `value`.
    RegionSum,    ///< Each stretch within one region has the same sum.
    Zipper,       ///< Cells equally far from the middle have one sum, which a middle cell holds.
    DoubleArrow,  ///< The two end digits add up to the sum of the inner ones.
  };
  Kind kind = Kind::Thermometer;
  std::vector<int> cells;
  /// Needed by the kinds that name it, and 0 for the others.
  int value = 0;
  bool operator==(const LineClue&) const = default;
};

/// The shaft's digits add up to the bulb. Several shafts on one bulb are several arrows.
struct Arrow {
  /// One cell, or two or three that make a decimal number in this order.
  std::vector<int> bulb;
  /// From the bulb to the tip, without the bulb.
  std::vector<int> shaft;
  bool operator==(const Arrow&) const = default;
};

/// The digits along a diagonal add up to `sum`.
struct LittleKiller {
  /// The diagonal's first cell, on the grid's border. The clue stands one step before it.
  int cell = 0;
  /// 1 or -1 each: down and to the right are 1.
  int rowStep = 1;
  int columnStep = 1;
  int sum = 0;
  bool operator==(const LittleKiller&) const = default;
};

/// A number beside a row or column.
struct OutsideClue {
  enum class Kind : std::uint8_t {
    Sandwich,    ///< The sum of the digits between the 1 and the highest digit; it may be 0.
    XSum,        ///< The sum of the nearest x digits, where x is the nearest one.
    Skyscraper,  ///< How many digits are larger than all before them.
  };
  enum class Side : std::uint8_t { Top, Bottom, Left, Right };
  Kind kind = Kind::Sandwich;
  Side side = Side::Top;
  /// The row or column, from 0.
  int index = 0;
  int value = 0;
  bool operator==(const OutsideClue&) const = default;
};

using Constraint = std::variant<GridRule, AllowedDigits, CellClue, PairClue, Quadruple, Cage, ExtraRegion,
                                Clone, LineClue, Arrow, LittleKiller, OutsideClue>;

constexpr int kNoRegion = -1;

/// What holds besides "digits differ in each row and column". By default: the boxes, and no more.
struct Rules {
  /// In place of the boxes: each cell's region, from 0 to n - 1, or kNoRegion. A region has n cells or none,
  /// so a Latin square is kNoRegion throughout. Empty for the boxes of the grid's shape.
  std::vector<int> regions;
  std::vector<Constraint> constraints;
  /// Five 9x9 grids on a canvas of kSamuraiShape. They keep their boxes, and take no rule that speaks of the
  /// whole grid, of an index or of the outside.
  bool samurai = false;

  bool operator==(const Rules&) const = default;
};

/// 21x21. The cells outside the five grids stay 0.
constexpr Shape kSamuraiShape{1, 21};

/// Givens of the shape 1 x n have no boxes; so it is for every prime n.
struct Puzzle {
  Grid givens = Grid();
  Rules rules;

  /// The digits run from 1 to this.
  [[nodiscard]] int digitCount() const { return rules.samurai ? 9 : givens.shape.size(); }
  /// False only outside a samurai's five grids.
  [[nodiscard]] bool hasCell(int cell) const;

  bool operator==(const Puzzle&) const = default;
};

/// The usual boxes, or 1 x `size` for a prime. Nothing outside kMinSize..kMaxSize.
std::optional<Shape> shapeOfVariant(int size);

/// Whether the givens say it all, so that the functions on a Grid serve.
bool isClassic(const Puzzle& puzzle);

/// Throws InputError, naming the rule, for one that is malformed or does not fit the grid. A rule that no
/// digits can meet is well formed: the puzzle then has no solution.
void validate(const Puzzle& puzzle);

/// Each cell's box or region, from 0, or kNoRegion.
std::vector<int> regionsOf(const Puzzle& puzzle);

/// The kind's name, such as "killer", "thermometer" or "anti-knight".
std::string nameOf(const Constraint& constraint);
/// Which one it is, within a sentence: "the cage at r1c1".
std::string labelOf(const Constraint& constraint, const Puzzle& puzzle);
/// The rule of its kind, as a sentence for players.
std::string sentenceOf(const Constraint& constraint, const Puzzle& puzzle);
/// The cells that it is drawn on or points along, in its own order. None for most rules over the whole grid.
std::vector<int> cellsOf(const Constraint& constraint, const Puzzle& puzzle);

/// The name of each kind of rule in use, once, with "samurai", "jigsaw" or "latin-square" first. None for a
/// classic puzzle.
std::vector<std::string> ruleNamesOf(const Puzzle& puzzle);
/// The rules for players: the basic one, and then a sentence for each kind in use.
std::vector<std::string> sentencesOf(const Puzzle& puzzle);

/// Whether a full grid keeps the givens and every rule.
bool isSolution(const Grid& grid, const Puzzle& puzzle);

}  // namespace unriddle::sudoku
