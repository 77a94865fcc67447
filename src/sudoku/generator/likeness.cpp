// An invariant hash: a puzzle is hashed in each of its eight positions, and the lowest hash stands for all.
// Sums of hashes forget an order: that of a cage's cells, of the rules, or of the digits' names.

#include "unriddle/sudoku/likeness.h"

#include <algorithm>
#include <array>
#include <span>
#include <variant>

#include "sudoku/generator/symmetry.h"
#include "unriddle/core/random.h"

namespace unriddle::sudoku {
namespace {

/// A hash for each motion.
struct Hashes {
  std::array<std::uint64_t, kMotionCount> values{};

  Hashes& operator+=(const Hashes& other) {
    for (int motion = 0; motion < kMotionCount; ++motion) values[motion] += other.values[motion];
    return *this;
  }
  /// Mixed, so that adding it to others keeps it apart from them.
  [[nodiscard]] Hashes sealed(std::uint64_t salt = 0) const {
    Hashes result;
    for (int motion = 0; motion < kMotionCount; ++motion)
      result.values[motion] = mixBits(values[motion] + salt);
    return result;
  }
  [[nodiscard]] std::uint64_t lowest() const { return *std::min_element(values.begin(), values.end()); }
};

Hashes hashesOfCell(int size, int row, int column) {
  Hashes hashes;
  for (int motion = 0; motion < kMotionCount; ++motion)
    hashes.values[motion] = mixBits(moved(size, row, column, motion) + 1);
  return hashes;
}

/// Each digit is summed up by its cells, and by its name only if `named`.
Hashes hashesOfGivens(const Grid& givens, bool named) {
  const int size = givens.shape.size();
  std::array<Hashes, kMaxSize + 1> cellsOfDigit{};
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      const int digit = givens.cells[row * size + column];
      if (digit != 0) cellsOfDigit[digit] += hashesOfCell(size, row, column);
    }
  }
  Hashes hashes;
  hashes.values.fill(size);
  for (int digit = 1; digit <= size; ++digit) hashes += cellsOfDigit[digit].sealed(named ? digit : 0);
  return hashes;
}

template <class... Parts>
std::uint64_t saltOf(Parts... parts) {
  std::uint64_t salt = 0;
  ((salt = mixBits(salt + static_cast<std::uint64_t>(parts) + 1)), ...);
  return salt;
}

/// Gives a constraint's hashes. The first part of each salt tells the kinds apart.
class RuleHasher {
 public:
  explicit RuleHasher(const Puzzle& puzzle) : puzzle_(&puzzle), shape_(puzzle.givens.shape) {}

  Hashes ofSet(std::span<const int> cells, std::uint64_t salt) const {
    Hashes hashes;
    for (const int cell : cells)
      hashes += hashesOfCell(shape_.size(), shape_.rowOf(cell), shape_.columnOf(cell));
    return hashes.sealed(salt);
  }

  Hashes operator()(const GridRule& rule) const {
    const bool rising = rule.kind == GridRule::Kind::RisingDiagonal;
    if (!rising && rule.kind != GridRule::Kind::FallingDiagonal) return ofSet({}, saltOf('G', rule.kind));
    const int last = shape_.size() - 1;
    return ofSet(std::array{shape_.cellAt(0, rising ? last : 0), shape_.cellAt(last, rising ? 0 : last)},
                 saltOf('X'));
  }
  Hashes operator()(const AllowedDigits& rule) const {
    return ofSet({&rule.cell, 1}, saltOf('D', rule.digits));
  }
  Hashes operator()(const CellClue& rule) const { return ofSet({&rule.cell, 1}, saltOf('C', rule.kind)); }
  Hashes operator()(const PairClue& rule) const {
    // Some formats can only write a sign as a thermometer of two cells.
    if (rule.kind == PairClue::Kind::Less)
      return (*this)(LineClue{LineClue::Kind::Thermometer, {rule.first, rule.second}});
    return ofSet(std::array{rule.first, rule.second}, saltOf('P', rule.kind, rule.value));
  }
  Hashes operator()(const Quadruple& rule) const {
    std::uint64_t digits = 0;
    for (const int digit : rule.digits) digits += mixBits(digit);
    return ofSet(rule.cells, saltOf('Q', digits));
  }
  Hashes operator()(const Cage& rule) const {
    return ofSet(rule.cells, saltOf('K', rule.sum, rule.distinct));
  }
  Hashes operator()(const ExtraRegion& rule) const { return ofSet(rule.cells, saltOf('E')); }
  Hashes operator()(const Clone& rule) const {
    Hashes hashes;
    for (const std::vector<int>& group : rule.groups) hashes += ofSet(group, saltOf('S', rule.inOrder));
    return hashes.sealed();
  }
  Hashes operator()(const LineClue& rule) const {
    const std::uint64_t salt = saltOf('L', rule.kind, rule.value);
    Hashes hashes = ofPath(rule.cells, salt);
    if (rule.kind != LineClue::Kind::Thermometer && rule.kind != LineClue::Kind::SlowThermometer)
      hashes += ofPath(std::vector(rule.cells.rbegin(), rule.cells.rend()), salt);
    return hashes.sealed();
  }
  Hashes operator()(const Arrow& rule) const {
    return (ofPath(rule.bulb, saltOf('B')) += ofSet(rule.shaft, saltOf('A'))).sealed();
  }
  Hashes operator()(const LittleKiller& rule) const {
    return ofSet(cellsOf(rule, *puzzle_), saltOf('I', rule.sum));
  }
  Hashes operator()(const OutsideClue& rule) const {
    return ofPath(cellsOf(rule, *puzzle_), saltOf('O', rule.kind, rule.value));
  }

 private:
  Hashes ofPath(std::span<const int> cells, std::uint64_t salt) const {
    Hashes hashes = ofSet({}, salt);
    for (const int& cell : cells) hashes = (hashes += ofSet({&cell, 1}, 0)).sealed();
    return hashes;
  }

  const Puzzle* puzzle_;
  Shape shape_;
};

bool speaksOfValues(const Constraint& constraint) {
  // The rules over the whole grid up to anti-king only say that cells differ.
  if (const auto* rule = std::get_if<GridRule>(&constraint)) return rule->kind > GridRule::Kind::AntiKing;
  return !std::holds_alternative<ExtraRegion>(constraint) && !std::holds_alternative<Clone>(constraint);
}

}  // namespace

std::uint64_t likenessOf(const Grid& puzzle) { return hashesOfGivens(puzzle, false).lowest(); }

std::uint64_t likenessOf(const Puzzle& puzzle) {
  if (isClassic(puzzle)) return likenessOf(puzzle.givens);
  const Rules& rules = puzzle.rules;
  const RuleHasher hasher(puzzle);
  Hashes hashes = hashesOfGivens(
      puzzle.givens, std::any_of(rules.constraints.begin(), rules.constraints.end(), speaksOfValues));
  for (const Constraint& constraint : rules.constraints) hashes += std::visit(hasher, constraint);
  if (!rules.regions.empty()) {
    std::vector<std::vector<int>> regions(puzzle.givens.shape.size());
    for (std::size_t cell = 0; cell < rules.regions.size(); ++cell) {
      if (rules.regions[cell] != kNoRegion) regions.at(rules.regions[cell]).push_back(static_cast<int>(cell));
    }
    for (const std::vector<int>& region : regions) hashes += hasher.ofSet(region, saltOf('R'));
  }
  return hashes.lowest();
}

}  // namespace unriddle::sudoku
