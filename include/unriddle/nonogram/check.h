// What is amiss on a player's board.
#pragma once

#include <optional>
#include <vector>

#include "unriddle/core/context.h"
#include "unriddle/core/mistake.h"
#include "unriddle/nonogram/solve.h"

namespace unriddle::nonogram {

struct Checked {
  /// `Found` if the puzzle has a solution; otherwise `None`, with a reason, or `Timeout`.
  Verdict verdict = Verdict::Timeout;
  std::string reason;
  bool solved = false;  ///< The board is a picture that fits the clues, be it the setter's or another.
  int openCells = 0;
  /// In reading order. With these cells open again the board can be finished, and that takes all of them.
  std::vector<Mistake> mistakes;
};

/// `given` holds any cells that are part of the puzzle. Throws InputError if the board has another size.
Checked check(const Puzzle& puzzle, const Board& board, const Context& context = {},
              const std::optional<Board>& given = {});

}  // namespace unriddle::nonogram
