#include "sudoku/generator/variants/rule_book.h"

#include <algorithm>
#include <numeric>

#include "sudoku/rules/conventions.h"
#include "unriddle/sudoku/solve.h"

namespace unriddle::sudoku {
namespace {

bool isUnique(const Puzzle& puzzle, const Context& context) {
  return count(puzzle, 2, context).solutions == 1;
}

/// The cells of the first of a samurai's grids that is unique by itself.
std::vector<int> selfSufficientGridOf(const Grid& canvas, const Context& context) {
  for (const Cell corner : kSamuraiCorners) {
    Grid grid;
    std::vector<int> cells;
    for (int cell = 0; cell < grid.shape.cellCount(); ++cell) {
      cells.push_back(onSamuraiCanvas(corner, cell));
      grid.cells[cell] = canvas.cells[cells.back()];
    }
    if (isUnique({grid}, context)) return cells;
  }
  return {};
}

}  // namespace

RuleBook::RuleBook(const Request& request) : request_(&request) {
  for (const Variant variant : request.variants) set(variant, gridRulesOf(variant));
}

void RuleBook::set(Variant variant, std::vector<Constraint> constraints) {
  constraints_[static_cast<std::size_t>(variant)] = std::move(constraints);
}

Puzzle RuleBook::puzzleOf(const Grid& givens, std::optional<Variant> without) const {
  Puzzle puzzle{givens, {.samurai = request_->blank.rules.samurai}};
  if (without != Variant::Jigsaw) puzzle.rules.regions = regions_;
  for (const Variant variant : request_->variants) {
    const std::vector<Constraint>& some = constraints_[static_cast<std::size_t>(variant)];
    if (variant != without)
      puzzle.rules.constraints.insert(puzzle.rules.constraints.end(), some.begin(), some.end());
  }
  return puzzle;
}

std::vector<int> RuleBook::overGivenCells(const Grid& givens, const Context& context) const {
  if (request_->has(Variant::Samurai)) return selfSufficientGridOf(givens, context);
  const auto matters = [&](Variant variant) {
    // An empty grid says nothing.
    if (request_->variants.size() == 1 && givens.filledCount() == 0) return true;
    Puzzle puzzle = puzzleOf(givens, variant);
    if (isUnique(puzzle, context)) return false;
    if (variant != Variant::Jigsaw) return true;
    puzzle.rules.regions.assign(givens.cells.size(), kNoRegion);
    return !isUnique(puzzle, context);
  };
  if (std::all_of(request_->variants.begin(), request_->variants.end(), matters)) return {};
  std::vector<int> all(givens.cells.size());
  std::iota(all.begin(), all.end(), 0);
  return all;
}

}  // namespace unriddle::sudoku
