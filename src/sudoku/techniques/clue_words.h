// Each rule's steps in its own words.

#pragma once

#include <span>
#include <string>

#include "sudoku/techniques/search.h"

namespace unriddle::sudoku::techniques {

/// What the clue demands, as a sentence without its end: "The white dot between r1c1 and r1c2 makes them
/// consecutive".
std::string demandOf(const Variant& variant, int clue);

/// Words a move that narrowing by the clue gives. It names only the cells that the move needs; with
/// `placedOnly`, only digits that are placed.
void explainNarrowing(Search& search, int clue, const Move& move, bool placedOnly, Reason& why);

/// "r1c1 as 1 or 2 and r1c2 as 3", for those of the cells that lose something. `left` goes by their places.
std::string describeLeft(const Position& position, std::span<const int> cells, std::span<const Digits> left);

/// Uses the clue and all its candidates.
void useClue(const Search& search, int clue, Reason& why);

}  // namespace unriddle::sudoku::techniques
