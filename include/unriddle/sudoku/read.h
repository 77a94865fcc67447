// Reading puzzles from text. The layout is recognised by content: one puzzle a line, a row a line with
// or without a frame, pencil marks, CSV and OpenSudoku XML. Titles and comments are skipped.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/sudoku/grid.h"

namespace unriddle::sudoku {

struct ReadOptions {
  /// The boxes of every puzzle. Without it, each puzzle's size follows from its text.
  std::optional<Shape> shape;
};

/// One puzzle of a text, or the reason why it could not be read.
struct Entry {
  /// Where the puzzle starts or the fault lies, from 1.
  std::int64_t line = 0;
  std::optional<Board> board;
  std::string error;
};

/// Every puzzle of a UTF-8 text, in order. An unreadable one keeps its place.
std::vector<Entry> readAll(std::string_view text, const ReadOptions& options = {});

/// The one puzzle of a text, with the player's entries and pencil marks where the layout has them.
/// Throws if the text is unreadable, or holds no puzzle or several.
Board readBoard(std::string_view text, const ReadOptions& options = {});

}  // namespace unriddle::sudoku
