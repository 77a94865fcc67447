// Writing puzzles in the formats of other programs. All of them can be read back.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "unriddle/sudoku/grid.h"
#include "unriddle/sudoku/read.h"
#include "unriddle/sudoku/rules.h"
#include "unriddle/sudoku/symbols.h"

namespace unriddle::sudoku {

enum class Format : std::uint8_t {
  Line,         ///< One puzzle a line, with '.' for an empty cell; a variant's one word.
  Sdm,          ///< The same with '0'.
  Csv,          ///< The same under the header "puzzle".
  Sdk,          ///< A row a line.
  Ss,           ///< Simple Sudoku: rows with bars and rules.
  Boxed,        ///< Spaced rows in a frame.
  Sdx,          ///< SudoCue: candidates, and the player's digits marked 'u'. Up to 9x9.
  PencilMarks,  ///< Candidates in a frame. Up to 9x9.
  OpenSudoku,   ///< XML. Only 9x9.
  FPuzzles,     ///< f-puzzles JSON, one puzzle a line. Up to 16x16, as are the next two.
  SudokuPad,    ///< A link that holds that JSON.
  Iss,          ///< The constraint string of the Interactive Sudoku Solver.
};

constexpr std::array<std::string_view, 12> kFormatNames{"line",       "sdm",      "csv",       "sdk",
                                                        "ss",         "boxed",    "sdx",       "pencilmarks",
                                                        "opensudoku", "fpuzzles", "sudokupad", "iss"};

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

/// The same with rules. Throws InputError, naming the rule, if the format would lose one.
std::string writeEntry(const Entry& entry, Format format, Symbols symbols = Symbols::Usual);
std::string writePuzzle(const Puzzle& puzzle, Format format, Symbols symbols = Symbols::Usual);

/// One word that holds the givens and all the rules, and reads back: the line of a classic puzzle, the 441
/// characters of a samurai, and else the constraint string of the Interactive Sudoku Solver, with items of
/// our own for the rules that it has no name for.
std::string toWord(const Puzzle& puzzle, Symbols symbols = Symbols::Usual);

}  // namespace unriddle::sudoku
