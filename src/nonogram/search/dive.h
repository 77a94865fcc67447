// Greedy diving, the cheapest guess of all: fill the first open cell, reason by lines, and go on. It ends at
// once on a hard puzzle, but it is all that one with a vast number of solutions needs, however large.

#pragma once

#include <optional>

#include "nonogram/line/propagator.h"

namespace unriddle::nonogram {

/// A solution, unless the dive meets a cell that no colour suits. The board is left as it was.
std::optional<Picture> dive(Propagator& propagator);

}  // namespace unriddle::nonogram
