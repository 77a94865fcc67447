// What people and programs do to a line of cells, undone before line.cpp takes it apart: comments, fancy
// characters, other symbols, a row's label, spaces for empty cells, decimal points and HoDoKu's plus signs.

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "core/format.h"
#include "core/text.h"
#include "sudoku/formats/line.h"
#include "unriddle/core/encoding.h"
#include "unriddle/sudoku/houses.h"

namespace unriddle::sudoku::formats {
namespace {

constexpr std::size_t kLongestLine = 1 << 16;

/// Box drawing, and what word processors make of dots, dashes and quotes, become their ASCII counterparts.
std::string inAscii(std::string_view text) {
  constexpr std::u32string_view kFancy = U"·•□∙–—−‘’“”│┃║┆┊　";
  constexpr std::string_view kPlain = "....---''\"\"||||| ";
  std::string plain;
  while (!text.empty()) {
    const char32_t point = takeCodePoint(text);
    if (const std::size_t known = kFancy.find(point); known != std::string_view::npos) {
      plain += kPlain[known];
    } else if (point == U'…') {
      plain += "...";
    } else if (point >= U'─' && point <= U'╿') {
      plain += '=';
    } else {
      appendUtf8(plain, point >= U'！' && point <= U'～' ? point - U'！' + '!' : point);
    }
  }
  return plain;
}

/// Where the cells stand between the bars of a drawn grid.
struct Spacing {
  std::size_t boxes;
  std::size_t boxWidth;
  std::size_t margin;
  std::size_t pitch;
};

std::optional<Line> rowSpacedAs(const Spacing& spacing, std::span<const std::string_view> boxes,
                                bool isFramed) {
  const std::size_t width = spacing.boxWidth;
  if (boxes.size() != spacing.boxes || boxes[1].size() != width) return std::nullopt;
  std::string cells;
  for (std::size_t index = 0; index < boxes.size(); ++index) {
    // Without a frame, the outer boxes may lack their margins, and the last its trailing spaces.
    std::string box(boxes[index]);
    const std::size_t narrowest = isFramed ? width : index == 0 ? width - spacing.margin : 0;
    if (box.size() > width || box.size() < narrowest) return std::nullopt;
    box.insert(index == 0 ? 0 : box.size(), width - box.size(), ' ');
    for (std::size_t place = spacing.margin; place < width; place += spacing.pitch)
      cells += std::exchange(box[place], ' ');
    if (!trim(box).empty()) return std::nullopt;
  }
  if (!hasAny(cells, " ")) return std::nullopt;
  Line line{.kind = trim(cells).empty() ? Line::Kind::RuleOrRow : Line::Kind::Row,
            .boxColumns = static_cast<int>(cells.size() / boxes.size())};
  addCharacters(line, join(split(cells, ' '), "."));
  line.blanks = " ";
  return line;
}

/// Spaces for empty cells, where their places are sure: between bars, as in `| 6 5   |       |   9 2 |`, or
/// in a line of 81 characters.
std::optional<Line> asSpacedCells(std::string_view text) {
  constexpr std::array<Spacing, 9> kSpacings{{{3, 3, 0, 1},
                                              {3, 5, 0, 2},
                                              {3, 6, 0, 2},
                                              {3, 6, 1, 2},
                                              {3, 7, 1, 2},
                                              {3, 9, 1, 3},
                                              {3, 11, 1, 4},
                                              {2, 5, 1, 2},
                                              {2, 7, 1, 2}}};
  if (!hasOnly(text, " |123456789") || trim(text).empty()) return std::nullopt;
  if (!hasAny(text, "|")) {
    const bool isWhole = text.size() == Grid9().size() && text.find("  ") != std::string_view::npos;
    return isWhole ? std::optional(scanPuzzle(join(split(text, ' '), "."))) : std::nullopt;
  }
  const std::vector<std::string_view> parts = split(text, '|');
  const bool isFramed = parts.size() > 3 && trim(parts.front()).empty() && trim(parts.back()).empty();
  if (!isFramed && parts.size() != 3) return std::nullopt;
  for (const Spacing& spacing : kSpacings) {
    if (auto row = rowSpacedAs(
            spacing, isFramed ? std::span(parts).subspan(1, parts.size() - 2) : std::span(parts), isFramed))
      return row;
  }
  return std::nullopt;
}

/// pandas and NumPy write a row that has empty cells as "5.0,3.0,,7.0" or "5.0 3.0 nan 7.0".
std::optional<std::string> withoutDecimalPoints(std::string_view text) {
  if (text.find(".0") == std::string_view::npos || !hasAny(text, ",;\t ") ||
      !hasOnly(text, "0123456789.,;\t naN"))
    return std::nullopt;
  const std::size_t delimiter = text.find_first_of(",;\t");
  std::vector<std::string_view> fields =
      delimiter == std::string_view::npos ? splitWords(text) : split(text, text[delimiter]);
  for (std::string_view& field : fields) {
    field = trim(field);
    if (field.ends_with(".0")) field.remove_suffix(2);
    if (lowerAscii(field) == "nan") field = "";
    if (field.size() > 2 || !hasOnly(field, "0123456789")) return std::nullopt;
  }
  const bool hasEmpty = std::ranges::find(fields, "") != fields.end();
  // A spreadsheet's row marks its empty cells in one way only.
  if (hasEmpty && std::ranges::find(fields, "0") != fields.end())
    std::ranges::replace(fields, std::string_view(), std::string_view("0"));
  return fields.size() >= kMinSize ? std::optional(join(fields, ",")) : std::nullopt;
}

/// HoDoKu writes a digit that the player placed as "+5". Plus signs also join rows of one length.
bool hasPlacedDigits(std::string_view text) {
  if (!hasAny(text, "+")) return false;
  const std::vector<std::string_view> pieces = split(trim(text), '+');
  const auto startsWithDigit = [](std::string_view piece) {
    return !piece.empty() && piece[0] >= '1' && piece[0] <= '9';
  };
  const auto isAsLong = [&](std::string_view piece) { return piece.size() == pieces[0].size(); };
  return std::all_of(pieces.begin() + 1, pieces.end(), startsWithDigit) &&
         (pieces.size() == 2 || !std::ranges::all_of(pieces, isAsLong));
}

/// Reads the line with the placed digits and without them: the difference is the player's.
Line scanWithPlacedDigits(std::string_view text) {
  std::string givens(text);
  for (std::size_t plus = 0; (plus = givens.find('+', plus)) != std::string::npos;)
    givens.replace(plus++, 2, ".");
  Line line = scanCells(join(split(text, '+'), ""));
  const Line bare = scanCells(givens);
  if (bare.width() != line.width()) return scanCells(text);
  for (int cell = 0; cell < line.width(); ++cell)
    line.squares[cell].entered |= line.squares[cell].digit != bare.squares[cell].digit;
  return line;
}

/// HoDoKu's library form is ":TECHNIQUE:DIGITS:GRID:STRUCK:...", where "436" strikes the 4 out of r3c6.
void strikeCandidates(Line& line, std::string_view text) {
  if (!text.starts_with(':')) return;
  const std::vector<std::string_view> fields = split(text, ':');
  if (fields.size() < 5 || line.squares.size() != Grid9().size()) return;
  Grid grid;
  std::ranges::transform(line.squares, grid.cells.begin(),
                         [](const Square& square) { return square.digit <= 9 ? square.digit : Digit{0}; });
  std::vector<Digits> candidates = candidatesOf(grid, Houses(grid.shape));
  for (const std::string_view struck : splitWords(fields[4])) {
    if (struck.size() != 3 || !hasOnly(struck, "123456789")) return;
    const int cell = grid.shape.cellAt(struck[1] - '1', struck[2] - '1');
    if (grid.cells[cell] == 0) line.squares[cell].marks = candidates[cell] &= ~only(struck[0] - '0');
  }
}

/// Such as "r3" or "Row 3:", before that row's cells.
std::string_view withoutRowLabel(std::string_view text) {
  const std::string_view start = text.substr(std::min(text.find_first_not_of(" |"), text.size()));
  if (start.empty() || (start[0] | ' ') != 'r') return text;
  const std::size_t number = lowerAscii(start.substr(0, 3)) == "row" ? start.find_first_not_of(' ', 3) : 1;
  const std::size_t end = start.find_first_not_of("0123456789", number);
  if (end == std::string_view::npos || end == number || !isOneOf(start[end], " \t:|,;")) return text;
  return start.substr(isOneOf(start[end], "|") ? end : end + 1);
}

Line scanUsual(std::string_view text) {
  text = withoutRowLabel(text);
  if (std::optional<Line> spaced = asSpacedCells(text)) return *std::move(spaced);
  if (const std::optional<std::string> whole = withoutDecimalPoints(text)) return scanCells(*whole);
  Line line = hasPlacedDigits(text) ? scanWithPlacedDigits(text) : scanCells(text);
  strikeCandidates(line, trim(text));
  line.hasGaps =
      hasOnly(text, " |123456789") && hasAny(text, "123456789") && text.find("  ") != std::string_view::npos;
  return line;
}

}  // namespace

Line scanLine(std::string_view text, Symbols symbols) {
  const std::string_view start = trim(text);
  if (start.starts_with('#') || start.starts_with("//") || start.starts_with('%')) {
    return {.kind = Line::Kind::Comment};
  }
  text = text.substr(0, text.find('#'));
  if (text.size() > kLongestLine) {
    return {.kind = Line::Kind::Puzzle,
            .fault = format("found a line of {}; the largest Sudoku is 25x25, with 625 cells",
                            counted(text.size(), "character"))};
  }
  const bool isAscii =
      std::all_of(text.begin(), text.end(), [](char letter) { return (letter & 0x80) == 0; });
  const std::string ascii = isAscii ? std::string() : inAscii(text);
  if (!isAscii) text = ascii;
  if (symbols == Symbols::Usual || symbols == Symbols::Numbers) return scanUsual(text);
  Line line = scanUsual(inUsualSymbols(text, symbols));
  if (symbols == Symbols::Letters && line.width() >= kMinSize && hasAny(text, "123456789")) {
    const Line usual = scanUsual(text);
    const auto isNumeral = [](const Square& square) { return square.digit >= 1 && square.digit <= 9; };
    if (std::ranges::any_of(usual.squares, isNumeral))
      line.fault = "found digits, but --symbols letters reads letters from A";
  }
  return line;
}

}  // namespace unriddle::sudoku::formats
