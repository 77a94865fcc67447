#include "sudoku/generator/dig.h"

#include <algorithm>

#include "unriddle/sudoku/solve.h"

namespace unriddle::sudoku {

void digByLogic(Pit& pit, int fewestGivens, const techniques::Layout& layout, techniques::Ceiling ceiling,
                const Context& context) {
  for (const Orbit* orbit : pit.order) {
    if (pit.puzzle.filledCount() <= fewestGivens || context.stopped()) return;
    pit.clear(*orbit);
    techniques::Engine engine({layout, pit.puzzle.cells}, techniques::Keep::BestMove, context);
    const auto isBack = [&] {
      return std::all_of(orbit->begin(), orbit->end(),
                         [&](int cell) { return engine.position().digitAt(cell) != 0; });
    };
    while (!isBack() && engine.advance(ceiling)) {
    }
    if (!isBack()) pit.restore(*orbit);
  }
}

bool digOrbit(Pit& pit, const Orbit& orbit, const Houses& houses, const Context& context) {
  if (pit.puzzle.cells[orbit.front()] == 0) return false;
  pit.clear(orbit);
  std::vector<Digits> candidates = candidatesOf(pit.puzzle, houses);
  // A second solution differs in one of these cells: try each as the first that differs.
  for (const int cell : orbit) {
    const Digits truth = only(pit.solution.cells[cell]);
    candidates[cell] &= ~truth;
    const Count others = candidates[cell] == 0 ? Count{} : count(houses.shape(), candidates, 1, context);
    if (others.solutions > 0 || others.timedOut) {
      pit.restore(orbit);
      return false;
    }
    candidates[cell] = truth;
  }
  return true;
}

}  // namespace unriddle::sudoku
