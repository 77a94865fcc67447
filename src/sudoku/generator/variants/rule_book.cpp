#include "sudoku/generator/variants/rule_book.h"

#include <algorithm>

#include "unriddle/sudoku/solve.h"

namespace unriddle::sudoku {
namespace {

std::vector<Puzzle> gridsOfSamurai(const Grid& canvas) {
  std::vector<Puzzle> grids;
  for (const auto& [top, left] : {std::pair(0, 0), {0, 12}, {6, 6}, {12, 0}, {12, 12}}) {
    Grid& grid = grids.emplace_back().givens;
    for (int cell = 0; cell < grid.shape.cellCount(); ++cell)
      grid.cells[cell] =
          canvas.cells[canvas.shape.cellAt(top + grid.shape.rowOf(cell), left + grid.shape.columnOf(cell))];
  }
  return grids;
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

bool RuleBook::everyKindMatters(const Grid& givens, const Context& context) const {
  const auto isUnique = [&](const Puzzle& puzzle) { return count(puzzle, 2, context).solutions == 1; };
  const auto matters = [&](Variant variant) {
    if (variant == Variant::Samurai) {
      const std::vector<Puzzle> grids = gridsOfSamurai(givens);
      return std::none_of(grids.begin(), grids.end(), isUnique);
    }
    // An empty grid says nothing.
    if (request_->variants.size() == 1 && givens.filledCount() == 0) return true;
    Puzzle puzzle = puzzleOf(givens, variant);
    if (isUnique(puzzle)) return false;
    if (variant != Variant::Jigsaw) return true;
    puzzle.rules.regions.assign(givens.cells.size(), kNoRegion);
    return !isUnique(puzzle);
  };
  return std::all_of(request_->variants.begin(), request_->variants.end(), matters);
}

}  // namespace unriddle::sudoku
