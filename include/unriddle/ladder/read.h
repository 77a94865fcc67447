// Lists of puzzles, with two words a line or as the JSON of `generate` and `solve`; and of rungs and words to
// avoid.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "unriddle/ladder/solve.h"

namespace unriddle::ladder {

struct ListedPuzzle {
  Ends ends;
  Ladder rungs;  ///< a record's `ladder` or `solution`, if it has one
};

/// Whether a text is JSON that needs more than splitting into its entries.
bool isStructuredText(std::string_view text);

/// Whether this line opens JSON that goes on in the next.
bool spansLines(std::string_view line);

/// The puzzles on one line: none for a blank line, a comment or a header. Throws InputError.
std::vector<ListedPuzzle> puzzlesOn(std::string_view line);

/// Every puzzle of a text. JSON may hold them at any depth, among other things. Throws InputError.
std::vector<ListedPuzzle> readPuzzles(std::string_view text);

/// The words of a JSON list, or of a record's `ladder` or `solution`. Throws InputError.
Ladder readStructuredRungs(std::string_view text);

/// The words of a list of words to avoid. Where there is doubt it takes too many, so that none slips through.
std::vector<std::string> readAvoidedWords(std::string_view text);

}  // namespace unriddle::ladder
