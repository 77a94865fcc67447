// Queens boards for a terminal.

#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "unriddle/api/style.h"
#include "unriddle/queens/board.h"

namespace unriddle::api {

class QueensDrawing {
 public:
  enum class Mark : std::uint8_t { Empty, Closed, Queen, NewQueen, FaultyQueen };

  /// Whether a numbered board of this size fits the terminal's width.
  static bool fits(int size, const Style& style);

  explicit QueensDrawing(int size) : size_(size), marks_(static_cast<std::size_t>(size) * size) {}

  /// With its queens and blocked cells.
  explicit QueensDrawing(const queens::Board& board);

  void mark(Cell cell, Mark mark) { marks_[cell.row * size_ + cell.column] = mark; }
  void mark(std::span<const Cell> cells, Mark mark);

  /// One row, two terminal columns a cell, with no blank at its end.
  [[nodiscard]] std::string row(int index, const Style& style) const;
  /// The whole board, with the numbers of its rows and columns.
  [[nodiscard]] std::string numbered(const Style& style) const;

 private:
  [[nodiscard]] std::string glyph(Cell cell, const Style& style) const;

  int size_;
  std::vector<Mark> marks_;
};

}  // namespace unriddle::api
