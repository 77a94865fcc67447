#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace unriddle {

/// A square of a board, counted from 0 at the top left. People count from 1: {2, 6} is "r3c7".
struct Cell {
  int row = 0;
  int column = 0;

  friend auto operator<=>(const Cell&, const Cell&) = default;
};

std::string nameOf(Cell cell);

/// Reads "r3c7", in either case. The caller checks that the cell is on its board.
std::optional<Cell> cellNamed(std::string_view name);

}  // namespace unriddle
