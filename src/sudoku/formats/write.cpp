#include "unriddle/sudoku/write.h"

#include <algorithm>
#include <vector>

#include "core/format.h"
#include "core/text.h"
#include "sudoku/formats/variants/notations.h"
#include "unriddle/core/error.h"
#include "unriddle/sudoku/houses.h"

namespace unriddle::sudoku {
namespace {

using CellTexts = std::vector<std::string>;

/// How rows of cells are set out.
struct Setting {
  std::string_view betweenCells;
  std::string_view betweenBoxes;
  bool hasRules = false;
  bool hasFrame = false;
};

constexpr Setting kFramed{.betweenCells = " ", .betweenBoxes = " | ", .hasRules = true, .hasFrame = true};

std::string setRow(const CellTexts& cells, Shape shape, int row, const Setting& setting) {
  std::string text;
  for (int column = 0; column < shape.size(); ++column) {
    if (column > 0) text += column % shape.boxColumns == 0 ? setting.betweenBoxes : setting.betweenCells;
    text += cells[shape.cellAt(row, column)];
  }
  return setting.hasFrame ? format("| {} |\n", text) : text + '\n';
}

std::string setOut(const CellTexts& cells, Shape shape, const Setting& setting) {
  std::string rule = setRow(cells, shape, 0, setting);
  std::transform(rule.begin(), rule.end() - 1, rule.begin(),
                 [&](char above) { return above == '|' && setting.hasFrame ? '+' : '-'; });
  std::string text = setting.hasFrame ? rule : "";
  for (int row = 0; row < shape.size(); ++row) {
    if (setting.hasRules && row > 0 && row % shape.boxRows == 0) text += rule;
    text += setRow(cells, shape, row, setting);
  }
  return setting.hasFrame ? text + rule : text;
}

CellTexts givensOf(const Board& board, Symbols symbols) {
  const std::size_t width = spell(board.givens.shape.size(), symbols).size();
  CellTexts cells;
  for (const Digit digit : board.givens.cells)
    cells.push_back(format("{:>{}}", spell(digit, symbols), width));
  return cells;
}

/// `entryMark` goes before a lone digit that is no given, which would otherwise be read back as one.
CellTexts marksOf(const Board& board, std::string_view entryMark) {
  const std::vector<Digits> candidates = candidatesOf(board.filled, Houses(board.filled.shape));
  CellTexts cells(candidates.size());
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    Digits digits = !board.marks.empty() && board.marks[cell] != 0 ? board.marks[cell] : candidates[cell];
    if (digits == 0) cells[cell] = "0";
    if (std::has_single_bit(digits) && board.givens.cells[cell] == 0) cells[cell] = entryMark;
    for (; digits != 0; digits &= digits - 1) cells[cell] += symbolOf(lowestDigit(digits));
  }
  return cells;
}

CellTexts aligned(CellTexts cells) {
  std::size_t widest = 0;
  for (const std::string& cell : cells) widest = std::max(widest, cell.size());
  for (std::string& cell : cells) cell.resize(widest, ' ');
  return cells;
}

std::string lineWithZeros(const Grid& grid, Symbols symbols) {
  std::string line = toLine(grid, symbols);
  std::replace(line.begin(), line.end(), '.', '0');
  return line;
}

/// Whether its cells say it all. Unusual boxes that only `--box` or bars gave are the user's to give again.
bool needsOnlyCells(const Puzzle& puzzle) {
  const Shape shape = puzzle.givens.shape;
  return isClassic(puzzle) && (puzzle.rules.regions.empty() || shape == shapeOfSize(shape.size()) ||
                               shape.size() > kMaxVariantSize);
}

void checkThatItHolds(Format kind, const Puzzle& puzzle, Symbols symbols) {
  using enum Format;
  const Shape shape = puzzle.givens.shape;
  const bool isForVariants = kind == FPuzzles || kind == SudokuPad || kind == Iss;
  if (!isClassic(puzzle) && !isForVariants && kind != Line && kind != Csv) {
    throw InputError(
        format("the format {} would lose the rules of this puzzle: {}; use line, fpuzzles or sudokupad",
               nameOf(kind), listed(ruleNamesOf(puzzle))));
  }
  if (isClassic(puzzle) && !needsOnlyCells(puzzle) && (kind == Sdm || kind == Sdk || kind == Sdx)) {
    throw InputError(
        format("the format {} would lose this puzzle's boxes of {}x{}; use line, boxed or fpuzzles",
               nameOf(kind), shape.boxRows, shape.boxColumns));
  }
  const int largest = kind == Sdx || kind == PencilMarks ? 9 : isForVariants ? kMaxVariantSize : kMaxSize;
  if (puzzle.digitCount() > largest || (kind == OpenSudoku && shape != Shape{})) {
    throw InputError(
        format("the format {} cannot hold a {} Sudoku; use line, sdk or boxed", nameOf(kind), nameOf(shape)));
  }
  const bool hasOwnDigits = kind == Sdx || kind == PencilMarks || kind == OpenSudoku;
  if ((symbols == Symbols::Hex && (hasOwnDigits || kind == Sdm)) ||
      (symbols == Symbols::Letters && hasOwnDigits)) {
    throw InputError(
        format("the format {} cannot be written with these --symbols; use line, sdk or boxed", nameOf(kind)));
  }
}

}  // namespace

FileParts partsOf(Format format) {
  switch (format) {
    case Format::Line:
    case Format::Sdm:
    case Format::FPuzzles:
    case Format::SudokuPad:
    case Format::Iss:
      return {};
    case Format::Csv:
      return {.opening = "puzzle\n"};
    case Format::OpenSudoku:
      return {.opening = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Sudoku</name>\n",
              .closing = "</opensudoku>\n"};
    default:
      return {.separator = "\n"};
  }
}

std::string writeEntry(const Entry& entry, Format format, Symbols symbols) {
  const Board& board = entry.board.value();
  const Puzzle puzzle = entry.puzzle();
  validate(puzzle);
  checkThatItHolds(format, puzzle, symbols);
  const Shape shape = board.givens.shape;
  const std::string_view gap = symbols == Symbols::Numbers && shape.size() > 9 ? " " : "";
  switch (format) {
    case Format::Line:
    case Format::Csv:
      return toWord(puzzle, symbols) + '\n';
    case Format::Sdm:
      return lineWithZeros(board.givens, symbols) + '\n';
    case Format::Sdk:
      return setOut(givensOf(board, symbols), shape, {.betweenCells = gap, .betweenBoxes = gap});
    case Format::Ss:
      return setOut(givensOf(board, symbols), shape,
                    {.betweenCells = gap, .betweenBoxes = "|", .hasRules = true});
    case Format::Boxed:
      return setOut(givensOf(board, symbols), shape, kFramed);
    case Format::Sdx:
      return setOut(marksOf(board, "u"), shape, {.betweenCells = " ", .betweenBoxes = " "});
    case Format::PencilMarks:
      return setOut(aligned(marksOf(board, "")), shape, kFramed);
    case Format::OpenSudoku:
      return "  <game data=\"" + lineWithZeros(board.givens, symbols) + "\"/>\n";
    case Format::FPuzzles:
      return formats::writeFPuzzles(entry) + '\n';
    case Format::SudokuPad:
      return formats::writeSudokuPadLink(entry) + '\n';
    case Format::Iss:
      break;
  }
  return formats::writeIss(puzzle) + '\n';
}

std::string write(const Board& board, Format format) {
  validate(board.givens);
  return writeEntry({.board = board}, format);
}

std::string writePuzzle(const Puzzle& puzzle, Format format, Symbols symbols) {
  return writeEntry({.board = Board{puzzle.givens, puzzle.givens}, .rules = puzzle.rules}, format, symbols);
}

std::string toWord(const Puzzle& puzzle, Symbols symbols) {
  if (needsOnlyCells(puzzle)) return toLine(puzzle.givens, symbols);
  if (puzzle.rules == Rules{.samurai = true}) return toLine(puzzle.givens, Symbols::Usual);
  return formats::writeIss(puzzle);
}

}  // namespace unriddle::sudoku
