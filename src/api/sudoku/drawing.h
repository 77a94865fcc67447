// Grids for a terminal.

#pragma once

#include <functional>
#include <string>

#include "unriddle/api/style.h"
#include "unriddle/sudoku/grid.h"

namespace unriddle::api::sudoku_ops {

/// Draws the boxes around `textOf(cell)`, which may be painted and must take up `width` columns.
std::string drawCells(sudoku::Shape shape, int width, const Style& style,
                      const std::function<std::string(int cell)>& textOf);

/// Draws `filled`, with the givens in bold. A cell for which `highlight` gives other than Ink::Plain gets
/// that ink.
std::string drawGrid(const sudoku::Grid& givens, const sudoku::Grid& filled, const Style& style,
                     const std::function<Ink(int cell)>& highlight = {});

/// Two drawings of the same height, side by side if the terminal is wide enough and else one under the other.
std::string drawPair(const std::string& left, const std::string& right, sudoku::Shape shape,
                     const Style& style);

}  // namespace unriddle::api::sudoku_ops
