// What one line of a Sudoku file holds, as far as that line alone can tell.

#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/core/error.h"
#include "unriddle/sudoku/read.h"

namespace unriddle::sudoku::formats {

constexpr bool isOneOf(char letter, std::string_view letters) {
  return letters.find(letter) != std::string_view::npos;
}
constexpr bool hasAny(std::string_view text, std::string_view letters) {
  return text.find_first_of(letters) != std::string_view::npos;
}
constexpr bool hasOnly(std::string_view text, std::string_view letters) {
  return text.find_first_not_of(letters) == std::string_view::npos;
}

/// A cell as it is written.
struct Square {
  Digit digit = 0;
  /// Whether the player put the digit there.
  bool entered = false;
  Digits marks = 0;
};

struct Line {
  enum class Kind : std::uint8_t {
    Blank,
    Comment,
    Text,
    Rule,
    RuleOrRow,  ///< Only dashes, underscores, asterisks or empty fields, which may be empty cells.
    Row,
    Puzzle,
  };

  Kind kind = Kind::Blank;
  std::int64_t number = 0;
  std::vector<Square> squares;
  /// The characters that stand for its empty cells.
  std::string blanks;
  /// The number of cells before the first bar between cells, or 0.
  int boxColumns = 0;
  /// Whether it has nothing but digits and uneven spaces, which may have been meant for empty cells.
  bool hasGaps = false;
  /// Why its cells cannot be read, if they cannot.
  std::string fault;

  [[nodiscard]] int width() const { return static_cast<int>(squares.size()); }
};

/// For a message about lines that have gaps.
constexpr std::string_view kNoSpaces =
    "; a space stands for an empty cell only between bars, so write . or 0";

Line scanLine(std::string_view text, Symbols symbols = Symbols::Usual);

/// The same for plain ASCII in the usual symbols, with no comment.
Line scanCells(std::string_view text);

/// Rewrites those words that consist of the symbols and marks for empty cells.
std::string inUsualSymbols(std::string_view text, Symbols symbols);

/// Adds a cell for each character.
void addCharacters(Line& line, std::string_view text);

/// Reads a text that can only be one whole puzzle, such as a column of a table.
Line scanPuzzle(std::string_view text);

/// The puzzle that these lines hold: its rows, or a single line with all its cells.
Entry entryOf(std::span<const Line> lines, const ReadOptions& options);

/// What `read` gives, or the InputError that it throws, as the entry of this line.
template <class Read>
Entry entryOrError(std::int64_t line, const Read& read) {
  try {
    Entry entry = read();
    entry.line = line;
    return entry;
  } catch (const InputError& error) {
    return {.line = error.line() > 0 ? error.line() : line, .error = error.what()};
  }
}

/// Every game of an OpenSudoku document that starts on line `firstLine`.
std::vector<Entry> readOpenSudoku(std::string_view xml, std::int64_t firstLine, const ReadOptions& options);

}  // namespace unriddle::sudoku::formats
