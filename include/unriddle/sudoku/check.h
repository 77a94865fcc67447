// What is amiss on a player's board.

#pragma once

#include <vector>

#include "unriddle/core/context.h"
#include "unriddle/core/mistake.h"
#include "unriddle/sudoku/grid.h"
#include "unriddle/sudoku/solve.h"

namespace unriddle::sudoku {

struct Checked {
  /// Of the puzzle itself.
  Outcome outcome;
  /// Every cell is filled, and none is amiss.
  bool solved = false;
  int emptyCells = 0;
  /// At most one for each cell, in reading order. None gives a digit of the solution away.
  std::vector<Mistake> mistakes;
};

/// Judges the board's filled cells and marks; givens that it leaves out are taken as read. Where the
/// puzzle has several solutions, an entry is wrong only if it is in none. Throws InputError if the
/// board has another size than the puzzle.
Checked check(const Grid& puzzle, const Board& board, const Context& context = {});

/// The same for any rules. A conflict names the rule that is broken.
Checked check(const Puzzle& puzzle, const Board& board, const Context& context = {});

}  // namespace unriddle::sudoku
