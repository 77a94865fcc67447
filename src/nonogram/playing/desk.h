// A board as a player has it in front of them, with the easiest opening of every line. A line is looked at
// again only once one of its cells has changed.
#pragma once

#include <vector>

#include "nonogram/meter.h"
#include "nonogram/playing/moves.h"

namespace unriddle::nonogram {

class Desk {
 public:
  /// The board must allow a solution.
  Desk(const Puzzle& puzzle, Board board, Meter& meter);

  [[nodiscard]] const Puzzle& puzzle() const { return *puzzle_; }
  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const Line& line(int index) const { return lines_[index]; }
  [[nodiscard]] int openCells() const { return openCells_; }

  /// The lines that have the easiest opening on the board; none if line reasoning is stuck.
  std::vector<int> easiestLines();
  /// These two are as `easiestLines` last found them.
  [[nodiscard]] const Opening& openingOf(int line) const { return openings_[line]; }
  [[nodiscard]] int linesWithMoves() const { return linesWithMoves_; }

  void keep(int cell, Candidates kept);

 private:
  const Puzzle* puzzle_;
  Board board_;
  Meter* meter_;
  std::vector<Line> lines_;
  std::vector<Opening> openings_;
  std::vector<bool> stale_;
  int openCells_;
  int linesWithMoves_ = 0;
};

}  // namespace unriddle::nonogram
