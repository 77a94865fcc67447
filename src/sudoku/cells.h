// Lists of cells.

#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/sudoku/grid.h"

namespace unriddle::sudoku {

/// Without repeats, in rising order.
std::vector<int> eachOnce(std::vector<int> cells);
/// "r1c1, r1c2 and r1c5".
std::string listedCells(Shape shape, const std::vector<int>& cells, std::string_view conjunction = "and");

bool areNeighbours(Shape shape, int first, int second);
/// The cells in pieces that hang together by edges, each in reading order.
std::vector<std::vector<int>> piecesOf(const std::vector<int>& cells, Shape shape);
/// The cells of each label that is not negative, in the order of their first cells.
std::vector<std::vector<int>> groupsOf(std::span<const int> labels);

}  // namespace unriddle::sudoku
