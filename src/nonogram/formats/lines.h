// What the line-based formats share: numbered lines, clues as lists of numbers, and the counting that tells a
// blank line that is an empty clue from one that means nothing.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/nonogram/puzzle.h"

namespace unriddle::nonogram::formats {

struct Line {
  std::string_view raw;
  std::string_view text;  ///< without the blanks around it
  std::int64_t number = 0;

  [[nodiscard]] bool blank() const { return text.empty(); }
  /// `//`, or `#` and then more: a lone `#` is the divider of .mk.
  [[nodiscard]] bool comment() const {
    return text.starts_with("//") || (text.size() > 1 && text.front() == '#');
  }
};

using Lines = std::span<const Line>;

inline constexpr std::string_view kClueSeparators = " \t,.;";

std::vector<Line> numberLines(std::string_view text, std::int64_t firstNumber);
std::vector<Line> withoutBlanks(Lines lines);
/// Also without the blank lines at the start.
std::vector<Line> withoutComments(Lines lines);
Lines withoutTrailingBlanks(Lines lines);

bool isDigits(std::string_view text);

/// A width or a height.
int readSide(std::string_view text, std::string_view what, std::int64_t line);
/// Refuses a count of rows or columns that is out of range.
void requireSide(std::size_t count, std::string_view kind, std::int64_t line);

int readLength(std::string_view digits, std::int64_t line);
/// Drops the blocks of a clue that is only `0`, and refuses a 0 beside other numbers.
Clue withoutZero(Clue clue, std::int64_t line);

/// Gives the colour that the text after a number stands for.
using ColourOfSuffix = std::function<Colour(std::string_view suffix, std::int64_t line)>;

/// Without `colourOfSuffix`, only plain numbers are allowed.
Clue readClue(const Line& line, const ColourOfSuffix& colourOfSuffix = {});
std::vector<Clue> readClues(Lines lines, std::string_view kind, std::int64_t start,
                            const ColourOfSuffix& colourOfSuffix = {});

/// The lines of a section that hold its `count` clues. Blank lines are empty clues only if they are needed.
std::vector<Line> clueLines(Lines section, int count, std::string_view kind, std::int64_t start);

bool totalsAgree(const Puzzle& puzzle);

/// With `letters`, each number is followed by its colour's letter.
std::string writeClue(const Clue& clue, std::string_view separator, std::string_view empty,
                      const Palette* letters = nullptr);
/// A line for each.
std::string writeClues(const std::vector<Clue>& clues, std::string_view separator, std::string_view empty,
                       const Palette* letters = nullptr);

}  // namespace unriddle::nonogram::formats
