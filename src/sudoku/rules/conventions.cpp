#include "sudoku/rules/conventions.h"

namespace unriddle::sudoku {

std::vector<std::vector<int>> furtherHousesOf(GridRule::Kind kind, Shape shape) {
  using enum GridRule::Kind;
  const int size = shape.size();
  const int height = shape.boxRows;
  const int width = shape.boxColumns;
  std::vector<std::vector<int>> houses;
  const auto add = [&](const auto& cellAtPlace) {
    std::vector<int>& cells = houses.emplace_back(size);
    for (int place = 0; place < size; ++place) cells[place] = cellAtPlace(place);
  };
  if (kind == FallingDiagonal) add([&](int place) { return shape.cellAt(place, place); });
  if (kind == RisingDiagonal) add([&](int place) { return shape.cellAt(size - 1 - place, place); });
  for (int top = 1; kind == Windoku && top + height < size; top += height + 1) {
    for (int left = 1; left + width < size; left += width + 1) {
      add([&](int place) { return shape.cellAt(top + place / width, left + place % width); });
    }
  }
  for (int group = 0; kind == DisjointGroups && group < size; ++group) {
    add([&](int box) {
      return shape.cellAt(box / height * height + group / width, box % height * width + group % width);
    });
  }
  return houses;
}

OutsidePlace placeOf(const LittleKiller& clue, Shape shape) {
  return {shape.rowOf(clue.cell) - clue.rowStep, shape.columnOf(clue.cell) - clue.columnStep};
}

OutsidePlace placeOf(const OutsideClue& clue, Shape shape) {
  using enum OutsideClue::Side;
  const int across = clue.side == Top || clue.side == Left ? -1 : shape.size();
  return clue.side == Top || clue.side == Bottom ? OutsidePlace{across, clue.index}
                                                 : OutsidePlace{clue.index, across};
}

}  // namespace unriddle::sudoku
