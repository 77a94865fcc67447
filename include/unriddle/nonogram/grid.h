// A picture is a grid of colours: what a nonogram's clues describe, and what solving them gives back.

#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace unriddle::nonogram {

/// A place in a puzzle's palette.
using Colour = std::uint8_t;

inline constexpr Colour kBlank = 0;
inline constexpr Colour kFilled = 1;  ///< The only other colour of a black-and-white puzzle.

inline constexpr int kMaxSide = 1000;   ///< The most rows, and the most columns.
inline constexpr int kMaxColours = 32;  ///< Not counting the blank.

/// A value for each cell. Rows and columns count from 0 at the top left.
template <class Value>
class Grid {
 public:
  Grid() = default;
  Grid(int width, int height, Value value = {})
      : width_(width), height_(height), cells_(static_cast<std::size_t>(width) * height, value) {}

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }

  [[nodiscard]] Value& at(int row, int column) { return cells_[index(row, column)]; }
  [[nodiscard]] Value at(int row, int column) const { return cells_[index(row, column)]; }

  /// Every cell, row by row.
  [[nodiscard]] std::span<Value> cells() { return cells_; }
  [[nodiscard]] std::span<const Value> cells() const { return cells_; }

  [[nodiscard]] std::vector<Value> row(int row) const {
    const auto line = cells().subspan(index(row, 0), width_);
    return {line.begin(), line.end()};
  }

  [[nodiscard]] std::vector<Value> column(int column) const {
    std::vector<Value> line(height_);
    for (int row = 0; row < height_; ++row) line[row] = at(row, column);
    return line;
  }

  bool operator==(const Grid&) const = default;

 private:
  [[nodiscard]] std::size_t index(int row, int column) const {
    return static_cast<std::size_t>(row) * width_ + column;
  }

  int width_ = 0;
  int height_ = 0;
  std::vector<Value> cells_;
};

using Picture = Grid<Colour>;

}  // namespace unriddle::nonogram
