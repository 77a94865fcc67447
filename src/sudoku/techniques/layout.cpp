#include "sudoku/techniques/layout.h"

#include <algorithm>

namespace unriddle::sudoku::techniques {

Layout::Layout(Shape shape) : houses_(shape), size_(shape.size()), cellCount_(shape.cellCount()) {
  const auto size = static_cast<std::size_t>(size_);
  overlaps_.resize(9 * size * size);
  options_.resize(choiceCount() * size);
  slots_.resize(cellCount_ * size);
  for (const int cell : cells()) {
    for (const int digit : digits()) {
      const Option each = option(cell, digit);
      options_[each] = static_cast<std::uint16_t>(each);
      slots_[each][0] = {static_cast<std::uint16_t>(cell), static_cast<std::uint8_t>(digit - 1), 0};
    }
  }
  for (const HouseKind kind : kScanOrder) {
    for (const int each : housesOf(kind))
      addHouse(each, kind == HouseKind::Box ? 1 : 2 + static_cast<int>(kind));
  }
  if (isSmall()) addCellSets();
}

std::shared_ptr<const Layout> Layout::of(Shape shape) {
  if (shape != Shape{}) return std::make_shared<const Layout>(shape);
  static const auto kClassic = std::make_shared<const Layout>(shape);
  return kClassic;
}

void Layout::addHouse(int house, int slot) {
  scanOrder_.push_back(house);
  for (int place = 0; place < size_; ++place) {
    const int cell = cellAt(house, place);
    for (const int other : houses_.housesOf(cell)) overlaps_[house * 3 * size_ + other] |= bitAt(place);
    for (const int digit : digits()) {
      options_[choice(house, digit) * size_ + place] = static_cast<std::uint16_t>(option(cell, digit));
      slots_[option(cell, digit)][slot] = {static_cast<std::uint16_t>(choice(house, digit)),
                                           static_cast<std::uint8_t>(place),
                                           static_cast<std::uint8_t>(house)};
    }
  }
}

void Layout::addCellSets() {
  peerSets_.resize(cellCount_);
  houseMasks_.resize(cellCount_);
  houseSets_.resize(houses_.count());
  for (const int cell : cells()) {
    for (const int peer : houses_.peersOf(cell)) peerSets_[cell] |= cellBit(peer);
    for (const int each : houses_.housesOf(cell)) {
      houseSets_[each] |= cellBit(cell);
      houseMasks_[cell] |= bitAt(each);
    }
  }
}

std::vector<int> Layout::cellsAt(int house, Mask places) const {
  std::vector<int> found;
  for (const int place : Members(places)) found.push_back(cellAt(house, place));
  return found;
}

int Layout::placeOf(int cell, int house) const {
  const auto all = houses_.cellsOf(house);
  return static_cast<int>(std::find(all.begin(), all.end(), cell) - all.begin());
}

}  // namespace unriddle::sudoku::techniques
