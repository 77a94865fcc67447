#pragma once

#include <optional>
#include <vector>

#include "unriddle/core/context.h"
#include "unriddle/sudoku/rules.h"
#include "unriddle/sudoku/solve.h"

namespace unriddle::sudoku {

struct Minimized {
  /// The verdict is a timeout also when the time ran out after the solution was proved unique.
  Outcome outcome;
  /// The cells whose given could go if all the others stayed, in reading order.
  std::vector<int> redundant;
  /// What is left when each of those is taken away in turn, if it still can be. No given of it is spare.
  /// Only with the verdict unique.
  std::optional<Grid> givens;
};

/// Only givens are taken away; the rules stay.
Minimized minimize(const Puzzle& puzzle, const Context& context = {});

}  // namespace unriddle::sudoku
