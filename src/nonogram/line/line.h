// Rows and columns alike are lines. The rows come first, then the columns, and a cell is known by its place
// in the board, row by row.

#pragma once

#include <vector>

#include "nonogram/meter.h"
#include "unriddle/nonogram/board.h"
#include "unriddle/nonogram/puzzle.h"

namespace unriddle::nonogram {

struct Line {
  const Clue* clue;
  int length;
  int first;   ///< Its first cell.
  int stride;  ///< From one of its cells to the next.

  [[nodiscard]] int cell(int place) const { return first + place * stride; }
  /// What it takes to solve it from its cells.
  [[nodiscard]] Effort effort() const { return length * (20 + std::ssize(*clue)); }
};

std::vector<Line> linesOf(const Puzzle& puzzle);

/// Whether the line of the picture meets its clue.
bool isMet(const Line& line, const Picture& picture);

std::vector<Candidates> cellsAlong(const Line& line, const Board& board);

bool isFinished(const Line& line, const Board& board);

/// For each block, the places at which it starts in some placement, in order. The line must have a placement.
std::vector<std::vector<int>> blockStarts(const Line& line, const Board& board);

template <class Visit>
void forEachColour(Candidates candidates, Visit visit) {
  for (; candidates != 0; candidates &= candidates - 1) visit(colourOf(candidates));
}

}  // namespace unriddle::nonogram
