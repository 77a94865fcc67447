#include "sudoku/techniques/variant.h"

#include <algorithm>
#include <bitset>
#include <cassert>
#include <utility>
#include <variant>

namespace unriddle::sudoku::techniques {
namespace {

/// Matches one set of digits to the cells in every way, with a memo of the digits that are still to place.
template <std::size_t kMostDigits>
class SetMatcher {
 public:
  SetMatcher(std::span<const int> cells, std::span<const Digits> candidates, CageFit& fit)
      : cells_(cells), candidates_(candidates), fit_(&fit) {}

  bool match(Digits digits, std::size_t place = 0) {
    if (digits == 0) return true;
    if (tried_[digits]) return fitted_[digits];
    bool fits = false;
    for (const int index : Members(digits & candidates_[cells_[place]])) {
      if (!match(digits & ~bitAt(index), place + 1)) continue;
      fit_->supported[place] |= bitAt(index);
      fits = true;
    }
    tried_[digits] = true;
    fitted_[digits] = fits;
    return fits;
  }

 private:
  std::span<const int> cells_;
  std::span<const Digits> candidates_;
  CageFit* fit_;
  std::bitset<std::size_t{1} << kMostDigits> tried_;
  std::bitset<std::size_t{1} << kMostDigits> fitted_;
};

}  // namespace

void fitSets(std::span<const int> cells, std::span<const Digits> sets, std::span<const Digits> candidates,
             CageFit& fit) {
  constexpr std::size_t kUsualSize = 9;
  Digits offered = 0;
  for (const int cell : cells) offered |= candidates[cell];
  fit.sets.clear();
  fit.supported.fill(0);
  const auto matchAll = [&](auto&& matcher) {
    for (const Digits set : sets) {
      if (within(set, offered) && matcher.match(set)) fit.sets.push_back(set);
    }
  };
  if (offered >> kUsualSize == 0) {
    matchAll(SetMatcher<kUsualSize>(cells, candidates, fit));
  } else {
    matchAll(SetMatcher<kMaxVariantSize>(cells, candidates, fit));
  }
}

Variant::Variant(const Puzzle& puzzle)
    : puzzle_(puzzle), model_(rules::compile(puzzle)), allowed_(model_.start.size(), model_.allDigits()) {
  for (const Constraint& constraint : puzzle.rules.constraints) {
    if (const auto* marks = std::get_if<AllowedDigits>(&constraint)) allowed_[marks->cell] &= marks->digits;
  }
  addClues();
  for (const int index : Numbers(0, clueCount())) {
    if (sumOf(index) != 0) summedClues_.push_back(index);
  }
}

void Variant::addClues() {
  std::vector<Clue> wholeRules(puzzle_.rules.constraints.size());
  const auto addCells = [&](rules::Origin origin, std::span<const int> cells) {
    std::vector<int>& known = wholeRules[origin].cells;
    for (const int cell : cells) {
      if (std::find(known.begin(), known.end(), cell) == known.end()) known.push_back(cell);
    }
  };
  for (int index = 0; index < std::ssize(model_.groups); ++index) {
    const rules::DigitSetGroup& group = model_.groups[index];
    if (group.sum != 0) {
      clues_.push_back({.origin = group.origin, .cells = group.cells, .group = index});
    } else {
      addCells(group.origin, group.cells);
      wholeRules[group.origin].group = index;
    }
  }
  cageCount_ = clueCount();
  for (int index = 0; index < std::ssize(model_.pairs); ++index) {
    const rules::PairTable& pair = model_.pairs[index];
    const Constraint& constraint = constraintAt(pair.origin);
    if (std::holds_alternative<GridRule>(constraint) || std::holds_alternative<PairClue>(constraint)) {
      clues_.push_back({.origin = pair.origin, .cells = {pair.first, pair.second}, .pair = index});
    } else {
      addCells(pair.origin, std::array{pair.first, pair.second});
    }
  }
  for (const rules::Restriction& each : model_.restrictions) {
    if (!std::holds_alternative<AllowedDigits>(constraintAt(each.origin)))
      addCells(each.origin, {&each.cell, 1});
  }
  for (const rules::LinearSum& sum : model_.sums) {
    for (const rules::Term& term : sum.terms) addCells(sum.origin, {&term.cell, 1});
  }
  for (const rules::Filter& filter : model_.filters) addCells(filter.origin, filter.cells);
  for (const rules::Clique& clique : model_.cliques) {
    const Cage* cage = std::get_if<Cage>(&constraintAt(clique.origin));
    if (cage == nullptr || cage->sum == 0) addCells(clique.origin, clique.cells);
  }
  for (int origin = 0; origin < std::ssize(wholeRules); ++origin) {
    wholeRules[origin].origin = origin;
    if (!wholeRules[origin].cells.empty()) clues_.push_back(std::move(wholeRules[origin]));
  }
}

WideSet Variant::commonPeersOf(std::span<const int> cells) const {
  assert(!cells.empty());
  WideSet common = peersOf(cells.front());
  for (const int cell : cells.subspan(1)) common &= peersOf(cell);
  return common;
}

int Variant::sumOf(int clue) const {
  const Cage* cage = std::get_if<Cage>(&constraintAt(clues_[clue].origin));
  return cage != nullptr && cage->cells.size() <= kMaxVariantSize ? cage->sum : 0;
}

bool Variant::narrow(int clue, std::span<Digits> candidates) const {
  const Clue& which = clues_[clue];
  if (which.pair) return rules::narrow(model_, model_.pairs[*which.pair], candidates);
  if (!which.group) return rules::narrowBy(model_, which.origin, candidates);
  CageFit fit;
  fitSets(which.cells, model_.groups[*which.group].sets, candidates, fit);
  for (std::size_t place = 0; place < which.cells.size(); ++place)
    candidates[which.cells[place]] = fit.supported[place];
  return !fit.sets.empty();
}

StepArea Variant::areaOfRule(rules::Origin origin, std::vector<int> cells, StepRole role) const {
  return {sudoku::nameOf(constraintAt(origin)), labelOf(constraintAt(origin), puzzle_), std::move(cells),
          role};
}

StepArea Variant::areaOfClue(int clue, StepRole role) const {
  const Clue& which = clues_[clue];
  std::vector<int> cells = which.pair ? which.cells : cellsOf(constraintAt(which.origin), puzzle_);
  for (const int cell : which.cells) {
    if (std::find(cells.begin(), cells.end(), cell) == cells.end()) cells.push_back(cell);
  }
  StepArea area = areaOfRule(which.origin, std::move(cells), role);
  area.sum = sumOf(clue);
  return area;
}

std::optional<StepArea> Variant::areaBetween(int one, int other) const {
  if (!peersOf(one).has(other)) return std::nullopt;
  const auto holdsBoth = [&](const std::vector<int>& cells) {
    return std::count(cells.begin(), cells.end(), one) != 0 &&
           std::count(cells.begin(), cells.end(), other) != 0;
  };
  for (const rules::Clique& clique : model_.cliques) {
    if (holdsBoth(clique.cells)) return areaOfRule(clique.origin, clique.cells, StepRole::Cover);
  }
  for (const rules::House& house : model_.houses) {
    if (house.origin != rules::kBasicRule && holdsBoth(house.cells))
      return areaOfRule(house.origin, house.cells, StepRole::Cover);
  }
  for (const auto& [first, second, origin] : model_.unequals) {
    if (std::minmax(first, second) == std::minmax(one, other))
      return areaOfRule(origin, {first, second}, StepRole::Cover);
  }
  return std::nullopt;
}

}  // namespace unriddle::sudoku::techniques
