// A book's contents: its design, and sections of puzzles that have been proved fair.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "unriddle/book/trim.h"
#include "unriddle/core/band.h"
#include "unriddle/ladder/solve.h"
#include "unriddle/nonogram/puzzle.h"
#include "unriddle/sudoku/grid.h"

namespace unriddle::book {

enum class Kind : std::uint8_t { Sudoku, Nonogram, Ladder };

inline constexpr std::array kKinds{Kind::Sudoku, Kind::Nonogram, Kind::Ladder};

constexpr std::string_view nameOf(Kind kind) {
  constexpr std::array<std::string_view, 3> kNames{"sudoku", "nonogram", "ladder"};
  return kNames[static_cast<std::size_t>(kind)];
}

struct SolvedSudoku {
  sudoku::Grid puzzle;
  sudoku::Grid solution;
};

struct SolvedNonogram {
  nonogram::Puzzle puzzle;
  nonogram::Picture solution;
};

/// In the order of `Kind`. A ladder is one of the shortest between its ends.
using Solved = std::variant<SolvedSudoku, SolvedNonogram, ladder::Ladder>;

struct Entry {
  Solved solved;
  Band band = Band::Easy;
  double effort = 0;   ///< orders the puzzles of one band
  std::string origin;  ///< "cat.png" or "puzzles.txt:3"; empty if it was generated
};

struct Section {
  Kind kind = Kind::Sudoku;
  std::string title;
  int perPage = 0;  ///< 0 for as many as are comfortable to solve
  std::vector<Entry> entries;
};

struct Design {
  std::string title = "The Puzzle Book";
  std::string subtitle;  ///< by default, what the book holds
  std::string author;
  Trim trim;
  int perPage = 0;          ///< for sections that do not say
  bool largePrint = false;  ///< no type under 16 points
  bool bookmarks = true;    ///< and the title and author as the PDF's properties
};

struct Book {
  Design design;
  std::vector<Section> sections;
};

}  // namespace unriddle::book
