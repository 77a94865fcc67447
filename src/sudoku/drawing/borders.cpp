// Contour tracing: walk clockwise along the edges that have a cell of the set on the right and none on the
// left, and note each turn.

#include "sudoku/drawing/borders.h"

#include <array>
#include <set>
#include <tuple>
#include <utility>

namespace unriddle::sudoku {

std::vector<std::vector<scene::Point>> bordersOf(const std::vector<int>& cells, const Geometry& geometry,
                                                 double inset) {
  // A cell's sides, clockwise from the top, as the step across each.
  constexpr std::array<int, 4> kRows{-1, 0, 1, 0};
  constexpr std::array<int, 4> kColumns{0, 1, 0, -1};
  std::set<std::pair<int, int>> inside;
  for (const int cell : cells) inside.emplace(geometry.shape.rowOf(cell), geometry.shape.columnOf(cell));
  std::set<std::tuple<int, int, int>> edges;
  for (const auto& [row, column] : inside) {
    for (int side = 0; side < 4; ++side) {
      if (!inside.contains({row + kRows[side], column + kColumns[side]})) edges.emplace(row, column, side);
    }
  }

  std::vector<std::vector<scene::Point>> loops;
  while (!edges.empty()) {
    std::vector<scene::Point>& loop = loops.emplace_back();
    for (auto [row, column, side] = *edges.begin(); edges.erase({row, column, side}) != 0;) {
      const int ahead = (side + 1) % 4;
      const auto turnAt = [&, centre = geometry.boxAt(row, column).centre(), out = side](double forward) {
        const scene::Point offset{kColumns[out] * (0.5 - inset) + kColumns[ahead] * forward,
                                  kRows[out] * (0.5 - inset) + kRows[ahead] * forward};
        loop.push_back(centre + offset * geometry.cellSize);
      };
      if (!inside.contains({row + kRows[ahead], column + kColumns[ahead]})) {
        turnAt(0.5 - inset);
        side = ahead;
        continue;
      }
      row += kRows[ahead];
      column += kColumns[ahead];
      if (!inside.contains({row + kRows[side], column + kColumns[side]})) continue;
      turnAt(0.5 + inset);
      row += kRows[side];
      column += kColumns[side];
      side = (side + 3) % 4;
    }
  }
  return loops;
}

}  // namespace unriddle::sudoku
