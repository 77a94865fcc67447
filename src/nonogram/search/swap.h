// Elementary switching components. Most puzzles with several solutions have two that differ in only four
// cells, the corners of a rectangle: in one row a block slides right by a cell, and in another a block slides
// left. Looking for that is far cheaper than a search.

#pragma once

#include <optional>

#include "unriddle/nonogram/board.h"

namespace unriddle::nonogram {

/// Another picture that the board allows, with the same clues, if one such swap gives it.
std::optional<Picture> swapped(const Picture& picture, const Board& board);

}  // namespace unriddle::nonogram
