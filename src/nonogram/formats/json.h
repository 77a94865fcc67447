// One puzzle as JSON: an object with its clues, or with its text in another format, as our own records have
// it.
//
//     {"rows": [[1, 1], [2]], "columns": [[2], [1], [1]]}
//     {"rows": [[{"length": 2, "colour": "r"}]], "columns": [["1r"], [[1, "red"]]], "palette": [...]}
#pragma once

#include <optional>
#include <string_view>

#include "core/literal.h"
#include "unriddle/nonogram/formats.h"

namespace unriddle::nonogram::formats {

struct JsonReading {
  std::optional<Format> format;  ///< of any text within
  ReadingOrder order;
};

/// `rows`, `cols`, `rowClues`, `column_hints` and their like.
bool namesClues(std::string_view name);
bool holdsClues(const Literal& object);

/// Whether the value is a string that is more than a name.
bool isPuzzleText(const Literal& value);
/// Whether the value is an object with clues, a puzzle's text or a solution.
bool holdsPuzzle(const Literal& value);

/// The value holds a puzzle, or is a puzzle's text. Throws InputError.
Entry readJsonPuzzle(const Literal& value, const JsonReading& reading);

/// The member of an object that holds a picture's rows, by its name.
const Literal* pictureIn(const Literal& object);
/// The credits, with whatever the object says in their place.
Credits creditsIn(const Literal& object, Credits credits);

/// Rows of the palette's letters and `?`; or of its numbers, with null or -1 for an open cell. Throws
/// InputError unless they have the puzzle's size and colours.
Board boardOfJson(const Literal& rows, const Puzzle& puzzle);

}  // namespace unriddle::nonogram::formats
