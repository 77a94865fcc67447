// Connected components, by union-find. Open cells fall into parts that do not affect one another, so that
// their numbers of solutions multiply. Two cells of a line are tied if blocks that can still move reach from
// one to the other; elsewhere the line is cut, since every placement has the same blocks on each side.

#pragma once

#include <span>
#include <vector>

#include "nonogram/line/line.h"
#include "nonogram/meter.h"

namespace unriddle::nonogram {

class PartFinder {
 public:
  PartFinder(const Puzzle& puzzle, Meter& meter);

  /// Takes open cells of a settled board, with all that they are tied to. Reorders them so that each part
  /// lies together, and returns the parts, the smallest first.
  std::vector<std::span<int>> split(std::span<int> cells, const Board& board);

 private:
  void tieAlong(int line, int cell, int place, const Board* board);
  int leaderOf(int cell);

  /// How far the walk over the cells has come in one line.
  struct Walk {
    int lastCell = -1;
    int lastPlace = 0;
    std::vector<int> cuts;  ///< A cut at p lies before place p.
  };

  Meter* meter_;
  std::vector<Line> lines_;
  std::vector<Walk> walks_;
  std::vector<int> leaders_;  ///< For each cell, one of the same part, or itself if it stands for the part.
};

}  // namespace unriddle::nonogram
