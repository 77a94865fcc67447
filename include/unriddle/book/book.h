// A book's contents: its design, and sections of puzzles that have been proved fair.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "unriddle/book/trim.h"
#include "unriddle/core/band.h"
#include "unriddle/ladder/solve.h"
#include "unriddle/media/typeface.h"
#include "unriddle/nonogram/puzzle.h"
#include "unriddle/sudoku/grid.h"
#include "unriddle/sudoku/rules.h"
#include "unriddle/sudoku/technique.h"

namespace unriddle::book {

enum class Kind : std::uint8_t { Sudoku, Nonogram, Ladder };

inline constexpr std::array kKinds{Kind::Sudoku, Kind::Nonogram, Kind::Ladder};

constexpr std::string_view nameOf(Kind kind) {
  constexpr std::array<std::string_view, 3> kNames{"sudoku", "nonogram", "ladder"};
  return kNames[static_cast<std::size_t>(kind)];
}

enum class Language : std::uint8_t { English, German, Spanish, French };

inline constexpr std::array kLanguages{Language::English, Language::German, Language::Spanish,
                                       Language::French};

constexpr std::string_view nameOf(Language language) {
  constexpr std::array<std::string_view, 4> kCodes{"en", "de", "es", "fr"};
  return kCodes[static_cast<std::size_t>(language)];
}

enum class Audience : std::uint8_t { Adults, Children };

inline constexpr std::array kAudiences{Audience::Adults, Audience::Children};

constexpr std::string_view nameOf(Audience audience) {
  return audience == Audience::Adults ? "adults" : "children";
}

struct SolvedSudoku {
  sudoku::Grid puzzle;
  sudoku::Grid solution;
  sudoku::Rules rules = {};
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
  std::vector<sudoku::Technique> techniques = {};  ///< that a Sudoku needs
  std::string title = {};                          ///< of a picture, printed with its answer
};

struct Section {
  Kind kind = Kind::Sudoku;
  std::string title;
  int perPage = 0;  ///< 0 for as many as are comfortable to solve
  std::vector<Entry> entries;
  bool lessons = true;  ///< its opening teaches what its puzzles need, unless an earlier one has
};

/// A page or more of the author's own.
struct OwnPage {
  std::string title;
  std::string text;  ///< Markdown
  bool atBack = false;
};

struct Design {
  std::string title = "The Puzzle Book";
  std::string subtitle;  ///< by default, what the book holds
  std::string author;
  Trim trim;
  int perPage = 0;          ///< for sections that do not say
  bool largePrint = false;  ///< no type under 16 points
  bool bookmarks = true;    ///< and the title and author as the PDF's properties
  Language language = Language::English;
  Audience audience = Audience::Adults;
  std::map<std::string, std::string> words = {};  ///< by key, in place of the language's own strings
  media::FontFiles fonts = {};
  std::string isbn = {};
  std::string copyright = {};  ///< Markdown
  std::vector<OwnPage> pages = {};
};

struct Book {
  Design design;
  std::vector<Section> sections;
};

}  // namespace unriddle::book
