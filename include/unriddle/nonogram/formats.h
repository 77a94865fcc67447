// Nonograms as text. Each format is recognised by its content, read and written; JSON is read too. A reader
// refuses, with the line and the cause, whatever it would otherwise have to guess at.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "unriddle/core/context.h"
#include "unriddle/core/error.h"
#include "unriddle/core/source.h"
#include "unriddle/nonogram/board.h"
#include "unriddle/nonogram/puzzle.h"

namespace unriddle::nonogram {

namespace formats {
class JsonStream;
}

enum class Format : std::uint8_t {
  Non,         ///< Steve Simpson's, with the extensions of nonogram-db and Nonny
  Xml,         ///< webpbn's
  Nono,        ///< the input of the IOCCC program "hamaji"
  Hamaji,      ///< that program's output: clues printed around a picture
  Nin,         ///< Jakub Wilk's
  Mk,          ///< height and width, rows, `#`, columns
  Cwd,         ///< height, width, rows, a blank line, columns
  Olsak,       ///< the Olšáks' .g
  Tournament,  ///< TAAI, TCGA and ICGA
  Pattern,     ///< a game ID of Simon Tatham's Pattern
  PuzzLink,    ///< a puzz.link address
};

struct FormatInfo {
  Format format;
  std::string_view name;
  std::string_view extension;  ///< without its dot; empty if the format has none
  bool holdsColour = false;
};

/// Every format, in the order of the enumeration.
std::span<const FormatInfo> allFormats();
std::string_view nameOf(Format format);
/// By name or by extension.
std::optional<Format> formatNamed(std::string_view name);

/// A puzzle, with what else its file says of its cells.
struct Entry {
  Puzzle puzzle;
  std::optional<Board> given = {};  ///< cells that are part of the puzzle, as a Pattern ID may have
  std::optional<Board> saved = {};  ///< a game in progress
  std::int64_t line = 0;            ///< where it starts
  /// The same numbers in the other order, where the format leaves that open and they add up that way too.
  std::optional<Puzzle> otherWay = {};
  std::string otherWayAdvice = {};    ///< how to ask for that reading
  std::optional<Format> format = {};  ///< that it was read in; none for clues as JSON
};

/// For a puzzle that has no solution: a clause that says so if line reasoning finds no fault when it is read
/// the other way round, and otherwise nothing.
std::string adviceOnOrder(const Entry& entry, const Context& context = {});

/// For formats that are bare numbers. Those that name their sections, or are one word, take no notice.
struct ReadingOrder {
  bool columnsFirst = false;  ///< the column clues come before the row clues
  bool heightFirst = false;   ///< the size is the height and then the width, as .mk and .cwd have it anyway
};

/// Reads a batch of any length, one puzzle at a time.
class Reader {
 public:
  /// The most text that one puzzle, or one XML document, may take.
  static constexpr std::size_t kLongestText = 64 * kMegabyte;

  /// Without a format, each puzzle's own is recognised.
  explicit Reader(Source& source, std::optional<Format> format = {}, ReadingOrder order = {})
      : text_(source), format_(format), order_(order) {}

  /// Nothing at the end. Throws InputError for a puzzle that cannot be read, or for input with no puzzle at
  /// all; the next call goes on after it.
  std::optional<Entry> next();

  /// Whether more input, or its end, has arrived.
  [[nodiscard]] bool ready() const { return !waiting_.empty() || text_.ready(); }
  /// Whether it is known already that nothing more will come.
  [[nodiscard]] bool finished() const { return ended_ && waiting_.empty(); }
  [[nodiscard]] std::uint64_t bytesRead() const { return text_.bytesRead(); }

 private:
  void takeLine();
  bool takeJson(std::string_view line);
  void append(std::string_view line);
  void endPassage();

  TextStream text_;
  std::optional<Format> format_;
  ReadingOrder order_;
  std::shared_ptr<formats::JsonStream> json_;
  std::string passage_;  ///< the lines since the last puzzle ended
  std::int64_t passageLine_ = 1;
  std::int64_t linesRead_ = 0;
  std::deque<std::variant<Entry, InputError>> waiting_;
  bool passageBegun_ = false;
  bool inXml_ = false;
  bool foundAny_ = false;
  bool ended_ = false;
};

/// Every puzzle of a file. Throws InputError at the first that cannot be read.
std::vector<Puzzle> readPuzzles(std::string_view bytes, std::optional<Format> format = {});
/// The first puzzle of a file.
Puzzle readPuzzle(std::string_view bytes, std::optional<Format> format = {});

/// A whole file. Throws InputError if the format cannot hold the puzzle. `Format::Hamaji` shows the goal, or
/// else open cells.
std::string write(const Puzzle& puzzle, Format format);

/// A file of several puzzles is `opening`, then `writeEntry` for each, numbered from 1, then `closing`.
std::string_view opening(Format format);
std::string writeEntry(const Entry& entry, Format format, std::uint64_t number);
std::string_view closing(Format format);

/// What the program "hamaji" prints: the picture as far as line reasoning and one level of trial take it,
/// after a line `invalid` or `failed` if that is not all the way. Nothing if the context ran out.
std::optional<std::string> solveAsHamaji(const Entry& entry, const Context& context);

/// A tournament's answer to puzzle `number`.
std::string writeTournamentAnswer(const Picture& solution, std::uint64_t number);

/// A string for each row, of the palette's letters, with `?` for an open cell.
std::vector<std::string> rowsOf(const Board& board, const Palette& palette);
std::vector<std::string> rowsOf(const Picture& picture, const Palette& palette);

/// A player's board: rows as above, joined by `/` or on lines of their own, or as JSON; or else a puzzle file
/// with a saved game or a picture. Throws InputError unless it has the puzzle's size and colours.
Board readBoard(std::string_view bytes, const Puzzle& puzzle);

}  // namespace unriddle::nonogram
