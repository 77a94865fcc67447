#include "sudoku/generator/house_map.h"

#include <algorithm>
#include <cassert>

namespace unriddle::sudoku {

HouseMap::HouseMap(const rules::Model& model) : shape_(model.shape), digitCount_(model.digitCount) {
  std::vector<rules::CellSet> housesOfCell(shape_.cellCount());
  for (const rules::House& house : model.houses) {
    assert(std::ssize(house.cells) == digitCount_);
    for (const int cell : house.cells) housesOfCell[cell].add(houseCount());
    houses_.insert(houses_.end(), house.cells.begin(), house.cells.end());
  }
  const auto append = [](Lists& lists, const rules::CellSet& set) {
    set.forEach([&](int item) { lists.items.push_back(item); });
    lists.starts.push_back(lists.items.size());
  };
  for (int cell = 0; cell < shape_.cellCount(); ++cell) {
    append(housesOf_, housesOfCell[cell]);
    append(peersOf_, model.peers[cell]);
  }
}

Digits HouseMap::fitting(const Grid& givens, int cell) const {
  return (only(digitCount_ + 1) - 1) & ~digitsHeldBy(peersOf(cell), givens);
}

bool HouseMap::isHiddenSingle(const Grid& givens, int cell, int digit) const {
  assert(givens.cells[cell] == 0);
  const auto isClosed = [&](int other) {
    return other == cell || givens.cells[other] != 0 || (fitting(givens, other) & only(digit)) == 0;
  };
  const List houses = housesOf(cell);
  return std::any_of(houses.begin(), houses.end(), [&](int house) {
    const List cells = cellsOf(house);
    return std::all_of(cells.begin(), cells.end(), isClosed);
  });
}

}  // namespace unriddle::sudoku
