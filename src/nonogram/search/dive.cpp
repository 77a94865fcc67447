#include "nonogram/search/dive.h"

namespace unriddle::nonogram {
namespace {

bool decideByTrial(Propagator& propagator, int cell) {
  while (!isDecided(propagator.at(cell))) {
    const Candidates first = only(colourOf(propagator.at(cell) & ~only(kBlank)));
    const auto mark = propagator.mark();
    if (propagator.keep(cell, first)) break;
    propagator.undo(mark);
    if (!propagator.keep(cell, ~first)) return false;
  }
  return true;
}

}  // namespace

std::optional<Picture> dive(Propagator& propagator) {
  const auto mark = propagator.mark();
  const auto cells = static_cast<int>(propagator.board().cells().size());
  int cell = 0;
  while (cell < cells && decideByTrial(propagator, cell)) ++cell;
  std::optional<Picture> solution = cell == cells ? pictureOf(propagator.board()) : std::nullopt;
  propagator.undo(mark);
  return solution;
}

}  // namespace unriddle::nonogram
