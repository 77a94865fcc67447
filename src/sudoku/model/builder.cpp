#include "sudoku/model/builder.h"

#include <algorithm>
#include <bit>

namespace unriddle::sudoku::rules {
namespace {

/// Adds the sets that hold `chosen` and `size` more digits from `among`, which make `sum`.
void addDigitSets(Digits chosen, int size, int sum, Digits among, std::vector<Digits>& sets) {
  if (size == 1) {
    if ((among & digitsFromTo(sum, sum)) != 0) sets.push_back(chosen | only(sum));
    return;
  }
  // The others lie above the lowest digit and below the top, which bounds the lowest on both sides.
  const int others = size - 1;
  const int mostOfOthers = others * highestDigit(among) - others * (others - 1) / 2;
  const int highestStart = (sum - size * others / 2) / size;
  for (Digits left = among & digitsFromTo(sum - mostOfOthers, highestStart); left != 0; left &= left - 1) {
    addDigitSets(chosen | (left & -left), others, sum - lowestDigit(left), among & aboveLowest(left), sets);
  }
}

}  // namespace

std::vector<Digits> digitSetsOf(int size, int sum, Digits among) {
  constexpr std::size_t kMostWithNineDigits = 12;
  std::vector<Digits> sets;
  sets.reserve(kMostWithNineDigits);
  if (size == 0 && sum == 0) sets.push_back(0);
  if (size > 0 && size <= std::popcount(among)) addDigitSets(0, size, sum, among, sets);
  return sets;
}

ModelBuilder::ModelBuilder(const Puzzle& puzzle, std::vector<House> basicHouses)
    : model_{
          .shape = puzzle.givens.shape, .digitCount = puzzle.digitCount(), .houses = std::move(basicHouses)} {
  const std::vector<Digit>& givens = puzzle.givens.cells;
  model_.start.resize(givens.size());
  model_.peers.resize(givens.size());
  for (int cell = 0; cell < std::ssize(givens); ++cell) {
    if (puzzle.hasCell(cell))
      model_.start[cell] = givens[cell] != 0 ? only(givens[cell]) : model_.allDigits();
  }
  for (const House& house : model_.houses) makePeers(house.cells);
}

void ModelBuilder::beginConstraint() {
  ++origin_;
  housesOfOrigin_ = 0;
}

void ModelBuilder::restrict(int cell, Digits digits) {
  model_.restrictions.push_back({cell, digits & model_.allDigits(), origin_});
}

void ModelBuilder::unequal(int first, int second) {
  model_.peers[first].add(second);
  model_.peers[second].add(first);
  model_.unequals.push_back({first, second, origin_});
}

bool ModelBuilder::makePeers(const Cells& cells) {
  if (std::ssize(cells) > model_.digitCount) return false;
  CellSet all;
  for (const int cell : cells) {
    if (all.has(cell)) return false;
    all.add(cell);
  }
  for (const int cell : cells) (model_.peers[cell] |= all).remove(cell);
  return true;
}

void ModelBuilder::allDifferent(const Cells& cells) {
  if (!makePeers(cells)) {
    restrict(cells.front(), 0);
  } else if (std::ssize(cells) == model_.digitCount) {
    model_.houses.push_back({.cells = cells, .origin = origin_, .number = housesOfOrigin_++});
  } else if (cells.size() > 1) {
    model_.cliques.push_back({cells, origin_});
  }
}

void ModelBuilder::digitSets(const Cells& cells, std::vector<Digits> sets, int sum) {
  allDifferent(cells);
  if (std::ssize(cells) <= model_.digitCount) model_.groups.push_back({cells, std::move(sets), sum, origin_});
}

void ModelBuilder::sum(const std::vector<Term>& terms, int total) {
  std::vector<Term> merged;
  merged.reserve(terms.size());
  for (const Term& term : terms) {
    const auto same =
        std::find_if(merged.begin(), merged.end(), [&](Term known) { return known.cell == term.cell; });
    if (same == merged.end()) {
      merged.push_back(term);
    } else {
      same->factor += term.factor;
    }
  }
  std::erase_if(merged, [](Term term) { return term.factor == 0; });
  if (!merged.empty()) {
    model_.sums.push_back({std::move(merged), total, origin_});
  } else if (total != 0) {
    restrict(terms.front().cell, 0);
  }
}

void ModelBuilder::filter(const Cells& cells, std::function<void(std::span<Digits>)> narrow) {
  model_.filters.push_back({cells, std::move(narrow), origin_});
}

int ModelBuilder::indexOf(const Relation& relation) {
  std::vector<Relation>& known = model_.relations;
  const auto index = std::find(known.begin(), known.end(), relation) - known.begin();
  if (index == std::ssize(known)) known.push_back(relation);
  return static_cast<int>(index);
}

void ModelBuilder::pair(int first, int second, int relation) {
  if (first != second) return model_.pairs.push_back({first, second, relation, origin_});
  Digits withItself = 0;
  for (int digit = 1; digit <= model_.digitCount; ++digit) {
    withItself |= model_.relations[relation][digit - 1] & only(digit);
  }
  restrict(first, withItself);
}

}  // namespace unriddle::sudoku::rules
