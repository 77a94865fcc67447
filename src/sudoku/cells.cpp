#include "sudoku/cells.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

#include "core/text.h"

namespace unriddle::sudoku {

std::vector<int> eachOnce(std::vector<int> cells) {
  std::sort(cells.begin(), cells.end());
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

std::string listedCells(Shape shape, const std::vector<int>& cells, std::string_view conjunction) {
  std::vector<std::string> names;
  names.reserve(cells.size());
  for (const int cell : cells) names.push_back(cellName(shape, cell));
  return listed(names, conjunction);
}

bool areNeighbours(Shape shape, int first, int second) {
  return std::abs(shape.rowOf(first) - shape.rowOf(second)) +
             std::abs(shape.columnOf(first) - shape.columnOf(second)) ==
         1;
}

std::vector<std::vector<int>> piecesOf(const std::vector<int>& cells, Shape shape) {
  std::set<int> left(cells.begin(), cells.end());
  std::vector<std::vector<int>> pieces;
  while (!left.empty()) {
    std::vector<int>& piece = pieces.emplace_back(1, left.extract(left.begin()).value());
    for (std::size_t index = 0; index < piece.size(); ++index) {
      const int cell = piece[index];
      for (const int next : {cell - shape.size(), cell + shape.size(), cell - 1, cell + 1}) {
        const bool inLine =
            shape.rowOf(next) == shape.rowOf(cell) || shape.columnOf(next) == shape.columnOf(cell);
        if (inLine && left.erase(next) != 0) piece.push_back(next);
      }
    }
    std::sort(piece.begin(), piece.end());
  }
  return pieces;
}

std::vector<std::vector<int>> groupsOf(std::span<const int> labels) {
  std::vector<std::vector<int>> groups;
  std::map<int, std::size_t> places;
  for (int cell = 0; cell < std::ssize(labels); ++cell) {
    if (labels[cell] < 0) continue;
    const auto [place, isNew] = places.try_emplace(labels[cell], groups.size());
    if (isNew) groups.emplace_back();
    groups[place->second].push_back(cell);
  }
  return groups;
}

}  // namespace unriddle::sudoku
