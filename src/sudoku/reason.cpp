// Why a puzzle has no solution, in the simplest terms that are true of it: a rule that nothing can meet,
// givens that clash, then a cell or some digits without room, then the same once the forced digits are filled
// in.

#include <algorithm>
#include <array>
#include <optional>

#include "core/format.h"
#include "core/text.h"
#include "sudoku/masks/deducer.h"
#include "sudoku/masks/matching.h"
#include "sudoku/rules/kinds.h"
#include "unriddle/sudoku/solve.h"

namespace unriddle::sudoku {
namespace {

using Reason = std::optional<std::string>;

Reason findRepeatedGiven(const Puzzle& puzzle, const std::vector<rules::House>& houses) {
  for (const rules::House& house : houses) {
    if (const int digit = rules::repeatedDigit(house.cells, puzzle.givens.cells); digit != 0) {
      return format("{} is given twice in {}", symbolOf(digit), nameOf(house, puzzle));
    }
  }
  return std::nullopt;
}

std::string describeHallSet(Digits digits, const std::string& house) {
  std::vector<std::string> symbols;
  for (; digits != 0; digits &= digits - 1) symbols.emplace_back(1, symbolOf(lowestDigit(digits)));
  if (symbols.size() == 1) return format("{} has no place in {}", symbols[0], house);
  return format("{} have only {} between them in {}", listed(symbols), counted(symbols.size() - 1, "cell"),
                house);
}

Reason findLackOfRoom(const Candidates& cells, const Puzzle& puzzle,
                      const std::vector<rules::House>& houses) {
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    if (cells[cell] == 0 && puzzle.hasCell(cell))
      return "no digit fits " + cellName(puzzle.givens.shape, cell);
  }
  Reason simplest;
  int fewest = kMaxSize + 1;
  for (const rules::House& house : houses) {
    std::array<Digits, kMaxSize> places{};
    std::transform(house.cells.begin(), house.cells.end(), places.begin(),
                   [&](int cell) { return cells[cell]; });
    const Digits hallSet = hallSetOf(std::span(places).first(house.cells.size()));
    if (hallSet == 0 || std::popcount(hallSet) >= fewest) continue;
    fewest = std::popcount(hallSet);
    simplest = describeHallSet(hallSet, nameOf(house, puzzle));
  }
  return simplest;
}

class VariantReasons {
 public:
  explicit VariantReasons(const Puzzle& puzzle)
      : puzzle_(&puzzle), model_(rules::compile(puzzle)), cells_(model_.start) {}

  Reason simplest() {
    Candidates anything = model_.start;
    for (Digits& digits : anything) digits = digits == 0 ? 0 : model_.allDigits();
    if (Reason reason = findFailingRule(anything)) return reason;
    if (Reason reason = findRepeatedGiven(*puzzle_, model_.houses)) return reason;
    if (Reason reason = findClashingPeers()) return reason;
    if (Reason reason = findWrongTotal()) return reason;
    if (Reason reason = findFailingRule(cells_)) return "with its givens, " + *reason;
    for (bool first = true;; first = false) {
      const Candidates before = cells_;
      if (Reason reason = takeSteps())
        return (first ? "" : "after the steps that the clues force, ") + *reason;
      if (cells_ == before) return std::nullopt;
    }
  }

 private:
  [[nodiscard]] const Constraint& constraintOf(rules::Origin origin) const {
    return puzzle_->rules.constraints[origin];
  }
  [[nodiscard]] int constraintCount() const { return std::ssize(puzzle_->rules.constraints); }

  /// Each by itself.
  [[nodiscard]] Reason findFailingRule(const Candidates& start) const {
    for (rules::Origin origin = 0; origin < constraintCount(); ++origin) {
      Candidates cells = start;
      if (!rules::narrowBy(model_, origin, cells)) return rules::failureOf(constraintOf(origin), *puzzle_);
    }
    return std::nullopt;
  }

  [[nodiscard]] Reason findClashingPeers() const {
    const Grid& givens = puzzle_->givens;
    for (const rules::Clique& clique : model_.cliques) {
      if (const int digit = rules::repeatedDigit(clique.cells, givens.cells); digit != 0) {
        return format("{} is given twice in {}", symbolOf(digit),
                      labelOf(constraintOf(clique.origin), *puzzle_));
      }
    }
    const rules::Setting setting(*puzzle_);
    for (const Constraint& constraint : puzzle_->rules.constraints) {
      for (int cell = 0; cell < std::ssize(givens.cells) && std::holds_alternative<GridRule>(constraint);
           ++cell) {
        if (!rules::breaksAt(constraint, setting, givens.cells, cell)) continue;
        return format("the {} given in {} breaks {}", symbolOf(givens.cells[cell]),
                      cellName(givens.shape, cell), labelOf(constraint, *puzzle_));
      }
    }
    return std::nullopt;
  }

  /// Cages that fill a house or the whole grid must add up to what its digits do. A mistyped sum shows here.
  [[nodiscard]] Reason findWrongTotal() const {
    const auto mismatch = [&](const rules::Cells& area, const std::string& name) -> Reason {
      rules::CellSet uncovered;
      for (const int cell : area) uncovered.add(cell);
      std::int64_t total = 0;
      for (const rules::DigitSetGroup& cage : model_.groups) {
        const auto isUncovered = [&](int cell) { return uncovered.has(cell); };
        if (cage.sum == 0 || !std::all_of(cage.cells.begin(), cage.cells.end(), isUncovered)) continue;
        for (const int cell : cage.cells) uncovered.remove(cell);
        total += cage.sum;
      }
      const std::int64_t due = std::ssize(area) * (model_.digitCount + 1) / 2;
      if (uncovered.any() || total == due) return std::nullopt;
      return format("the cages of {} add up to {}, but its digits make {}", name, total, due);
    };
    for (const rules::House& house : model_.houses) {
      if (Reason reason = mismatch(house.cells, nameOf(house, *puzzle_))) return reason;
    }
    rules::Cells all;
    for (int cell = 0; cell < std::ssize(cells_); ++cell) {
      if (puzzle_->hasCell(cell)) all.push_back(cell);
    }
    return mismatch(all, "the grid");
  }

  /// One round: filled cells clear their peers, each rule narrows, and hidden singles are filled.
  Reason takeSteps() {
    const Candidates before = cells_;
    for (int cell = 0; cell < std::ssize(cells_); ++cell) {
      if (isSingle(before[cell]))
        model_.peers[cell].forEach([&](int peer) { cells_[peer] &= ~before[cell]; });
    }
    if (Reason reason = findLackOfRoom(cells_, *puzzle_, model_.houses)) return reason;
    for (rules::Origin origin = 0; origin < constraintCount(); ++origin) {
      if (rules::narrowBy(model_, origin, cells_)) continue;
      return rules::failureOf(constraintOf(origin), *puzzle_) + " with the digits that are left";
    }
    for (const rules::House& house : model_.houses) {
      Digits once = 0;
      Digits twice = 0;
      for (const int cell : house.cells) {
        twice |= once & cells_[cell];
        once |= cells_[cell];
      }
      for (const int cell : house.cells) {
        if (std::has_single_bit(cells_[cell] & ~twice)) cells_[cell] &= ~twice;
      }
    }
    return std::nullopt;
  }

  const Puzzle* puzzle_;
  rules::Model model_;
  Candidates cells_;
};

}  // namespace

std::string whyUnsolvable(const Grid& puzzle) {
  validate(puzzle);
  const Puzzle classic{puzzle};
  const std::vector<rules::House> named = rules::Setting(classic).basicHouses();
  if (Reason reason = findRepeatedGiven(classic, named)) return *reason;
  const Houses houses(puzzle.shape);
  Candidates cells = candidatesOf(puzzle, houses);
  if (Reason reason = findLackOfRoom(cells, classic, named)) return *reason;
  // A deduction that fails stops at the contradiction, so the candidates show it.
  Deducer(houses).settle(cells);
  if (Reason reason = findLackOfRoom(cells, classic, named))
    return "after the steps that the givens force, " + *reason;
  return "no givens clash, but every way of filling the other cells ends in a contradiction";
}

std::string whyUnsolvable(const Puzzle& puzzle) {
  if (isClassic(puzzle)) return whyUnsolvable(puzzle.givens);
  validate(puzzle);
  return VariantReasons(puzzle).simplest().value_or(
      "no clues clash outright, but every way of filling the grid breaks a rule");
}

}  // namespace unriddle::sudoku
