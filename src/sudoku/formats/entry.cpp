// From the cells of some lines to a board, or to the first reason why they are none.

#include <algorithm>
#include <cassert>
#include <cstdlib>

#include "core/format.h"
#include "core/text.h"
#include "sudoku/formats/line.h"
#include "sudoku/formats/rows.h"
#include "unriddle/core/error.h"

namespace unriddle::sudoku::formats {
namespace {

/// The Sudoku with about this many cells. A line that was cut short is most likely of a 9x9.
Shape nearestShape(int cellCount) {
  for (int size = kMinSize; size <= kMaxSize; ++size) {
    const std::optional<Shape> shape = shapeOfSize(size);
    if (shape && std::abs(shape->cellCount() - cellCount) <= (cellCount < 110 ? 0 : size)) return *shape;
  }
  return {};
}

Shape shapeOfLine(const Line& line, const ReadOptions& options) {
  if (line.width() > (kMaxSize + 1) * kMaxSize) {
    throw InputError(format("found {} cells; the largest Sudoku is 25x25, with 625", line.width()),
                     line.number);
  }
  const Shape shape = options.shape.value_or(nearestShape(line.width()));
  if (line.width() != shape.cellCount()) {
    throw InputError(format("found {}, a {} Sudoku needs {}", counted(line.width(), "cell"), nameOf(shape),
                            shape.cellCount()),
                     line.number);
  }
  return shape;
}

/// Bars in the rows show the boxes, where they are not the usual ones.
Shape shapeOfWidth(int width, const Line& first) {
  const int drawn = first.boxColumns;
  if (drawn > 1 && drawn < width && width % drawn == 0) return {width / drawn, drawn};
  if (const std::optional<Shape> usual = shapeOfSize(width)) return *usual;
  throw InputError(format("found rows of {} cells, which make no boxes; a 9x9 Sudoku has 9 in a row", width),
                   first.number);
}

Shape shapeOfRows(std::span<const Line> rows, const ReadOptions& options) {
  const Shape shape = options.shape ? *options.shape : shapeOfWidth(commonestWidth(rows), rows[0]);
  const int size = shape.size();
  for (const Line& row : rows) {
    if (row.width() == size) continue;
    throw InputError(
        format("found {}, a row of a {} Sudoku needs {}", counted(row.width(), "cell"), nameOf(shape), size),
        row.number);
  }
  if (std::ssize(rows) != size) {
    throw InputError(format("found {} of {} cells, a {} Sudoku needs {}", counted(rows.size(), "row"), size,
                            nameOf(shape), size),
                     rows[0].number);
  }
  return shape;
}

void checkDigits(std::span<const Line> lines, Shape shape, Symbols symbols) {
  const int size = shape.size();
  const std::string digits = symbols == Symbols::Usual && size > 9
                                 ? format("1 to 9 and A to {}", symbolOf(size))
                                 : format("{} to {}", spell(1, symbols), spell(size, symbols));
  std::string blanks;
  for (const Line& line : lines) {
    for (int place = 0; place < line.width(); ++place) {
      const Square& square = line.squares[place];
      const int digit = std::max<int>(square.digit, std::bit_width(square.marks));
      if (digit <= size) continue;
      throw InputError(format("cell {} is '{}'; a {} Sudoku has the digits {}, and {} for an empty cell",
                              place + 1, spell(digit, digit <= kMaxSize ? symbols : Symbols::Numbers),
                              nameOf(shape), digits, symbols == Symbols::Hex ? "." : ". or 0"),
                       line.number);
    }
    // Some programs count the digits of a large grid from 0, which must not pass for an empty cell.
    blanks += line.blanks;
    if (size > 9 && hasAny(blanks, "0") && !hasOnly(blanks, "0")) {
      throw InputError(
          format("0 seems to be a digit here; say --symbols hex, or write the digits as {}", digits),
          line.number);
    }
  }
}

/// Another reading under which these faulty lines may be sound.
std::string_view otherReadingOf(std::span<const Line> lines, Symbols symbols) {
  int numerals = 0;
  int letters = 0;
  for (const Line& line : lines) {
    if (line.hasGaps && line.blanks.empty()) return kNoSpaces;
    for (const Square& square : line.squares) {
      if (square.digit != 0) ++(square.digit > 9 ? letters : numerals);
    }
  }
  return symbols == Symbols::Usual && letters > 0 && numerals == 0
             ? "; if the digits are letters from A, say --symbols letters"
             : "";
}

Board boardOf(std::span<const Line> lines, Shape shape) {
  Board board{.givens = Grid(shape), .filled = Grid(shape)};
  std::size_t cell = 0;
  for (const Line& line : lines) {
    for (const Square& square : line.squares) {
      board.filled.cells[cell] = square.digit;
      if (!square.entered) board.givens.cells[cell] = square.digit;
      if (square.marks != 0) {
        board.marks.resize(shape.cellCount());
        board.marks[cell] = square.marks;
      }
      ++cell;
    }
  }
  return board;
}

}  // namespace

Entry entryOf(std::span<const Line> lines, const ReadOptions& options) {
  assert(!lines.empty());
  try {
    for (const Line& line : lines) {
      if (!line.fault.empty()) throw InputError(line.fault, line.number);
    }
    const bool isOneLine = lines[0].kind == Line::Kind::Puzzle;
    const Shape shape = isOneLine ? shapeOfLine(lines[0], options) : shapeOfRows(lines, options);
    checkDigits(lines, shape, options.symbols);
    return {.line = lines[0].number, .board = boardOf(lines, shape)};
  } catch (const InputError& error) {
    return {.line = error.line(),
            .error = error.what() + std::string(otherReadingOf(lines, options.symbols))};
  }
}

}  // namespace unriddle::sudoku::formats
