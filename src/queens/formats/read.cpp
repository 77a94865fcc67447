// The first word tells the form of a board: a number, a cell's name, or else a picture. JSON is in
// literal.cpp.

#include "unriddle/queens/read.h"

#include <algorithm>

#include "core/format.h"
#include "core/lines.h"
#include "core/literal.h"
#include "core/text.h"
#include "queens/formats/boards.h"
#include "unriddle/core/encoding.h"
#include "unriddle/core/error.h"
#include "unriddle/core/source.h"

namespace unriddle::queens {
namespace {

constexpr std::string_view kSeparators = " \t\r\n,;[]()\"|";

std::vector<NumberedLine> linesWithContent(std::string_view text) {
  std::vector<NumberedLine> lines;
  for (const auto [line, number] : EachLine(text)) {
    const std::string_view content = trim(line, kSeparators);
    const bool remark = content.starts_with('#') || content.starts_with("```") || content.starts_with("sep=");
    if (!content.empty() && !remark) lines.push_back({content, number});
  }
  return lines;
}

/// Removes the first word from a text that starts with one. A solution can have too many to list them first.
std::string_view takeWord(std::string_view& text) {
  const std::string_view word = text.substr(0, text.find_first_of(kSeparators));
  text.remove_prefix(std::min(text.find_first_not_of(kSeparators, word.size()), text.size()));
  return word;
}

Cell cellOrError(std::string_view word, std::int64_t line) {
  if (const std::optional<Cell> cell = cellNamed(word)) return *cell;
  throw InputError(format("{} is not a cell; write row 3, column 7 as r3c7, counting from 1", inQuotes(word)),
                   line);
}

void readNamedCells(const std::vector<NumberedLine>& lines, Board& board) {
  for (auto [rest, line] : lines) {
    while (!rest.empty()) board.queens.push_back(cellOrError(takeWord(rest), line));
  }
}

RowList rowListOf(const std::vector<NumberedLine>& lines, int size) {
  RowList list{.line = lines.back().number};
  for (auto [rest, line] : lines) {
    while (!rest.empty() && rest != "found") {  // the verdict that follows a solution in a pipe
      const std::string_view word = takeWord(rest);
      const auto row = parseInteger(word.ends_with(".0") ? word.substr(0, word.size() - 2) : word);
      if (!row || *row < RowList::kNoRow || *row > size) {
        throw InputError(
            format("{} is not a row; give 1 to {}, or 0 for an empty column", inQuotes(word), size), line);
      }
      list.rows.push_back(static_cast<int>(*row));
    }
  }
  return list;
}

std::int64_t marksIn(std::string_view text) {
  return std::ranges::count_if(
      text, [](char mark) { return mark != '/' && kSeparators.find(mark) == kSeparators.npos; });
}

/// A matrix of 0 and 1 has a mark for each cell, and a list of rows only a number for each column.
bool isMatrix(const std::vector<NumberedLine>& lines, int size) {
  std::int64_t marks = 0;
  for (const NumberedLine& line : lines) {
    if (line.text.find_first_not_of("01Qq/" + std::string(kSeparators)) != line.text.npos) return false;
    marks += marksIn(line.text);
  }
  return size > 1 && marks > size;
}

/// Programs often print all the rows on one line, with or without slashes.
std::vector<NumberedLine> pictureRowsOf(const std::vector<NumberedLine>& lines, int size) {
  std::vector<NumberedLine> rows;
  for (const NumberedLine& line : lines) {
    const bool isRule = line.text.starts_with('+') && line.text.find_first_not_of("+-= ") == line.text.npos;
    if (isRule) continue;
    for (const std::string_view row : splitWords(line.text, "/")) rows.push_back({row, line.number});
  }
  if (rows.size() != 1 || marksIn(rows[0].text) != std::int64_t{size} * size) return rows;
  const auto [whole, number] = rows[0];
  rows.clear();
  for (std::size_t start = 0, end = 0; std::ssize(rows) < size; start = end) {
    for (int marks = 0; marks < size; ++end) marks += static_cast<int>(marksIn(whole.substr(end, 1)));
    rows.push_back({whole.substr(start, end - start), number});
  }
  return rows;
}

void readPictureRow(NumberedLine text, int row, bool starIsEmpty, Board& board) {
  constexpr std::u32string_view kQueens = U"Qq♛♕1";
  constexpr std::u32string_view kBlocks = U"xX×";
  constexpr std::u32string_view kEmpty = U"._-·0□";
  int column = 0;
  while (!text.text.empty()) {
    const std::string_view before = text.text;
    const char32_t mark = takeCodePoint(text.text);
    if (kSeparators.find(before.front()) != std::string_view::npos) continue;
    if (kQueens.find(mark) != std::u32string_view::npos) {
      board.queens.push_back({row, column});
    } else if (kBlocks.find(mark) != std::u32string_view::npos) {
      board.blocked.push_back({row, column});
    } else if (kEmpty.find(mark) == std::u32string_view::npos && (mark != '*' || !starIsEmpty)) {
      throw InputError(
          format("{} is not part of a board; draw it with Q, x (blocked) and dots, or list rows or "
                 "cells, and start a comment with #",
                 inQuotes(before)),
          text.number);
    }
    ++column;
  }
  if (column == board.size) return;
  throw InputError(
      format("row {} has {}, but the board's size is {}", row + 1, counted(column, "cell"), board.size),
      text.number);
}

/// Whether it needs a parser. A bare list of numbers does not, and may be too long for one.
bool isStructuredBoard(std::string_view text) {
  if (!isLiteralText(text.substr(0, kMegabyte)) || trim(text).ends_with("found")) return false;
  if (text.find_first_of("\"'{=N") != text.npos || text.find("null") != text.npos) return true;
  const bool isPicture = text.find_first_of("Qq") != text.npos && text.find('#') == text.npos;
  const bool isNested = std::ranges::count(text, '[') + std::ranges::count(text, '(') > 1;
  return !isPicture && (isNested || text.find(",,") != text.npos);
}

}  // namespace

Board boardOfPicture(std::span<const NumberedLine> rows, int size) {
  const auto has = [&](std::string_view marks) {
    return std::ranges::any_of(
        rows, [&](const NumberedLine& row) { return row.text.find_first_of(marks) != row.text.npos; });
  };
  const bool starIsEmpty = has("Qq") && !has("._-0");  // otherwise it may be a queen or a block
  Board board{.size = size};
  int count = 0;
  for (const NumberedLine& row : rows) readPictureRow(row, count++, starIsEmpty, board);
  if (count == size) return board;
  throw InputError(format("found {}, but the board's size is {}", counted(count, "row"), size),
                   rows.empty() ? 0 : rows.back().number);
}

void addBoardOfRows(const RowList& list, int size, std::optional<int> origin, BoardList& boards) {
  if (std::ssize(list.rows) != size) {
    throw InputError(format("found {}, but a board of size {} needs one for each column (0 for an empty one)",
                            counted(list.rows.size(), "number"), size),
                     list.line);
  }
  const auto times = [&](int row) { return std::ranges::count(list.rows, row); };
  const bool mayCountFromZero = !origin && times(size) == 0;
  if (mayCountFromZero && times(RowList::kNoRow) > 0 && times(RowList::kNoRow) < size) {
    if (times(0) == 0)
      throw InputError("these rows may count from 0 or from 1; say which with --count-from", list.line);
    origin = 0;
  } else if (mayCountFromZero && times(0) == 1) {
    boards.remark =
        "rows count from 1 here, so the 0 is an empty column; for a 0-based list give --count-from 0";
  }
  Board& board = boards.boards.emplace_back(Board{.size = size});
  for (int column = 0; column < size; ++column) {
    const int row = list.rows[column] - origin.value_or(1);
    if (row >= 0) board.queens.push_back({row, column});
  }
}

BoardList readBoards(std::string_view text, int size, std::optional<int> origin) {
  BoardList list;
  if (isStructuredBoard(text)) {
    list = readLiteralBoards(text, size, origin);
  } else {
    const std::vector<NumberedLine> lines = linesWithContent(text);
    if (lines.empty())
      throw InputError("there is no board here; list rows or cells, or draw it with Q and dots");
    const std::string_view start = lines.front().text;
    if ((isDigit(start.front()) || start.starts_with("-1")) && !isMatrix(lines, size)) {
      addBoardOfRows(rowListOf(lines, size), size, origin, list);
    } else if (start.size() > 1 && (start[0] == 'r' || start[0] == 'R') && isDigit(start[1])) {
      readNamedCells(lines, list.boards.emplace_back(Board{.size = size}));
    } else {
      list.boards.push_back(boardOfPicture(pictureRowsOf(lines, size), size));
    }
  }
  for (const Board& board : list.boards) validate(board);
  return list;
}

std::vector<Cell> readCells(std::string_view text) {
  std::vector<Cell> cells;
  for (const std::string_view word : splitWords(text, kSeparators)) cells.push_back(cellOrError(word, 0));
  return cells;
}

Board readBoard(std::string_view text, int size) {
  BoardList list = readBoards(text, size, std::nullopt);
  if (list.boards.size() > 1)
    throw InputError(format("expected one board, but found {}", list.boards.size()));
  return std::move(list.boards.front());
}

bool looksLikeBoard(std::string_view text) {
  const bool isBracketed = opensLiteral(text) && (text.ends_with(']') || text.ends_with('}'));
  return isBracketed || text.find_first_not_of("0123456789rRcC[](),;- \t\n") == std::string_view::npos ||
         text.find_first_not_of("QqxX._-01/ \t\n") == std::string_view::npos;
}

}  // namespace unriddle::queens
