// A board as a player has it in front of them, with the easiest moves of every line. A line is looked at
// again only once one of its cells has changed.
#pragma once

#include <vector>

#include "nonogram/meter.h"
#include "nonogram/playing/moves.h"

namespace unriddle::nonogram {

class PlayerBoard {
 public:
  /// The board must allow a solution.
  PlayerBoard(const Puzzle& puzzle, Board board, Meter& meter);

  [[nodiscard]] const Puzzle& puzzle() const { return *puzzle_; }
  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const Line& line(int index) const { return lines_[index]; }
  [[nodiscard]] int openCells() const { return openCells_; }

  /// The lines that have the easiest moves on the board; none if line reasoning is stuck.
  std::vector<int> easiestLines();
  /// These two are as `easiestLines` last found them.
  [[nodiscard]] const LineMoves& movesOf(int line) const { return moves_[line]; }
  [[nodiscard]] int linesWithMoves() const { return linesWithMoves_; }

  void keep(int cell, Candidates kept);

 private:
  const Puzzle* puzzle_;
  Board board_;
  Meter* meter_;
  std::vector<Line> lines_;
  std::vector<LineMoves> moves_;
  std::vector<bool> stale_;
  int openCells_;
  int linesWithMoves_ = 0;
};

}  // namespace unriddle::nonogram
