#include "api/sudoku/drawing.h"

#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::sudoku_ops {
namespace {

int boxWidthOf(sudoku::Shape shape, int cellWidth) { return shape.boxColumns * (cellWidth + 1) + 1; }

std::string drawRule(sudoku::Shape shape, int cellWidth, std::string_view left, std::string_view middle,
                     std::string_view right) {
  std::string rule(left);
  for (int box = 0; box < shape.boxRows; ++box) {
    for (int column = 0; column < boxWidthOf(shape, cellWidth); ++column) rule += "─";
    rule += box + 1 < shape.boxRows ? middle : right;
  }
  return rule;
}

}  // namespace

std::string drawCells(sudoku::Shape shape, int width, const Style& style,
                      const std::function<std::string(int)>& textOf) {
  const auto rule = [&](std::string_view left, std::string_view middle, std::string_view right) {
    return style.paint(drawRule(shape, width, left, middle, right), Ink::Dim) + '\n';
  };
  const std::string bar = style.paint("│", Ink::Dim);
  std::string drawing = rule("┌", "┬", "┐");
  for (int row = 0; row < shape.size(); ++row) {
    if (row > 0 && row % shape.boxRows == 0) drawing += rule("├", "┼", "┤");
    for (int column = 0; column < shape.size(); ++column) {
      if (column % shape.boxColumns == 0) drawing += bar + ' ';
      drawing += textOf(shape.cellAt(row, column)) + ' ';
    }
    drawing += bar + '\n';
  }
  return drawing + rule("└", "┴", "┘");
}

std::string drawGrid(const sudoku::Grid& givens, const sudoku::Grid& filled, const Style& style,
                     const std::function<Ink(int)>& highlight) {
  return drawCells(filled.shape, 1, style, [&](int cell) {
    const int digit = filled.cells[cell];
    const Ink usual = digit == 0 ? Ink::Dim : givens.cells[cell] != 0 ? Ink::Bold : Ink::Cyan;
    const Ink special = highlight ? highlight(cell) : Ink::Plain;
    return style.paint(digit == 0 ? "·" : std::string(1, sudoku::symbolOf(digit)),
                       special != Ink::Plain ? special : usual);
  });
}

std::string drawPair(const std::string& left, const std::string& right, sudoku::Shape shape,
                     const Style& style) {
  const int width = shape.boxRows * (boxWidthOf(shape, 1) + 1) + 1;
  if (2 * width + 2 > style.columns) return left + right;
  const std::vector<std::string_view> rightLines = splitLines(right);
  std::string both;
  std::size_t row = 0;
  for (const std::string_view line : splitLines(left)) formatTo(both, "{}  {}\n", line, rightLines[row++]);
  return both;
}

}  // namespace unriddle::api::sudoku_ops
