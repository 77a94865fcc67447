#include "nonogram/playing/player_board.h"

#include <cassert>
#include <utility>

namespace unriddle::nonogram {

PlayerBoard::PlayerBoard(const Puzzle& puzzle, Board board, Meter& meter)
    : puzzle_(&puzzle),
      board_(std::move(board)),
      meter_(&meter),
      lines_(linesOf(puzzle)),
      moves_(lines_.size()),
      stale_(lines_.size(), true),
      openCells_(countUndecided(board_)) {}

std::vector<int> PlayerBoard::easiestLines() {
  std::vector<int> easiest;
  linesWithMoves_ = 0;
  for (int index = 0; index < std::ssize(lines_); ++index) {
    const Line& line = lines_[index];
    if (stale_[index]) {
      meter_->spend(line.length * (50 + std::ssize(*line.clue)));
      moves_[index] = easiestMoves(line, board_, puzzle_->colours() > 1);
      stale_[index] = false;
    }
    if (moves_[index].moves.empty()) continue;
    ++linesWithMoves_;
    if (!easiest.empty() && moves_[index].rank < moves_[easiest.front()].rank) easiest.clear();
    if (easiest.empty() || moves_[index].rank == moves_[easiest.front()].rank) easiest.push_back(index);
  }
  return easiest;
}

void PlayerBoard::keep(int cell, Candidates kept) {
  Candidates& candidates = board_.cells()[cell];
  if ((candidates & ~kept) == 0) return;
  assert((candidates & kept) != 0);
  candidates &= kept;
  openCells_ -= isDecided(candidates) ? 1 : 0;
  stale_[cell / board_.width()] = true;
  stale_[board_.height() + (cell % board_.width())] = true;
}

}  // namespace unriddle::nonogram
