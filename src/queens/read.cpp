// The first word tells the form of a board: a number, a cell's name, or else a picture.

#include "unriddle/queens/read.h"

#include <algorithm>

#include "core/format.h"
#include "core/lines.h"
#include "core/text.h"
#include "unriddle/core/encoding.h"
#include "unriddle/core/error.h"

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

void readRowList(const std::vector<NumberedLine>& lines, Board& board) {
  std::int64_t columns = 0;
  for (auto [rest, line] : lines) {
    while (!rest.empty() && rest != "found") {  // the verdict that follows a solution in a pipe
      const std::string_view word = takeWord(rest);
      const std::int64_t row =
          parseInteger(word.ends_with(".0") ? word.substr(0, word.size() - 2) : word).value_or(-1);
      if (row < 0 || row > board.size) {
        throw InputError(
            format("{} is not a row; give 1 to {}, or 0 for an empty column", inQuotes(word), board.size),
            line);
      }
      if (row > 0 && columns < board.size)
        board.queens.push_back({static_cast<int>(row - 1), static_cast<int>(columns)});
      ++columns;
    }
  }
  if (columns == board.size) return;
  throw InputError(format("found {}, but a board of size {} needs one for each column (0 for an empty one)",
                          counted(columns, "number"), board.size),
                   lines.back().number);
}

void readPictureRow(NumberedLine text, int row, Board& board) {
  constexpr std::u32string_view kQueens = U"Qq♛♕";
  constexpr std::u32string_view kBlocks = U"xX×";
  constexpr std::u32string_view kEmpty = U"._-·";
  int column = 0;
  while (!text.text.empty()) {
    const std::string_view before = text.text;
    const char32_t mark = takeCodePoint(text.text);
    if (kSeparators.find(before.front()) != std::string_view::npos) continue;
    if (kQueens.find(mark) != std::u32string_view::npos) {
      board.queens.push_back({row, column});
    } else if (kBlocks.find(mark) != std::u32string_view::npos) {
      board.blocked.push_back({row, column});
    } else if (kEmpty.find(mark) == std::u32string_view::npos) {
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

void readPicture(const std::vector<NumberedLine>& lines, Board& board) {
  int rows = 0;
  for (const NumberedLine& line : lines) {
    for (const std::string_view row : splitWords(line.text, "/"))
      readPictureRow({row, line.number}, rows++, board);
  }
  if (rows == board.size) return;
  throw InputError(format("found {}, but the board's size is {}", counted(rows, "row"), board.size),
                   lines.back().number);
}

}  // namespace

std::vector<Cell> readCells(std::string_view text) {
  std::vector<Cell> cells;
  for (const std::string_view word : splitWords(text, kSeparators)) cells.push_back(cellOrError(word, 0));
  return cells;
}

Board readBoard(std::string_view text, int size) {
  Board board{.size = size};
  const std::vector<NumberedLine> lines = linesWithContent(text);
  if (lines.empty())
    throw InputError("there is no board here; list rows or cells, or draw it with Q and dots");
  const std::string_view start = lines.front().text;
  if (isDigit(start.front())) {
    readRowList(lines, board);
  } else if (start.size() > 1 && (start[0] == 'r' || start[0] == 'R') && isDigit(start[1])) {
    readNamedCells(lines, board);
  } else {
    readPicture(lines, board);
  }
  validate(board);
  return board;
}

bool looksLikeBoard(std::string_view text) {
  return text.find_first_not_of("0123456789rRcC[](),; \t\n") == std::string_view::npos ||
         text.find_first_not_of("QqxX._-/ \t\n") == std::string_view::npos;
}

}  // namespace unriddle::queens
