// Grids for a terminal.

#pragma once

#include <functional>
#include <string>
#include <vector>

#include "unriddle/api/style.h"
#include "unriddle/sudoku/rules.h"
#include "unriddle/sudoku/symbols.h"

namespace unriddle::api::sudoku_ops {

/// Draws the regions and cages around `textOf(cell)`, which may be painted and must take up `width` columns.
/// If `labelled`, the rows and columns get their numbers.
std::string drawCells(const sudoku::Puzzle& puzzle, int width, const Style& style,
                      const std::function<std::string(int cell)>& textOf, bool labelled = false);

/// Draws `filled`, with the givens in bold. A cell for which `highlight` gives other than Ink::Plain gets
/// that ink.
std::string drawGrid(const sudoku::Puzzle& puzzle, const sudoku::Grid& filled, const Style& style,
                     const std::function<Ink(int cell)>& highlight = {},
                     sudoku::Symbols symbols = sudoku::Symbols::Usual);

/// For each cell, the cage that is drawn round it. Those are the plain ones in one piece that overlap no
/// earlier one. Those with a sum come first.
std::vector<const sudoku::Cage*> drawnCagesOf(const sudoku::Puzzle& puzzle);

/// The rules that those drawings do not show, a paragraph for each kind. Empty for a classic puzzle.
std::string listRules(const sudoku::Puzzle& puzzle, const Style& style);

/// The columns that `drawCells` takes up, without labels.
int columnsOfCells(const sudoku::Puzzle& puzzle, int width);

/// Two fillings with their differences picked out: side by side if the terminal is wide enough, and else one
/// under the other.
std::string drawPair(const sudoku::Puzzle& puzzle, const sudoku::Grid& first, const sudoku::Grid& second,
                     const Style& style, sudoku::Symbols symbols);

}  // namespace unriddle::api::sudoku_ops
