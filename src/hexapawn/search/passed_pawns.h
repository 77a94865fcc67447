// Passed-pawn races, decided without search. A pawn with no other pawn ahead of it on its own file or the two
// beside it cannot be stopped: an enemy could only enter those files by capturing there. So the side that
// makes such a runner wins by moving nothing else, unless the enemy gets home first. The other pawns stand
// still meanwhile, so spreading the enemy's pawns a move at a time shows every square that they could reach.
#pragma once

#include <bit>

#include "hexapawn/search/bitboard.h"
#include "hexapawn/search/score.h"

namespace unriddle::hexapawn {

/// Whether one of their pawns might reach my home row within so many moves, if mine stand still.
inline bool theyMightArrive(const Geometry& board, Pawns pawns, int moves) {
  Squares reached = pawns.theirs;
  for (int move = 0; move < moves; ++move) {
    reached = (board.behind(reached) & ~pawns.mine) | (board.behind(board.beside(reached)) & pawns.mine);
    if ((reached & board.homeRow()) != 0) return true;
  }
  return false;
}

/// For a position in which no pawn stands on its far row.
inline Bounds boundsAtSight(const Geometry& board, Pawns pawns) {
  const Squares targets = board.steps(pawns) | board.captures(pawns);
  if (targets == 0) return {lossIn(0), lossIn(0)};
  if ((targets & board.farRow()) != 0) return {winIn(1), winIn(1)};

  const Squares runners = targets & ~board.shadowOf(pawns.mine | pawns.theirs);
  if (runners == 0) return {};
  const int foremost = std::bit_width(runners) - 1;
  const Squares to = Squares{1} << foremost;
  const Squares from = lowestOf(board.behind((to & pawns.theirs) != 0 ? board.beside(to) : to) & pawns.mine);
  const int movesLeft = board.rows() - 1 - board.rankOf(foremost);
  if (theyMightArrive(board, {pawns.mine ^ from, pawns.theirs & ~to}, movesLeft)) return {};
  return {.least = winIn(1 + 2 * movesLeft)};
}

}  // namespace unriddle::hexapawn
