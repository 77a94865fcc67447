// Line reasoning and probing for callers that bring their own board.

#include "unriddle/nonogram/deduce.h"

#include <array>

#include "nonogram/search/probe.h"

namespace unriddle::nonogram {

std::string_view nameOf(Logic logic) {
  constexpr std::array<std::string_view, 3> kNames{"line", "probe", "search"};
  return kNames.at(static_cast<std::size_t>(logic));
}

Standing deduce(const Puzzle& puzzle, Board& board, Logic logic, const Context& context) {
  requireWellFormed(puzzle);
  if (!fitToPuzzle(board, puzzle) || evidentFlaw(puzzle)) return Standing::Contradiction;

  Meter meter(context);
  std::unique_ptr<Propagator> propagator;
  Standing standing = Standing::Timeout;
  finishes([&] {
    propagator = Propagator::make(puzzle, board, meter);
    if (!propagator->settle()) {
      standing = Standing::Contradiction;
    } else if (logic == Logic::Line) {
      standing = countUndecided(propagator->board()) == 0 ? Standing::Solved : Standing::Stuck;
    } else {
      standing = Prober(*propagator, meter).run();
    }
  });
  if (propagator) board = propagator->board();
  return standing;
}

}  // namespace unriddle::nonogram
