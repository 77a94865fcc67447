// Who attacks whom.

#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "unriddle/queens/board.h"

namespace unriddle::queens {

/// A queen that breaks a rule.
struct Conflict {
  Cell queen;
  std::vector<Cell> attacks;  ///< the nearest queen in each direction that has one, in reading order
  bool blocked = false;       ///< she stands on a blocked cell
};

struct Checked {
  bool solved = false;
  std::size_t queens = 0;
  std::vector<Conflict> conflicts;  ///< in reading order
};

/// Throws InputError if the board is not valid.
Checked check(const Board& board);

/// "r1c1 attacks r1c5 along row 1 and r3c3 along a diagonal".
std::string describe(const Conflict& conflict);

}  // namespace unriddle::queens
