// An algorithm portfolio. No one method wins on every hard puzzle: guessing is best at finding a solution,
// search at finding one near a known picture, and clause learning at proofs, at small puzzles with few
// solutions, and at mending what guessing nearly solved. On one thread they take turns that grow longer; on
// more, each has a thread, and the rest guess and search with other seeds.

#pragma once

#include <cstdint>

#include "nonogram/search/findings.h"
#include "unriddle/nonogram/solve.h"

namespace unriddle::nonogram {

/// Works on a settled board until the findings are done or the context stops. Returns the search's nodes.
std::uint64_t runPortfolio(const Puzzle& puzzle, const Board& board, Method method, Findings& findings,
                           const Context& context);

}  // namespace unriddle::nonogram
