// The two formats of Shinichiro Hamaji's IOCCC 2011 entry. It reads dotted clues, rows then columns, with a
// line `-` between. It prints them around the picture, the columns' clues written downwards a character a
// line.

#include <algorithm>

#include "core/format.h"
#include "core/text.h"
#include "nonogram/formats/each.h"

namespace unriddle::nonogram::formats {
namespace {

constexpr std::string_view kLabelMarks = "0123456789.";

bool isNonoDivider(const Line& line) {
  return !line.blank() && line.text.find_first_not_of("-_") == std::string_view::npos;
}

bool isStatus(const Line& line) { return line.text == "invalid" || line.text == "failed"; }

/// A printed puzzle is column labels, a blank line, and then the rows.
struct Printed {
  Lines head;
  Lines rows;
  std::size_t margin = 0;  ///< where the cells start
  std::size_t length = 0;  ///< of a whole line
};

std::size_t labelEnd(const Line& row) {
  if (row.blank() || !isDigit(row.text.front())) return 0;
  return std::min(row.raw.find_first_not_of(kLabelMarks, row.raw.find(row.text.front())), row.raw.size());
}

std::optional<Printed> layoutOf(Lines lines) {
  while (!lines.empty() && (lines.front().raw.empty() || isStatus(lines.front()))) lines = lines.subspan(1);
  // Spaces at the end are an empty row only if there are as many as the line before has characters.
  const auto isStray = [](Lines rest) {
    const Line& last = rest.back();
    return last.raw.empty() ||
           (last.blank() && rest.size() > 1 && last.raw.size() < rest[rest.size() - 2].raw.size());
  };
  while (!lines.empty() && isStray(lines)) lines = lines.first(lines.size() - 1);
  const auto gap = std::find_if(lines.begin(), lines.end(), [](const Line& line) { return line.blank(); });
  if (gap == lines.end() || gap + 1 == lines.end()) return std::nullopt;

  Printed printed{.head = {lines.begin(), gap}, .rows = {gap + 1, lines.end()}, .length = gap->raw.size()};
  for (const Line& row : printed.rows) printed.margin = std::max(printed.margin, labelEnd(row) + 1);
  // Editors strip the spaces at the ends of lines, so the longest line also tells the width.
  for (const Line& line : lines)
    printed.length = std::max(printed.length, line.raw.find_last_not_of(' ') + 1);
  for (const Line& line : printed.head) {
    if (line.raw.find_first_not_of(' ') < printed.margin) return std::nullopt;
    if (line.text.find_first_not_of("0123456789. ") != std::string_view::npos) return std::nullopt;
  }
  if (printed.length <= printed.margin) return std::nullopt;
  return printed;
}

char markAt(const Line& line, std::size_t place) { return place < line.raw.size() ? line.raw[place] : ' '; }

Clue printedColumnClue(Lines head, std::size_t place) {
  std::string label;
  for (const Line& line : head) label += markAt(line, place);
  const std::int64_t number = head.empty() ? 0 : head.back().number;
  if (label.ends_with(' ') && !trim(label).empty()) {
    throw InputError(format("the column clue at character {} does not reach this line", place + 1), number);
  }
  return readClue({label, trim(label), number});
}

Clue printedRowClue(const Line& row, std::size_t margin) {
  const std::string_view label = trim(row.raw.substr(0, margin));
  if (!label.empty() && labelEnd(row) + 1 != margin) {
    throw InputError("this row's clue is out of line; the clues must end one above another", row.number);
  }
  return readClue({label, label, row.number});
}

std::vector<std::string> labelsOf(const std::vector<Clue>& clues) {
  std::vector<std::string> labels;
  labels.reserve(clues.size());
  std::size_t longest = 0;
  for (const Clue& clue : clues)
    longest = std::max(longest, labels.emplace_back(writeClue(clue, ".", "")).size());
  for (std::string& label : labels) label.insert(0, longest - label.size(), ' ');
  return labels;
}

}  // namespace

bool looksLikeNono(Lines lines) { return std::any_of(lines.begin(), lines.end(), isNonoDivider); }

Entry readNono(Lines lines) {
  const auto written = withoutBlanks(withoutComments(lines));
  const auto divider = std::find_if(written.begin(), written.end(), isNonoDivider);
  if (divider == written.end()) {
    throw InputError("there is no line `-` between the row clues and the column clues", lines.front().number);
  }
  if (const auto second = std::find_if(divider + 1, written.end(), isNonoDivider); second != written.end()) {
    throw InputError("a second line `-`; write 0 for an empty clue, and ==== between two puzzles",
                     second->number);
  }
  return {{.rows = readClues({written.begin(), divider}, "row", divider->number),
           .columns = readClues({divider + 1, written.end()}, "column", divider->number)}};
}

std::string writeNono(const Puzzle& puzzle) {
  return writeClues(puzzle.rows, ".", "0") + "-\n" + writeClues(puzzle.columns, ".", "0");
}

bool looksPrinted(Lines lines) { return isStatus(lines.front()) || layoutOf(lines).has_value(); }

Entry readPrinted(Lines lines) {
  const auto printed = layoutOf(lines);
  if (!printed) {
    throw InputError(
        "a printed puzzle needs its column clues, a blank line, and then each row after its clue",
        lines.front().number);
  }
  requireSide(printed->rows.size(), "row", lines.front().number);
  requireSide(printed->length - printed->margin, "column", lines.front().number);
  Entry entry;
  Puzzle& puzzle = entry.puzzle;
  for (const Line& row : printed->rows) puzzle.rows.push_back(printedRowClue(row, printed->margin));
  for (std::size_t place = printed->margin; place < printed->length; ++place) {
    puzzle.columns.push_back(printedColumnClue(printed->head, place));
  }
  Board& board = entry.saved.emplace(puzzle.width(), puzzle.height());
  for (int row = 0; row < puzzle.height(); ++row) {
    for (int column = 0; column < puzzle.width(); ++column) {
      const char mark = markAt(printed->rows[row], printed->margin + column);
      board.at(row, column) = mark == '?' ? anyOf(1) : only(mark == ' ' || mark == '.' ? kBlank : kFilled);
    }
  }
  return entry;
}

std::string writePrinted(const Puzzle& puzzle, const Board& board) {
  const auto rowLabels = labelsOf(puzzle.rows);
  const auto columnLabels = labelsOf(puzzle.columns);
  const std::string margin(rowLabels.front().size() + 1, ' ');
  std::string text;
  for (std::size_t depth = 0; depth < columnLabels.front().size(); ++depth) {
    text += margin;
    for (const std::string& label : columnLabels) text += label[depth];
    text += '\n';
  }
  formatTo(text, "{}{}\n", margin, std::string(puzzle.width(), ' '));
  const auto rows = rowsOf(board, {{.letter = ' '}, {.letter = 'X'}});
  for (int row = 0; row < puzzle.height(); ++row) formatTo(text, "{} {}\n", rowLabels[row], rows[row]);
  return text;
}

}  // namespace unriddle::nonogram::formats
