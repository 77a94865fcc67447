// Takes a line apart. Cells are written a character each, or a field each where they may be longer (numbers
// above 9, pencil marks) or empty (spreadsheets). A line that is mostly cells is held to be cells, so that a
// mistyped one is reported and not skipped as a title.

#include "sudoku/formats/line.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <tuple>

#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/encoding.h"

namespace unriddle::sudoku::formats {
namespace {

using Fields = std::vector<std::string_view>;

constexpr std::string_view kSeparators = " \t|,;:!+=/[](){}\"'`";
constexpr std::string_view kEmptyMarks = ".0_*-xX?";

bool isCommonCell(char letter) { return isDigit(letter) || isOneOf(letter, kEmptyMarks); }

/// 1 to 25, or 0 if it is no digit of any Sudoku.
int digitOf(char symbol) {
  if (isDigit(symbol)) return symbol - '0';
  const int digit = isLetter(symbol) ? (symbol | ' ') - 'a' + 10 : 0;
  return digit <= kMaxSize ? digit : 0;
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

/// Letters from A and empty cells. They are cells, so that the message can name the option that reads them.
bool isLetterCells(std::string_view cells) {
  const auto size = static_cast<int>(cells.size() <= kMaxSize ? cells.size() : std::sqrt(cells.size()));
  const auto isCell = [&](char letter) {
    return isOneOf(letter, ".-_*0") || (letter >= 'A' && letter < 'A' + size);
  };
  return size >= 9 && shapeOfSize(size) && hasAny(cells, ".-_*0") && std::ranges::all_of(cells, isCell);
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

Line scanCells(std::string_view text) {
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

}  // namespace unriddle::sudoku::formats
