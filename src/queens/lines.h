// The four kinds of line along which a queen attacks, and how they are numbered.

#pragma once

#include <array>
#include <cstdint>

#include "unriddle/core/cell.h"

namespace unriddle::queens {

enum class Direction : std::uint8_t { Row, Column, Rising, Falling };

inline constexpr std::array kDirections{Direction::Row, Direction::Column, Direction::Rising,
                                        Direction::Falling};

/// The number of the line through this cell: below `size` for rows and columns, and twice that for diagonals.
constexpr int lineThrough(Cell cell, Direction direction, int size) {
  switch (direction) {
    case Direction::Row:
      return cell.row;
    case Direction::Column:
      return cell.column;
    case Direction::Rising:
      return cell.row + cell.column;
    default:
      return cell.column - cell.row + size - 1;
  }
}

}  // namespace unriddle::queens
