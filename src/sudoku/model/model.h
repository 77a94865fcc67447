// What rules compile to: a constraint model of a few kinds of part. The solver and the human techniques know
// only these, so a new rule needs no change in either. Together, the parts say exactly what the rules say.

#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "sudoku/model/cell_set.h"
#include "unriddle/sudoku/rules.h"

namespace unriddle::sudoku::rules {

using Cells = std::vector<int>;

/// The index in Rules::constraints of the one that a part came from, or kBasicRule.
using Origin = int;
constexpr Origin kBasicRule = -1;

/// Cells that hold every digit once.
struct House {
  enum class Kind : std::uint8_t { Row, Column, Box, Region, Extra };
  Cells cells;
  Origin origin = kBasicRule;
  Kind kind = Kind::Extra;
  /// Among those of its kind, or of its origin if it is an extra one. A samurai's lines go grid by grid.
  int number = 0;
};

/// Cells that all differ, but are too few for a house.
struct Clique {
  Cells cells;
  Origin origin = kBasicRule;
};

/// A clique of two.
struct Unequal {
  int first = 0;
  int second = 0;
  Origin origin = kBasicRule;
};

/// A cell holds one of these digits.
struct Restriction {
  int cell = 0;
  Digits digits = 0;
  Origin origin = kBasicRule;
};

/// At d - 1: the digits that the second cell may hold if the first holds d.
using Relation = std::array<std::uint16_t, kMaxVariantSize>;

struct PairTable {
  int first = 0;
  int second = 0;
  /// An index in Model::relations.
  int relation = 0;
  Origin origin = kBasicRule;
};

/// Cells that differ, and together hold exactly one of the sets. They are a clique or a house too.
struct DigitSetGroup {
  Cells cells;
  std::vector<Digits> sets;
  /// The sum that makes the sets, or 0 if something else does.
  int sum = 0;
  Origin origin = kBasicRule;
};

struct Term {
  int cell = 0;
  int factor = 1;
  bool operator==(const Term&) const = default;
};

/// The terms add up to the total. No cell comes twice, and no factor is 0.
struct LinearSum {
  std::vector<Term> terms;
  int total = 0;
  Origin origin = kBasicRule;
};

/// Any other rule, with a propagator of its own.
struct Filter {
  Cells cells;
  /// Narrows the candidates of just those cells, in that order; none is empty at the start. If the rule
  /// cannot hold, it empties one. It is exact at least where each has one digit.
  std::function<void(std::span<Digits>)> narrow;
  Origin origin = kBasicRule;
};

struct Model {
  /// The canvas; digits run from 1 to `digitCount`.
  Shape shape;
  int digitCount = 0;
  /// For each cell: its given, or every digit; 0 outside a samurai's grids. No rule is applied yet.
  std::vector<Digits> start;
  /// For each cell, those that share a house, a clique or an `Unequal` with it.
  std::vector<CellSet> peers;

  /// Rows, columns, boxes or regions, and then the extra ones.
  std::vector<House> houses;
  std::vector<Clique> cliques;
  std::vector<Unequal> unequals;
  std::vector<Restriction> restrictions;
  std::vector<Relation> relations;
  std::vector<PairTable> pairs;
  std::vector<DigitSetGroup> groups;
  std::vector<LinearSum> sums;
  std::vector<Filter> filters;

  [[nodiscard]] Digits allDigits() const { return (Digits{1} << digitCount) - 1; }
};

/// The puzzle must be valid, and have at most kMaxVariantSize digits.
Model compile(const Puzzle& puzzle);

/// Such as "row 3", "region 2" or "the rising diagonal".
std::string nameOf(const House& house, const Puzzle& puzzle);

/// The sets of `size` digits from `among` that add up to `sum`.
std::vector<Digits> digitSetsOf(int size, int sum, Digits among);

// Each of these narrows every cell's candidates by one part alone, and is false if the part cannot hold.

bool narrow(const Model& model, const PairTable& pair, std::span<Digits> candidates);
/// Leaves exactly the candidates that some filling of the group has.
bool narrow(const Model& model, const DigitSetGroup& group, std::span<Digits> candidates);
/// Likewise, and peers differ in a filling. Where there are very many fillings, it lets peers be equal.
bool narrow(const Model& model, const LinearSum& sum, std::span<Digits> candidates);
bool narrow(const Model& model, const Filter& filter, std::span<Digits> candidates);

/// By all that one constraint compiles to, until nothing changes. Its houses, cliques and unequal pairs take
/// a cell's only candidate from the others.
bool narrowBy(const Model& model, Origin origin, std::span<Digits> candidates);

}  // namespace unriddle::sudoku::rules
