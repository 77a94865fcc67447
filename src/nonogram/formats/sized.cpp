// .nin, .mk and .cwd: the size, the row clues and the column clues, as bare numbers. They differ in the order
// of width and height, and in what divides the rows from the columns.

#include <algorithm>

#include "core/format.h"
#include "core/text.h"
#include "nonogram/formats/each.h"

namespace unriddle::nonogram::formats {
namespace {

struct Sized {
  int width = 0;
  int height = 0;
  std::vector<Line> body;
  std::int64_t line = 0;
};

/// Reads two numbers from the first `headLines` lines.
Sized readHead(Lines lines, std::size_t headLines, bool widthFirst) {
  Sized sized{.body = withoutComments(lines), .line = lines.front().number};
  std::vector<std::string_view> words;
  for (std::size_t taken = 0; taken < headLines && !sized.body.empty(); ++taken) {
    sized.line = sized.body.front().number;
    for (const auto word : splitWords(sized.body.front().text, kClueSeparators)) words.push_back(word);
    sized.body.erase(sized.body.begin());
  }
  if (words.size() != 2) {
    throw InputError(format("this format starts with the {}",
                            widthFirst ? "width and the height" : "height and the width"),
                     sized.line);
  }
  sized.width = readSide(words[widthFirst ? 0 : 1], "width", sized.line);
  sized.height = readSide(words[widthFirst ? 1 : 0], "height", sized.line);
  return sized;
}

Entry fromSections(const Sized& sized, Lines rows, Lines columns) {
  return {
      {.rows = readClues(clueLines(rows, sized.height, "row", sized.line), "row", sized.line),
       .columns = readClues(clueLines(columns, sized.width, "column", sized.line), "column", sized.line)}};
}

Entry fromJoinedSections(const Sized& sized, Lines clues) {
  return fromSections(sized, clues.first(sized.height), clues.subspan(sized.height, sized.width));
}

bool isMkDivider(const Line& line) { return line.text == "#"; }

bool isWholeNin(Lines lines) {
  const auto words = splitWords(lines.front().text);
  if (words.size() != 2 || !isDigits(words[0]) || !isDigits(words[1])) return false;
  const auto side = [](std::string_view word) {
    return std::min<std::int64_t>(parseInteger(word).value_or(0), kMaxSide);
  };
  return side(words[0]) + side(words[1]) < std::ssize(lines);
}

}  // namespace

Entry readNin(Lines lines) {
  const Sized sized = readHead(lines, 1, true);
  const int count = sized.width + sized.height;
  const auto written = withoutBlanks(sized.body);
  if (std::ssize(written) <= count) {
    return fromJoinedSections(sized, clueLines(sized.body, count, "row and column", sized.line));
  }
  // Some real files trail off into scraps. Those are skipped if the clues before them add up.
  const Lines rest = Lines(written).subspan(count);
  Entry entry = fromJoinedSections(sized, written);
  if (totalsAgree(entry.puzzle) && !isWholeNin(rest)) return entry;
  throw InputError(
      format("the size calls for {} clues, and this is one more; put a line ==== between two puzzles", count),
      rest.front().number);
}

std::string writeNin(const Puzzle& puzzle) {
  return format("{} {}\n{}{}", puzzle.width(), puzzle.height(), writeClues(puzzle.rows, " ", "0"),
                writeClues(puzzle.columns, " ", "0"));
}

bool looksLikeMk(Lines lines) {
  const auto written = withoutComments(lines);
  return !written.empty() && isDigit(written.front().text.front()) &&
         std::any_of(written.begin(), written.end(), isMkDivider);
}

Entry readMk(Lines lines) {
  const Sized sized = readHead(lines, 1, false);
  const auto divider = std::find_if(sized.body.begin(), sized.body.end(), isMkDivider);
  if (divider == sized.body.end()) {
    throw InputError("there is no line `#` between the row clues and the column clues", sized.line);
  }
  return fromSections(sized, {sized.body.begin(), divider}, {divider + 1, sized.body.end()});
}

std::string writeMk(const Puzzle& puzzle) {
  return format("{} {}\n{}#\n{}", puzzle.height(), puzzle.width(), writeClues(puzzle.rows, " ", "0"),
                writeClues(puzzle.columns, " ", "0"));
}

Entry readCwd(Lines lines) {
  const Sized sized = readHead(lines, 2, false);
  const auto written = withoutBlanks(sized.body);
  if (std::ssize(written) == sized.width + sized.height) return fromJoinedSections(sized, written);
  const Lines body = sized.body;
  if (std::ssize(body) <= sized.height || !body[sized.height].blank()) {
    throw InputError(format("the height calls for {} row clues and then a blank line", sized.height),
                     sized.line);
  }
  return fromSections(sized, body.first(sized.height), body.subspan(sized.height + 1));
}

std::string writeCwd(const Puzzle& puzzle) {
  return format("{}\n{}\n{}\n{}", puzzle.height(), puzzle.width(), writeClues(puzzle.rows, " ", "0"),
                writeClues(puzzle.columns, " ", "0"));
}

}  // namespace unriddle::nonogram::formats
