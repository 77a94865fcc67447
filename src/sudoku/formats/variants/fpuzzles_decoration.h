// The part of f-puzzles JSON that binds nothing: title, prose, drawings and a claimed solution. A setter who
// invents a rule has only these to state it with, so they are remarked on, and kept for writing.

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/literal.h"
#include "unriddle/sudoku/read.h"

namespace unriddle::sudoku::formats::fpuzzles {

/// A missing key, null, false, "" and [] all mean "not used".
bool isInUse(const Literal* value);

/// Whether a key of the puzzle is known to hold no rule.
bool isDecoration(std::string_view key);

/// Sets the remarks and the decoration of an entry whose rules have been read from this object.
void readDecoration(const Literal& object, Entry& entry);

/// The remark on a title in the entry's decoration that names a rule which the entry lacks.
std::optional<std::string> remarkOnTitle(const Entry& entry);

}  // namespace unriddle::sudoku::formats::fpuzzles
