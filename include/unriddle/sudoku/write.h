// Writing puzzles in the formats of other programs. All of them can be read back.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "unriddle/sudoku/grid.h"

namespace unriddle::sudoku {

enum class Format : std::uint8_t {
  Line,         ///< One puzzle a line, with '.' for an empty cell.
  Sdm,          ///< The same with '0'.
  Csv,          ///< The same under the header "puzzle".
  Sdk,          ///< A row a line.
  Ss,           ///< Simple Sudoku: rows with bars and rules.
  Boxed,        ///< Spaced rows in a frame.
  Sdx,          ///< SudoCue: candidates, and the player's digits marked 'u'. Up to 9x9.
  PencilMarks,  ///< Candidates in a frame. Up to 9x9.
  OpenSudoku,   ///< XML. Only 9x9.
};

constexpr std::array<std::string_view, 9> kFormatNames{"line",  "sdm", "csv",         "sdk",       "ss",
                                                       "boxed", "sdx", "pencilmarks", "opensudoku"};

constexpr std::string_view nameOf(Format format) { return kFormatNames[static_cast<std::size_t>(format)]; }

/// A file is its opening, its puzzles with a separator between them, and its closing.
struct FileParts {
  std::string_view opening;
  std::string_view separator;
  std::string_view closing;
};

FileParts partsOf(Format format);

/// One puzzle, in whole lines. Where the format has pencil marks and the board has none, they are the digits
/// that no peer holds. Throws InputError if the format cannot hold a puzzle of this size.
std::string write(const Board& board, Format format);

}  // namespace unriddle::sudoku
