// Tells when two puzzles are one puzzle in disguise.
#pragma once

#include <cstdint>

#include "unriddle/nonogram/puzzle.h"

namespace unriddle::nonogram {

/// A hash of the clues that is the same for every turned, mirrored or recoloured copy of a puzzle.
std::uint64_t likenessOf(const Puzzle& puzzle);

}  // namespace unriddle::nonogram
