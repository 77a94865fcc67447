// Tells the one-word notations of variants apart, and gathers a word that a forum has broken over lines.

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "sudoku/formats/collector.h"

namespace unriddle::sudoku::formats {

struct Word {
  enum class Notation : std::uint8_t {
    Link,
    SumoCue,
    PerfectSudoku,
    Solo,
    Iss,
    ArrowKiller,
    SudokuWiki,
    Jigsaw,
    Samurai
  };

  Notation notation = Notation::Link;
  /// Without white space.
  std::string text;
  /// Where it starts on its line, which may have a label first.
  std::size_t start = 0;
};

/// The word, or the start of one, that a line holds.
std::optional<Word> wordIn(std::string_view line);

/// The link of a text that starts with `<link>` or `[text](link)`, as mail and Markdown have it; else empty.
std::string_view linkWrappedAt(std::string_view text);

class WordGatherer {
 public:
  WordGatherer(const ReadOptions& options, Collector& collector)
      : options_(options), collector_(&collector) {}

  /// False for a link that has nothing to do with a puzzle.
  bool start(Word word, std::int64_t line);
  /// Takes the line if it goes on with the last word; if not, that word ends.
  bool goOn(std::string_view line);
  void close();

  [[nodiscard]] bool idle() const { return !open_ && wholeIssLines_ == 0; }

 private:
  bool goOnWithIss(std::string_view line);
  bool deliver(const Word& word);

  ReadOptions options_;
  Collector* collector_;
  /// A word that lacks its end, and its first line.
  std::optional<Word> open_;
  std::int64_t line_ = 0;
  /// How many lines in a row have each passed for a whole ISS string, and the first of them.
  std::size_t wholeIssLines_ = 0;
  std::string firstIssLine_;
};

}  // namespace unriddle::sudoku::formats
