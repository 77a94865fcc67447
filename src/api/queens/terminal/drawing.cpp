#include "api/queens/terminal/drawing.h"

#include "core/format.h"

namespace unriddle::api {
namespace {

/// Room for a column's number and a blank.
int numberedCellWidth(int size) { return size < 10 ? 2 : 3; }

}  // namespace

QueensDrawing::QueensDrawing(const queens::Board& board) : QueensDrawing(board.size) {
  mark(board.blocked, Mark::Closed);
  mark(board.queens, Mark::Queen);
}

bool QueensDrawing::fits(int size, const Style& style) {
  return size < 100 && numberedCellWidth(size) * (size + 1) <= style.columns;
}

void QueensDrawing::mark(std::span<const Cell> cells, Mark mark) {
  for (const Cell cell : cells) this->mark(cell, mark);
}

std::string QueensDrawing::glyph(Cell cell, const Style& style) const {
  switch (marks_[cell.row * size_ + cell.column]) {
    case Mark::Empty:
      return style.paint("·", Ink::Dim);
    case Mark::Closed:
      return style.paint("x", Ink::Dim);
    case Mark::Queen:
      return style.paint("Q", Ink::Bold);
    case Mark::NewQueen:
      return style.paint("Q", Ink::Green);
    default:
      return style.colour ? style.paint("Q", Ink::Red) : "!";
  }
}

std::string QueensDrawing::row(int index, const Style& style) const {
  std::string text = glyph({index, 0}, style);
  for (int column = 1; column < size_; ++column) text += ' ' + glyph({index, column}, style);
  return text;
}

std::string QueensDrawing::numbered(const Style& style) const {
  const int width = numberedCellWidth(size_);
  std::string heading(width, ' ');
  for (int column = 1; column <= size_; ++column) formatTo(heading, "{:>{}}", column, width);
  std::string text = style.paint(heading, Ink::Dim) + '\n';
  for (int index = 0; index < size_; ++index) {
    text += style.paint(format("{:>{}}", index + 1, width), Ink::Dim);
    for (int column = 0; column < size_; ++column)
      text += std::string(width - 1, ' ') + glyph({index, column}, style);
    text += '\n';
  }
  return text;
}

}  // namespace unriddle::api
