// The plain solver: line reasoning and backtracking, written to be read. It shares no code with the tuned
// solver, which is tested against it.

#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "nonogram/meter.h"
#include "unriddle/nonogram/board.h"
#include "unriddle/nonogram/puzzle.h"

namespace unriddle::nonogram {

/// The same as `solveLine`.
bool solveLinePlainly(const Clue& clue, std::span<Candidates> cells);

struct PlainResult {
  std::vector<Picture> solutions;
  std::uint64_t nodes = 0;
};

/// The first `limit` solutions that the board allows. Throws InputError if it has over 10,000 cells.
PlainResult plainSolutions(const Puzzle& puzzle, Board board, std::size_t limit, Meter& meter);

}  // namespace unriddle::nonogram
