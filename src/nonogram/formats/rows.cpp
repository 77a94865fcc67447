// A board as rows of text, which is how solutions are shown and how a player hands in a game.

#include <algorithm>

#include "core/format.h"
#include "core/saved_text.h"
#include "core/text.h"
#include "nonogram/formats/each.h"
#include "nonogram/formats/json.h"
#include "unriddle/core/encoding.h"

namespace unriddle::nonogram {
namespace {

Candidates cellMarked(std::string_view mark, const Puzzle& puzzle, int row) {
  std::string letters;
  for (const Ink& ink : puzzle.palette) letters += ink.letter;
  if (const std::size_t colour = letters.find(mark.front()); colour != std::string::npos) {
    return only(static_cast<Colour>(colour));
  }
  if (mark.front() == '?') return anyOf(puzzle.colours());
  throw InputError(
      format("row {} of the board has {}; write . for a blank, ? for an open cell and {} for a filled one",
             row + 1, inQuotes(mark.substr(0, 1)), letters.substr(1)));
}

void requireBoardSide(std::size_t found, int wanted, std::string_view what, std::string_view unit) {
  if (found == static_cast<std::size_t>(wanted)) return;
  throw InputError(format("{} has {}, and the puzzle needs {}", what, counted(found, unit), wanted));
}

Board boardInFile(std::string_view text, const Puzzle& puzzle) {
  StringSource source{std::string(text)};
  const Entry entry = Reader(source).next().value_or(Entry{});
  if (entry.puzzle.rows != puzzle.rows || entry.puzzle.columns != puzzle.columns) {
    throw InputError("the board's file has the clues of another puzzle");
  }
  if (entry.saved) return *entry.saved;
  if (entry.puzzle.goal) return boardOf(*entry.puzzle.goal);
  if (entry.given) return *entry.given;
  throw InputError("the board's file has clues but no cells; give rows of #, . and ? joined by /");
}

Board boardInJson(std::string_view text, const Puzzle& puzzle) {
  const std::vector<Literal> values = readLiterals(text);
  if (values.size() != 1)
    throw InputError(format("the board's JSON has {}, and must have one", counted(values.size(), "value")));
  const Literal& value = values.front();
  const Literal* rows = value.isList() ? &value : value.find("board");
  if (rows == nullptr) rows = formats::pictureIn(value);
  return rows == nullptr ? boardInFile(text, puzzle) : formats::boardOfJson(*rows, puzzle);
}

}  // namespace

std::vector<std::string> rowsOf(const Board& board, const Palette& palette) {
  std::vector<std::string> rows(board.height());
  for (int row = 0; row < board.height(); ++row) {
    for (int column = 0; column < board.width(); ++column) {
      const Candidates cell = board.at(row, column);
      rows[row] += isDecided(cell) ? palette[colourOf(cell)].letter : '?';
    }
  }
  return rows;
}

std::vector<std::string> rowsOf(const Picture& picture, const Palette& palette) {
  return rowsOf(boardOf(picture), palette);
}

Board readBoard(std::string_view bytes, const Puzzle& puzzle) {
  const std::string text = decodeText(bytes);
  if (trim(text).empty()) throw InputError("the board is empty; give rows of #, . and ? joined by /");
  if (isLiteralText(text)) return boardInJson(text, puzzle);
  const auto lines = formats::numberLines(text, 1);
  if (trim(text).starts_with("<?xml") || trim(text).starts_with("<puzzle") ||
      formats::isPatternId(trim(text)) || formats::looksLikeNon(lines) || formats::looksPrinted(lines)) {
    return boardInFile(text, puzzle);
  }
  std::vector<std::string> rows;
  std::string between = " \t\v\f|" + std::string(kSpreadsheetMarks);
  for (const Ink& ink : puzzle.palette) std::erase(between, ink.letter);
  for (const std::string_view row : splitWords(text, "/\n")) {
    if (std::string cells = join(splitWords(row, between), ""); !cells.empty())
      rows.push_back(std::move(cells));
  }
  return formats::boardOfRows(rows, puzzle);
}

Board formats::boardOfRows(const std::vector<std::string>& rows, const Puzzle& puzzle) {
  requireBoardSide(rows.size(), puzzle.height(), "the board", "row");
  Board board(puzzle.width(), puzzle.height());
  for (int row = 0; row < puzzle.height(); ++row) {
    std::vector<Candidates> cells;
    for (std::string_view rest = rows[row]; !rest.empty(); rest.remove_prefix(1)) {
      cells.push_back(cellMarked(rest, puzzle, row));
    }
    requireBoardSide(cells.size(), puzzle.width(), format("row {} of the board", row + 1), "cell");
    std::copy(cells.begin(), cells.end(), &board.at(row, 0));
  }
  return board;
}

}  // namespace unriddle::nonogram
