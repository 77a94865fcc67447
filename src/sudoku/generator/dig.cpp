#include "sudoku/generator/dig.h"

#include <algorithm>
#include <cassert>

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

}  // namespace unriddle::sudoku
