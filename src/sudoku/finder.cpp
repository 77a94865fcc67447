#include "sudoku/finder.h"

#include <cassert>

#include "sudoku/masks/boxes/step.h"
#include "sudoku/masks/search.h"

namespace unriddle::sudoku {

Finder::Finder(const Puzzle& puzzle) {
  // At 15x15, the variant solver answers many small questions sooner than clause learning can set up for
  // each.
  if (isClassic(puzzle) && (boxes::fits(puzzle.givens.shape) || puzzle.digitCount() > kMaxVariantSize)) {
    model_.start = candidatesOf(puzzle.givens, houses_.emplace(puzzle.givens.shape));
  } else {
    model_ = rules::compile(puzzle);
    solver_.emplace(model_);
  }
}

SolutionCount Finder::search(std::span<const Digits> from, const VariantQuery& query,
                             const Context& context) {
  assert(query.budget == 0 && query.random == nullptr);
  if (solver_) return solver_->search(from, query, context);
  const MaskQuery same{.limit = query.limit, .preferred = query.preferred, .onSolution = query.onSolution};
  return searchMasks(*houses_, {from.begin(), from.end()}, same, context).count;
}

bool Finder::propagate(std::span<Digits> cells) {
  return solver_ ? solver_->propagate(cells) : Deducer(*houses_).settle(cells);
}

}  // namespace unriddle::sudoku
