#include "nonogram/formats/lines.h"

#include <algorithm>

#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/error.h"

namespace unriddle::nonogram::formats {
namespace {

// A block that is longer than its line makes an impossible puzzle, not an unreadable one.
constexpr std::int64_t kLongestBlock = 999'999'999;

std::int64_t totalOf(const std::vector<Clue>& clues) {
  std::int64_t total = 0;
  for (const Clue& clue : clues) {
    for (const Block block : clue) total += block.length;
  }
  return total;
}

}  // namespace

std::vector<Line> numberLines(std::string_view text, std::int64_t firstNumber) {
  std::vector<Line> lines;
  for (const std::string_view raw : splitLines(text)) lines.push_back({raw, trim(raw), firstNumber++});
  return lines;
}

std::vector<Line> withoutBlanks(Lines lines) {
  std::vector<Line> kept;
  for (const Line& line : lines) {
    if (!line.blank()) kept.push_back(line);
  }
  return kept;
}

std::vector<Line> withoutComments(Lines lines) {
  std::vector<Line> kept;
  for (const Line& line : lines) {
    if (!line.comment() && !(line.blank() && kept.empty())) kept.push_back(line);
  }
  return kept;
}

Lines withoutTrailingBlanks(Lines lines) {
  while (!lines.empty() && lines.back().blank()) lines = lines.first(lines.size() - 1);
  return lines;
}

bool isDigits(std::string_view text) {
  return !text.empty() && std::all_of(text.begin(), text.end(), isDigit);
}

int readSide(std::string_view text, std::string_view what, std::int64_t line) {
  const auto side = parseInteger(trim(text));
  if (!side || *side < 1 || *side > kMaxSide) {
    throw InputError(format("the {} is {}; it must be a number from 1 to {}", what, inQuotes(text), kMaxSide),
                     line);
  }
  return static_cast<int>(*side);
}

void requireSide(std::size_t count, std::string_view kind, std::int64_t line) {
  if (count >= 1 && count <= kMaxSide) return;
  throw InputError(format("found {} {} clues; a nonogram needs from 1 to {}", count, kind, kMaxSide), line);
}

int readLength(std::string_view digits, std::int64_t line) {
  if (!isDigits(digits)) {
    throw InputError(
        format("{} is not a block's length; a clue is a list of whole numbers, or 0 for an empty line",
               inQuotes(digits)),
        line);
  }
  const auto length = parseInteger(digits);
  if (!length || *length > kLongestBlock) {
    throw InputError(
        format("the block {} is far longer than any line; are separators missing?", inQuotes(digits)), line);
  }
  return static_cast<int>(*length);
}

Clue withoutZero(Clue clue, std::int64_t line) {
  if (std::erase_if(clue, [](Block block) { return block.length == 0; }) > 0 && !clue.empty()) {
    throw InputError("a clue has a 0 beside other numbers; 0 stands alone, for an empty line", line);
  }
  return clue;
}

Clue readClue(const Line& line, const ColourOfSuffix& colourOfSuffix) {
  Clue clue;
  for (const std::string_view word : splitWords(line.text, kClueSeparators)) {
    const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
    const bool coloured = colourOfSuffix && digits > 0;
    const int length = readLength(coloured ? word.substr(0, digits) : word, line.number);
    clue.push_back(
        {length, coloured && length > 0 ? colourOfSuffix(word.substr(digits), line.number) : kFilled});
  }
  return withoutZero(std::move(clue), line.number);
}

std::vector<Clue> readClues(Lines lines, std::string_view kind, std::int64_t start,
                            const ColourOfSuffix& colourOfSuffix) {
  requireSide(lines.size(), kind, start);
  std::vector<Clue> clues;
  clues.reserve(lines.size());
  for (const Line& line : lines) clues.push_back(readClue(line, colourOfSuffix));
  return clues;
}

std::vector<Line> clueLines(Lines section, int count, std::string_view kind, std::int64_t start) {
  const auto wanted = static_cast<std::size_t>(count);
  std::vector<Line> written = withoutBlanks(section);
  if (written.size() == wanted) return written;
  if (withoutTrailingBlanks(section).size() <= wanted && wanted <= section.size()) {
    return {section.begin(), section.begin() + count};
  }
  throw InputError(
      format("found {} {} clues, and the size calls for {}; {}", written.size(), kind, count,
             written.size() < wanted ? "write 0 for each empty one" : "correct one or the other"),
      start);
}

bool totalsAgree(const Puzzle& puzzle) { return totalOf(puzzle.rows) == totalOf(puzzle.columns); }

std::string writeClue(const Clue& clue, std::string_view separator, std::string_view empty,
                      const Palette* letters) {
  std::string text(clue.empty() ? empty : "");
  for (const Block block : clue) {
    if (!text.empty()) text += separator;
    text += std::to_string(block.length);
    if (letters != nullptr) text += (*letters)[block.colour].letter;
  }
  return text;
}

std::string writeClues(const std::vector<Clue>& clues, std::string_view separator, std::string_view empty,
                       const Palette* letters) {
  std::string text;
  for (const Clue& clue : clues) text += writeClue(clue, separator, empty, letters) + '\n';
  return text;
}

}  // namespace unriddle::nonogram::formats
