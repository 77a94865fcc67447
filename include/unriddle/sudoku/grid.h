// The Sudoku grid. Cells are numbered from 0, row by row; digits run from 1, and 0 is an empty cell.

#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace unriddle::sudoku {

constexpr int kMinSize = 4;
constexpr int kMaxSize = 25;

using Digit = std::uint8_t;

/// A set of digits: bit d - 1 stands for digit d.
using Digits = std::uint32_t;

constexpr Digits only(int digit) { return Digits{1} << (digit - 1); }
constexpr int lowestDigit(Digits digits) { return std::countr_zero(digits) + 1; }

/// The size of a box, which fixes the size of the grid.
struct Shape {
  int boxRows = 3;
  int boxColumns = 3;

  constexpr int size() const { return boxRows * boxColumns; }
  constexpr int cellCount() const { return size() * size(); }
  constexpr Digits allDigits() const { return (Digits{1} << size()) - 1; }

  constexpr int cellAt(int row, int column) const { return row * size() + column; }
  constexpr int rowOf(int cell) const { return cell / size(); }
  constexpr int columnOf(int cell) const { return cell % size(); }
  constexpr int boxOf(int cell) const {
    return rowOf(cell) / boxRows * boxRows + columnOf(cell) / boxColumns;
  }

  bool operator==(const Shape&) const = default;
};

/// The usual boxes for a side of `size`: as square as can be, and wider than high (2x3 for 6).
/// Nothing for a prime, or outside kMinSize..kMaxSize.
std::optional<Shape> shapeOfSize(int size);

/// A 9x9 grid's digits, in the form that batches use.
using Grid9 = std::array<Digit, 81>;

/// A puzzle's givens, or its solution.
struct Grid {
  Shape shape;
  std::vector<Digit> cells;

  explicit Grid(Shape boxes = {}) : shape(boxes), cells(boxes.cellCount()) {}
  explicit Grid(const Grid9& digits) : cells(digits.begin(), digits.end()) {}

  int filledCount() const;
  bool operator==(const Grid&) const = default;
};

/// A grid as a player has it. Most formats hold only givens.
struct Board {
  Grid givens;
  /// The givens and the digits that the player entered.
  Grid filled;
  /// The pencil marks of each cell, 0 where there are none. Empty if the format has no marks.
  std::vector<Digits> marks;
};

/// Such as "9x9".
std::string nameOf(Shape shape);

/// Throws InputError for boxes that make no grid within the limits, or cells that do not fit them.
void validate(Shape shape);
void validate(const Grid& grid);

/// '.' for 0, then '1'-'9', then 'A' for 10 up to 'P' for 25.
constexpr char symbolOf(int digit) {
  return digit == 0 ? '.' : static_cast<char>(digit <= 9 ? '0' + digit : 'A' + digit - 10);
}

/// The one-line form: a symbol for each cell.
std::string toLine(const Grid& grid);

/// Such as "r3c7".
std::string cellName(Shape shape, int cell);

}  // namespace unriddle::sudoku
