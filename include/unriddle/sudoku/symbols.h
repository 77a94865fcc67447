// The ways to write the digits of a large grid.

#pragma once

#include <cstdint>
#include <string>

#include "unriddle/sudoku/grid.h"

namespace unriddle::sudoku {

enum class Symbols : std::uint8_t {
  Usual,    ///< 1 to 9, then A for 10.
  Hex,      ///< 0 to 9, then A to F.
  Letters,  ///< From A.
  Numbers,  ///< 1 to n, with blanks between them where n is above 9.
};

/// "." for 0.
std::string spell(int digit, Symbols symbols);

/// The one-line form. A samurai has '-' outside its five grids.
std::string toLine(const Grid& grid, Symbols symbols);

}  // namespace unriddle::sudoku
