// Takes a line apart. Cells are written a character each, or a field each where they may be longer (numbers
// above 9, pencil marks) or empty (spreadsheets). A line that is mostly cells is held to be cells, so that a
// mistyped one is reported and not skipped as a title.

#include "sudoku/formats/line.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <tuple>

#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/encoding.h"
#include "unriddle/sudoku/houses.h"

namespace unriddle::sudoku::formats {
namespace {

using Fields = std::vector<std::string_view>;

constexpr std::string_view kSeparators = " \t|,;:!+=/[](){}\"'`";
constexpr std::string_view kEmptyMarks = ".0_*-xX?";
constexpr std::size_t kLongestLine = 1 << 16;

bool isCommonCell(char letter) { return isDigit(letter) || isOneOf(letter, kEmptyMarks); }

/// 1 to 25, or 0 if it is no digit of any Sudoku.
int digitOf(char symbol) {
  if (isDigit(symbol)) return symbol - '0';
  const int digit = isLetter(symbol) ? (symbol | ' ') - 'a' + 10 : 0;
  return digit <= kMaxSize ? digit : 0;
}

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

void addEmpty(Line& line, char mark) {
  if (!isOneOf(mark, line.blanks)) line.blanks += mark;
  line.squares.emplace_back();
}

void addUnreadable(Line& line, std::string_view text) {
  line.squares.emplace_back();
  if (!line.fault.empty()) return;
  line.fault =
      format("cell {} is {}; write a digit, or . or 0 for an empty cell", line.width(), inQuotes(text));
}

void addNumber(Line& line, std::string_view field) {
  if (hasOnly(field, kEmptyMarks)) return addEmpty(line, field.empty() ? ' ' : field[0]);
  if (field.size() == 1) return addCharacters(line, field);
  const std::int64_t number = parseInteger(field).value_or(0);
  if (number <= 0) return addUnreadable(line, field);
  line.squares.push_back({.digit = static_cast<Digit>(number)});
}

/// "5" is a given, "u5" the player's digit, and "158" or "1...5..8." are pencil marks.
std::optional<Square> markedSquare(std::string_view field) {
  if (field.size() == 1 && isOneOf(field[0], kEmptyMarks)) return Square{};
  const bool entered = field.size() == 2 && field[0] == 'u';
  if (entered) field.remove_prefix(1);
  const bool isPositional = field.size() == 9 && hasAny(field, ".0");
  Digits marks = 0;
  for (std::size_t place = 0; place < field.size(); ++place) {
    if (isPositional && isOneOf(field[place], ".0")) continue;
    const int digit = isDigit(field[place]) ? field[place] - '0' : 0;
    if (digit == 0 || (marks & only(digit)) != 0) return std::nullopt;
    if (isPositional && digit != static_cast<int>(place) + 1) return std::nullopt;
    marks |= only(digit);
  }
  if (marks == 0) return std::nullopt;
  if (!std::has_single_bit(marks)) return Square{.marks = marks};
  return Square{.digit = static_cast<Digit>(lowestDigit(marks)), .entered = entered};
}

std::optional<Line> asPencilMarks(const Fields& fields) {
  const std::size_t count = fields.size();
  const bool isRow = count >= kMinSize && count <= 10;
  if (!isRow && count != 81) return std::nullopt;
  const int size = count >= 7 ? 9 : static_cast<int>(count);
  Line line;
  std::size_t longest = 0;
  for (const std::string_view field : fields) {
    const std::optional<Square> square = markedSquare(field);
    if (!square || square->digit > size || square->marks >> size != 0) return std::nullopt;
    line.squares.push_back(*square);
    longest = std::max(longest, field.size());
  }
  const auto isFullRow = [count](std::string_view field) {
    return field.size() == count && !hasAny(field, ".0");
  };
  const bool isSolution = std::all_of(fields.begin(), fields.end(), isFullRow) && fields[0] != fields[1];
  if (longest == 1 || isSolution || (count == 10 && longest == 2)) return std::nullopt;
  return line;
}

Line sized(Line line) {
  line.kind = line.width() > kMaxSize ? Line::Kind::Puzzle : Line::Kind::Row;
  return line;
}

Line fromNumbers(const Fields& fields) {
  Line line;
  for (const std::string_view field : fields) addNumber(line, field);
  return line;
}

bool couldBeNumbers(const Fields& fields) {
  return std::all_of(fields.begin(), fields.end(), [](std::string_view field) {
    return field.size() <= 1 || (field.size() == 2 && isCommonCell(field[0]) && isCommonCell(field[1]));
  });
}

/// A spreadsheet's row, in which an empty cell is an empty field.
std::optional<Line> asSpreadsheetRow(std::string_view text) {
  const std::size_t first = text.find_first_of(",;\t|");
  if (first == std::string_view::npos) return std::nullopt;
  const char delimiter = text[first];
  text = trim(text, " ");
  if (delimiter == '|' && text.size() > 1 && text.front() == '|' && text.back() == '|') {
    text = text.substr(1, text.size() - 2);
  }
  Fields fields = split(text, delimiter);
  for (std::string_view& field : fields) field = trim(field, " \"");
  const auto isMarkedEmpty = [](std::string_view field) {
    return !field.empty() && hasOnly(field, kEmptyMarks);
  };
  if (fields.size() < kMinSize || !couldBeNumbers(fields) ||
      std::any_of(fields.begin(), fields.end(), isMarkedEmpty)) {
    return std::nullopt;
  }
  // A lone empty field after nine digits, or all 81, follows a trailing delimiter.
  const auto empty = std::find(fields.begin(), fields.end(), "");
  if (empty == fields.end() || (empty == fields.end() - 1 && fields.size() % 72 == 10)) return std::nullopt;
  Line row = sized(fromNumbers(fields));
  if (std::count(fields.begin(), fields.end(), "") == std::ssize(fields)) row.kind = Line::Kind::RuleOrRow;
  return row;
}

/// Whether at least two in three characters are cells. Letters count only where the grid is large enough.
bool isMostlyCells(std::string_view text) {
  const auto length = static_cast<int>(text.size());
  const int highest = length <= kMaxSize ? length : length >= 100 ? kMaxSize : 9;
  const bool mixesCases = hasAny(text, "ABCDEFGHIJKLMNOP") && hasAny(text, "abcdefghijklmnop");
  const auto isLetterDigit = [&](char letter) {
    return !mixesCases && digitOf(letter) > 9 && digitOf(letter) <= highest;
  };
  const auto common = std::count_if(text.begin(), text.end(), isCommonCell);
  const auto letters = std::count_if(text.begin(), text.end(), isLetterDigit);
  return length >= kMinSize && 5 * common >= length && 3 * (common + letters) >= 2 * length;
}

/// Such as 14.03.2019, 2019-03-14 or 3/14/2019.
bool isDate(std::string_view text) {
  const Fields parts = splitWords(text, "./-");
  if (parts.size() != 3 || !hasOnly(text, "0123456789./-")) return false;
  const auto isYear = [](std::string_view part) {
    return part.size() == 4 && (part.starts_with("19") || part.starts_with("20"));
  };
  return (isYear(parts[0]) || isYear(parts[2])) && (text.size() == 10 || hasAny(text, "/"));
}

bool startsWithWord(std::string_view text) {
  return text.size() > 2 && isLetter(text[0]) && text[0] < 'a' && text[1] >= 'a' && isLetter(text[1]);
}

bool isWholeLength(std::size_t length) {
  for (std::size_t size = kMinSize; size <= kMaxSize; ++size) {
    if (length == size * size) return true;
  }
  return length == 729;
}

/// The puzzle among the fields of a line such as "17 PUZZLE SOLUTION 4.5".
std::optional<std::string_view> puzzleAmong(const Fields& fields, std::size_t totalLength) {
  std::optional<std::string_view> best;
  int bestRank = -1;
  for (const std::string_view field : fields) {
    const bool isSmallPuzzle = field.size() == 16 && hasOnly(field, ".01234");
    if ((field.size() <= kMaxSize && !isSmallPuzzle) || !isMostlyCells(field)) continue;
    if (!isWholeLength(field.size()) && isWholeLength(totalLength)) continue;
    const int rank = 2 * (field.size() >= 64) + hasAny(field, kEmptyMarks);
    if (rank > bestRank) std::tie(best, bestRank) = std::pair(field, rank);
  }
  return best;
}

int cellsBeforeBar(std::string_view text, bool fieldForEachCell) {
  text = trim(text, " \t|");
  if (!hasAny(text, "|")) return 0;
  const Fields fields = splitWords(text.substr(0, text.find('|')), kSeparators);
  return static_cast<int>(fieldForEachCell ? fields.size() : join(fields, "").size());
}

/// A line of a frame, or of one mark that may stand for empty cells.
std::optional<Line> asRule(std::string_view text, std::string_view cells) {
  const bool isOneMark = !cells.empty() && isOneOf(cells[0], "-_*") && hasOnly(cells, cells.substr(0, 1));
  if (isOneMark && cells.size() == 81 && cells[0] != '-') return std::nullopt;
  if (isOneMark && !hasAny(text, "+:=")) {
    Line line{.kind = Line::Kind::RuleOrRow};
    addCharacters(line, cells);
    return line;
  }
  const bool isDrawn =
      hasOnly(cells, "-~.*_") && (hasAny(text, "=~") || text.find("--") != std::string::npos);
  return cells.empty() || isOneMark || isDrawn ? std::optional(Line{.kind = Line::Kind::Rule}) : std::nullopt;
}

/// A row of a grid that is drawn with bars, and with spaces for its empty cells: `| 6 5   |       |   9 2 |`.
std::optional<Line> asSpacedRow(std::string_view text) {
  struct Drawing {
    std::size_t boxes;
    std::size_t boxWidth;
    std::size_t pitch;
  };
  constexpr std::array<Drawing, 5> kDrawings{{{3, 3, 1}, {3, 7, 2}, {3, 9, 3}, {2, 5, 2}, {2, 7, 2}}};
  if (!hasOnly(text, " |123456789") || !hasAny(text, "|")) return std::nullopt;
  Fields boxes = split(text, '|');
  const bool isFramed = boxes.size() > 3 && trim(boxes.front()).empty() && trim(boxes.back()).empty();
  if (isFramed) boxes = Fields(boxes.begin() + 1, boxes.end() - 1);
  const auto drawing = std::ranges::find_if(kDrawings, [&](const Drawing& known) {
    return known.boxes == boxes.size() && known.boxWidth == boxes[1].size() && (isFramed || known.boxes == 3);
  });
  if (drawing == kDrawings.end()) return std::nullopt;
  const auto [count, width, pitch] = *drawing;
  Line line{.kind = hasAny(text, "123456789") ? Line::Kind::Row : Line::Kind::RuleOrRow,
            .boxColumns = static_cast<int>(width / pitch)};
  for (std::size_t index = 0; index < count; ++index) {
    // Without a frame, the outer boxes may lack their margins, and the last its trailing spaces.
    std::string box(boxes[index]);
    if (box.size() > width || (box.size() < width && (isFramed || (index == 0 && box.size() + 1 < width))))
      return std::nullopt;
    box.insert(index == 0 ? 0 : box.size(), width - box.size(), ' ');
    for (std::size_t place = 0; place < width; ++place) {
      if (place % pitch == (pitch == 1 ? 0 : 1)) {
        box[place] == ' ' ? addEmpty(line, ' ') : addCharacters(line, box.substr(place, 1));
      } else if (box[place] != ' ') {
        return std::nullopt;
      }
    }
  }
  return line.blanks.empty() ? std::nullopt : std::optional(line);
}

/// Letters from A and empty cells. They are cells, so that the message can name the option that reads them.
bool isLetterCells(std::string_view cells) {
  const auto size = static_cast<int>(cells.size() <= kMaxSize ? cells.size() : std::sqrt(cells.size()));
  const auto isCell = [&](char letter) {
    return isOneOf(letter, ".-_*0") || (letter >= 'A' && letter < 'A' + size);
  };
  return size >= 9 && shapeOfSize(size) && hasAny(cells, ".-_*0") && std::ranges::all_of(cells, isCell);
}

Line scanAscii(std::string_view text) {
  if (std::optional<Line> row = asSpacedRow(text)) return *std::move(row);
  if (text.size() == 81 && hasOnly(text, " 123456789") && text.find("  ") != std::string_view::npos &&
      !trim(text).empty()) {
    return scanPuzzle(join(split(text, ' '), "."));
  }
  if (std::optional<Line> row = asSpreadsheetRow(text)) return *std::move(row);
  text = trim(text);
  if (text.empty()) return {};
  const Fields fields = splitWords(text, kSeparators);
  std::string cells = join(fields, "");
  if (std::optional<Line> rule = asRule(text, cells)) return *std::move(rule);
  if (const auto puzzle = puzzleAmong(fields, cells.size());
      puzzle && (puzzle->size() > 16 || fields.size() > 1)) {
    return scanPuzzle(*puzzle);
  }

  std::optional<Line> line = asPencilMarks(fields);
  if (!line && fields.size() >= 10 && fields.size() < cells.size() && couldBeNumbers(fields)) {
    line = fromNumbers(fields);
  }
  const bool fieldForEachCell = line.has_value();
  if (!line) {
    if (!(isMostlyCells(cells) || isLetterCells(cells)) || startsWithWord(text) || isDate(text))
      return {.kind = Line::Kind::Text};
    // Beside other marks for empty cells, dashes only part groups. In a large grid, 0 may be a digit.
    const bool isLarge = cells.size() == 16 || cells.size() == 256;
    if (hasAny(cells, isLarge ? "." : ".0") && cells.size() != 81) std::erase(cells, '-');
    if (cells.size() > kMaxSize) return scanPuzzle(cells);
    addCharacters(line.emplace(), cells);
  }
  line->boxColumns = cellsBeforeBar(text, fieldForEachCell);
  return sized(*std::move(line));
}

/// HoDoKu writes a digit that the player placed as "+5". Plus signs also join rows of one length.
bool hasPlacedDigits(std::string_view text) {
  if (!hasAny(text, "+")) return false;
  const Fields pieces = split(trim(text), '+');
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
  Line line = scanAscii(join(split(text, '+'), ""));
  const Line bare = scanAscii(givens);
  if (bare.width() != line.width()) return scanAscii(text);
  for (int cell = 0; cell < line.width(); ++cell)
    line.squares[cell].entered |= line.squares[cell].digit != bare.squares[cell].digit;
  return line;
}

/// HoDoKu's library form is ":TECHNIQUE:DIGITS:GRID:STRUCK:...", where "436" strikes the 4 out of r3c6.
void strikeCandidates(Line& line, std::string_view text) {
  const Fields fields = split(text, ':');
  if (!text.starts_with(':') || fields.size() < 5 || line.squares.size() != Grid9().size()) return;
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
  Line line = hasPlacedDigits(text) ? scanWithPlacedDigits(text) : scanAscii(text);
  strikeCandidates(line, trim(text));
  line.hasGaps =
      hasOnly(text, " |123456789") && hasAny(text, "123456789") && text.find("  ") != std::string_view::npos;
  return line;
}

}  // namespace

void addCharacters(Line& line, std::string_view text) {
  while (!text.empty()) {
    const std::string_view before = text;
    takeCodePoint(text);
    if (isOneOf(before[0], kEmptyMarks)) {
      addEmpty(line, before[0]);
    } else if (const int digit = digitOf(before[0]); digit != 0) {
      line.squares.push_back({.digit = static_cast<Digit>(digit)});
    } else {
      addUnreadable(line, before.substr(0, before.size() - text.size()));
    }
  }
}

Line scanPuzzle(std::string_view text) {
  Line line{.kind = Line::Kind::Puzzle};
  if (text.size() != 729) {
    addCharacters(line, text);
    return line;
  }
  for (; !text.empty(); text.remove_prefix(9)) {
    const std::optional<Square> square = markedSquare(text.substr(0, 9));
    line.squares.push_back(square.value_or(Square{}));
    if (square || !line.fault.empty()) continue;
    line.fault = format(
        "729 characters are 9x9 pencil marks, but those of cell {} are {}; write them as in "
        "'1...5..8.' (the largest Sudoku is 25x25)",
        line.width(), inQuotes(text.substr(0, 9)));
  }
  return line;
}

std::string inUsualSymbols(std::string_view text, Symbols symbols) {
  std::string usual(text);
  if (symbols != Symbols::Hex && symbols != Symbols::Letters) return usual;
  const auto digitFor = [symbols](char symbol) {
    if (symbols == Symbols::Hex) return symbol == '0' || digitOf(symbol) != 0 ? digitOf(symbol) + 1 : 0;
    return isLetter(symbol) ? (symbol | ' ') - 'a' + 1 : 0;
  };
  const int highest = symbols == Symbols::Hex ? kMaxSize - 1 : kMaxSize;
  const auto isSymbol = [&](char symbol) { return digitFor(symbol) >= 1 && digitFor(symbol) <= highest; };
  for (const std::string_view word : splitWords(text, kSeparators)) {
    if (startsWithWord(word) || !std::ranges::all_of(word, [&](char symbol) {
          return isSymbol(symbol) || isOneOf(symbol, kEmptyMarks);
        }))
      continue;
    std::ranges::transform(word, usual.begin() + (word.data() - text.data()), [&](char symbol) {
      return isSymbol(symbol) ? symbolOf(digitFor(symbol)) : symbol;
    });
  }
  return usual;
}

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
