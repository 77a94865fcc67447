// The sentences of hints, in the words that players use.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "nonogram/playing/player_board.h"
#include "unriddle/nonogram/explain.h"

namespace unriddle::nonogram {

/// "row 4" or "column 7".
std::string nameOfLine(const Puzzle& puzzle, int line);
/// "blank", "filled" or "red".
std::string nameOfColour(const Puzzle& puzzle, Colour colour);
/// "red or blue".
std::string namesOfColours(const Puzzle& puzzle, Candidates colours);
std::string capitalised(std::string text);

/// A supposition and what follows from it, a sentence for each link.
std::string sentenceFor(const Puzzle& puzzle, std::span<const Link> branch);

/// The reason and the conclusion, for one of the line's easiest moves that is not yet made.
std::string sentenceFor(const PlayerBoard& player, int line, const Move& move);

}  // namespace unriddle::nonogram
