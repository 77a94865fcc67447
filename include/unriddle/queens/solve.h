// One solution around the queens and blocked cells of a board, or a proof that there is none.

#pragma once

#include <cstdint>
#include <string>

#include "unriddle/core/context.h"
#include "unriddle/core/verdict.h"
#include "unriddle/queens/board.h"

namespace unriddle::queens {

struct SolveOptions {
  std::uint64_t seed = 0;  ///< picks among the solutions
};

struct Outcome {
  Verdict verdict = Verdict::Timeout;  ///< or `Found`, or `None`
  Solution solution;
  std::string reason;       ///< why there is none
  std::uint64_t nodes = 0;  ///< the moves of the local search and the nodes of the backtracking
};

/// Throws InputError if the board is not valid.
Outcome solve(const Board& board, const SolveOptions& options = {}, const Context& context = {});

}  // namespace unriddle::queens
