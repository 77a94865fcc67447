// .nin, .mk and .cwd: the size, the row clues and the column clues, as bare numbers. They differ in the order
// of width and height, and in what divides the rows from the columns. Nothing in a file says which order its
// writer had in mind, so the other reading is kept where it adds up.

#include <algorithm>
#include <utility>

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
  bool columnsFirst = false;

  [[nodiscard]] int firstCount() const { return columnsFirst ? width : height; }
};

/// Reads two numbers from the first `headLines` lines.
Sized readHead(Lines lines, std::size_t headLines, bool widthFirst, ReadingOrder order) {
  Sized sized{
      .body = withoutComments(lines), .line = lines.front().number, .columnsFirst = order.columnsFirst};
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

Entry fromSections(const Sized& sized, Lines first, Lines second) {
  const auto clues = [&](Lines section, int count, std::string_view kind) {
    return readClues(clueLines(section, count, kind, sized.line), kind, sized.line);
  };
  return {{.rows = clues(sized.columnsFirst ? second : first, sized.height, "row"),
           .columns = clues(sized.columnsFirst ? first : second, sized.width, "column")}};
}

Entry fromJoinedSections(Sized sized, Lines clues, std::string_view advice) {
  const auto read = [&] {
    return fromSections(sized, clues.first(sized.firstCount()),
                        clues.first(sized.width + sized.height).subspan(sized.firstCount()));
  };
  Entry entry = read();
  if (sized.width == sized.height) return entry;
  sized.columnsFirst = !sized.columnsFirst;
  if (Puzzle other = read().puzzle; !evidentFlaw(other)) {
    entry.otherWay = std::move(other);
    entry.otherWayAdvice = advice;
  }
  return entry;
}

/// For the formats in which the height comes first anyway.
std::string_view adviceAfterHeight(ReadingOrder order) {
  return order.columnsFirst ? "leave out --columns-first"
                            : "give --columns-first if the column clues come first, or else exchange the two "
                              "numbers of the size";
}

std::string_view adviceOnNin(ReadingOrder order) {
  if (order.columnsFirst && order.heightFirst) return "leave out one of --height-first and --columns-first";
  if (order.columnsFirst || order.heightFirst)
    return order.columnsFirst ? "leave out --columns-first" : "leave out --height-first";
  return "give --height-first if the size is the height and then the width, or --columns-first if the column "
         "clues come first";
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

Entry readNin(Lines lines, ReadingOrder order) {
  const Sized sized = readHead(lines, 1, !order.heightFirst, order);
  const int count = sized.width + sized.height;
  const auto written = withoutBlanks(sized.body);
  if (std::ssize(written) <= count) {
    return fromJoinedSections(sized, clueLines(sized.body, count, "row and column", sized.line),
                              adviceOnNin(order));
  }
  // Some real files trail off into scraps. Those are skipped if the clues before them add up.
  const Lines rest = Lines(written).subspan(count);
  Entry entry = fromJoinedSections(sized, written, adviceOnNin(order));
  if ((totalsAgree(entry.puzzle) || entry.otherWay) && !isWholeNin(rest)) return entry;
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

Entry readMk(Lines lines, ReadingOrder order) {
  const Sized sized = readHead(lines, 1, false, order);
  const auto divider = std::find_if(sized.body.begin(), sized.body.end(), isMkDivider);
  if (divider == sized.body.end()) {
    throw InputError("there is no line `#` between the row clues and the column clues", sized.line);
  }
  const Lines first(sized.body.begin(), divider);
  const Lines second(divider + 1, sized.body.end());
  const int secondCount = sized.width + sized.height - sized.firstCount();
  if (sized.width != sized.height && std::ssize(withoutBlanks(first)) == secondCount &&
      std::ssize(withoutBlanks(second)) == sized.firstCount()) {
    throw InputError(format("the clues fit the size only the other way round; {}", adviceAfterHeight(order)),
                     sized.line);
  }
  return fromSections(sized, first, second);
}

std::string writeMk(const Puzzle& puzzle) {
  return format("{} {}\n{}#\n{}", puzzle.height(), puzzle.width(), writeClues(puzzle.rows, " ", "0"),
                writeClues(puzzle.columns, " ", "0"));
}

Entry readCwd(Lines lines, ReadingOrder order) {
  const Sized sized = readHead(lines, 2, false, order);
  const auto written = withoutBlanks(sized.body);
  if (std::ssize(written) == sized.width + sized.height)
    return fromJoinedSections(sized, written, adviceAfterHeight(order));
  const Lines body = sized.body;
  const int count = sized.firstCount();
  if (std::ssize(body) <= count || !body[count].blank()) {
    throw InputError(format("the size calls for {} {} clues and then a blank line", count,
                            order.columnsFirst ? "column" : "row"),
                     sized.line);
  }
  return fromSections(sized, body.first(count), body.subspan(count + 1));
}

std::string writeCwd(const Puzzle& puzzle) {
  return format("{}\n{}\n{}\n{}", puzzle.height(), puzzle.width(), writeClues(puzzle.rows, " ", "0"),
                writeClues(puzzle.columns, " ", "0"));
}

}  // namespace unriddle::nonogram::formats
