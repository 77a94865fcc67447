#pragma once

#include <vector>

#include "sudoku/drawing/geometry.h"

namespace unriddle::sudoku {

/// The corners of each closed line that borders the cells, moved `inset` cells inwards.
std::vector<std::vector<scene::Point>> bordersOf(const std::vector<int>& cells, const Geometry& geometry,
                                                 double inset);

}  // namespace unriddle::sudoku
