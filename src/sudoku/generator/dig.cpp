#include "sudoku/generator/dig.h"

#include <algorithm>
#include <cassert>

#include "unriddle/sudoku/solve.h"

namespace unriddle::sudoku {

void digByLogic(Digging& digging, int fewestGivens, const techniques::Layout& layout,
                techniques::Ceiling ceiling, const Context& context) {
  assert(!layout.isSmall());
  for (const Orbit* orbit : digging.order) {
    if (digging.puzzle.filledCount() <= fewestGivens || context.stopped()) return;
    digging.clear(*orbit);
    techniques::Engine engine({layout, digging.puzzle.cells}, techniques::Keep::BestMove, context);
    const auto isBack = [&] {
      return std::all_of(orbit->begin(), orbit->end(),
                         [&](int cell) { return engine.position().digitAt(cell) != 0; });
    };
    while (!isBack() && engine.advance(ceiling)) {
    }
    if (!isBack()) digging.restore(*orbit);
  }
}

bool digOrbit(Digging& digging, const Orbit& orbit, const Houses& houses, const Context& context) {
  if (digging.puzzle.cells[orbit.front()] == 0) return false;
  digging.clear(orbit);
  std::vector<Digits> candidates = candidatesOf(digging.puzzle, houses);
  // A second solution differs in one of these cells: try each as the first that differs.
  for (const int cell : orbit) {
    const Digits truth = only(digging.solution.cells[cell]);
    candidates[cell] &= ~truth;
    const Count others = candidates[cell] == 0 ? Count{} : count(houses.shape(), candidates, 1, context);
    if (others.solutions > 0 || others.timedOut) {
      digging.restore(orbit);
      return false;
    }
    candidates[cell] = truth;
  }
  return true;
}

}  // namespace unriddle::sudoku
