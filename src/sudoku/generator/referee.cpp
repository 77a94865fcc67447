#include "sudoku/generator/referee.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "sudoku/masks/search.h"

namespace unriddle::sudoku {

Referee::Referee(Puzzle puzzle) : blank_(std::move(puzzle)) {
  blank_.givens = Grid(blank_.givens.shape);
  if (!isClassic(blank_)) return;
  classicHouses_.emplace(blank_.givens.shape);
  if (blank_.givens.shape == Shape{}) vectorSolver_.emplace();
}

const techniques::Layout& Referee::layout() {
  if (!layout_) layout_ = techniques::Layout::ofRules(blank_);
  return *layout_;
}

const rules::Model& Referee::model() {
  assert(!classicHouses_);
  if (model_ || !layout_) return model_ ? *model_ : model_.emplace(rules::compile(blank_));
  return layout_->variant().model();
}

const HouseMap& Referee::houseMap() {
  if (!houseMap_) houseMap_.emplace(model());
  return *houseMap_;
}

void Referee::start(const Grid& givens) {
  if (classicHouses_ && !vectorSolver_) {
    candidates_ = candidatesOf(givens, *classicHouses_);
    return;
  }
  if (classicHouses_) {
    candidates_.assign(givens.cells.size(), givens.shape.allDigits());
  } else {
    candidates_ = model().start;
  }
  for (std::size_t cell = 0; cell < givens.cells.size(); ++cell) {
    if (givens.cells[cell] != 0) candidates_[cell] = only(givens.cells[cell]);
  }
}

std::uint64_t Referee::search(std::uint64_t limit, const Context& context) {
  Count found;
  if (vectorSolver_) {
    Position9 position;
    for (int cell = 0; cell < Shape{}.cellCount(); ++cell) {
      const Digits digits = candidates_[cell];
      if (techniques::hasOne(digits)) {
        position.give(cell, lowestDigit(digits));
      } else {
        for (const int digit : techniques::digitsIn(Shape{}.allDigits() & ~digits))
          position.strike(cell, digit);
      }
    }
    found = vectorSolver_->count(position, limit, context);
  } else if (classicHouses_) {
    found =
        searchMasks(*classicHouses_, candidates_, {.limit = limit, .preferred = preferred_}, context).count;
  } else {
    if (!variantSolver_) variantSolver_.emplace(model());
    found = variantSolver_->search(candidates_, {.limit = limit, .preferred = preferred_}, context);
  }
  return found.timedOut ? limit : std::min(found.solutions, limit);
}

std::uint64_t Referee::count(const Grid& givens, std::uint64_t limit, const Context& context) {
  assert(limit > 0);
  preferred_.clear();
  start(givens);
  return search(limit, context);
}

bool Referee::staysUnique(const Grid& givens, std::span<const int> cleared, const Grid& solution,
                          const Context& context) {
  const auto isSingle = [&](int cell) {
    return techniques::hasOne(fitting(givens, cell)) ||
           (!classicHouses_ && houseMap().isHiddenSingle(givens, cell, solution.cells[cell]));
  };
  if (std::all_of(cleared.begin(), cleared.end(), isSingle)) return true;

  // A second solution is mostly like the first, and differs in a cleared cell: try each as the first that
  // does.
  preferred_.resize(solution.cells.size());
  std::transform(solution.cells.begin(), solution.cells.end(), preferred_.begin(),
                 [](Digit digit) { return (Digits{1} << digit) >> 1; });
  start(givens);
  for (const int cell : cleared) {
    const Digits truth = only(solution.cells[cell]);
    candidates_[cell] = fitting(givens, cell) & ~truth;
    if (candidates_[cell] != 0 && search(1, context) > 0) return false;
    candidates_[cell] = truth;
  }
  return true;
}

std::optional<Grid> Referee::solutionOf(const Grid& givens, const Context& context) {
  return solve(Puzzle{givens, blank_.rules}, {}, context).solution;
}

Digits Referee::fitting(const Grid& givens, int cell) {
  if (!classicHouses_) return houseMap().fitting(givens, cell);
  return givens.shape.allDigits() & ~digitsHeldBy(classicHouses_->peersOf(cell), givens);
}

}  // namespace unriddle::sudoku
