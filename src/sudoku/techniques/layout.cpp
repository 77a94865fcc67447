#include "sudoku/techniques/layout.h"

#include <limits>

namespace unriddle::sudoku::techniques {
namespace {

HouseKind kindOfModelHouse(const rules::House& house) {
  using enum HouseKind;
  return std::array{Row, Column, Box, Box, Other}[static_cast<std::size_t>(house.kind)];
}

}  // namespace

Layout::Layout(Shape shape)
    : shape_(shape),
      size_(shape.size()),
      cellCount_(shape.cellCount()),
      around_(cellCount_),
      classic_(shape) {
  houseCells_.reserve(3 * static_cast<std::size_t>(cellCount_));
  for (int each = 0; each < classic_->count(); ++each)
    addHouse(static_cast<HouseKind>(each / size_), classic_->cellsOf(each));
  addChoices();
  if (isSmall()) addCellSets();
}

Layout::Layout(const Puzzle& puzzle)
    : shape_(puzzle.givens.shape),
      size_(puzzle.digitCount()),
      cellCount_(shape_.cellCount()),
      around_(cellCount_),
      variant_(puzzle) {
  const int mostHouses =
      isSmall() ? std::numeric_limits<HouseSet>::digits : std::numeric_limits<std::uint8_t>::max();
  const auto isCrowded = [&](int cell) { return around_[cell].count == kMostHousesOfCell; };
  const std::vector<rules::House>& all = variant_->model().houses;
  houseCells_.reserve(all.size() * size_);
  for (int index = 0; index < std::ssize(all) && houseCount() < mostHouses; ++index) {
    const rules::House& each = all[index];
    if (std::any_of(each.cells.begin(), each.cells.end(), isCrowded)) continue;
    addHouse(kindOfModelHouse(each), each.cells);
    modelHouses_.push_back(index);
  }
  addExtraPeers();
  addChoices();
  if (isSmall()) addCellSets();
}

std::shared_ptr<const Layout> Layout::of(Shape shape) {
  if (shape != Shape{}) return std::make_shared<const Layout>(shape);
  static const auto kClassic = std::make_shared<const Layout>(shape);
  return kClassic;
}

std::shared_ptr<const Layout> Layout::ofRules(const Puzzle& puzzle) {
  return sudoku::isClassic(puzzle) ? of(puzzle.givens.shape) : std::make_shared<const Layout>(puzzle);
}

/// Houses must come kind by kind.
template <class Cells>
void Layout::addHouse(HouseKind kind, const Cells& cells) {
  const auto added = static_cast<std::uint8_t>(houseCount());
  const int index = static_cast<int>(kind);
  assert(firstHouses_[index + 1] == added);
  for (const int later : Numbers(index + 1, firstHouses_.size())) ++firstHouses_[later];
  for (const int cell : cells) {
    Surroundings& around = around_[cell];
    if (around.count == 0) around.ofKind.fill(added);
    if (around.ofKind[index] < firstHouses_[index]) around.ofKind[index] = added;
    around.houses[around.count++] = added;
    houseCells_.push_back(static_cast<std::uint16_t>(cell));
  }
}

void Layout::addExtraPeers() {
  std::vector<WideSet> wholeHouses(houseCount());
  for (const int each : Numbers(0, houseCount())) {
    for (const int cell : cellsIn(each)) wholeHouses[each].add(cell);
  }
  for (const int cell : cells()) {
    WideSet extra = variant_->peersOf(cell);
    for (const int each : housesAround(cell)) extra -= wholeHouses[each];
    around_[cell].firstExtraPeer = static_cast<std::uint32_t>(extraPeers_.size());
    extra.forEach([&](int peer) { extraPeers_.push_back(static_cast<std::uint16_t>(peer)); });
    around_[cell].extraPeerCount =
        static_cast<std::uint16_t>(extraPeers_.size() - around_[cell].firstExtraPeer);
  }
}

void Layout::addChoices() {
  const auto size = static_cast<std::size_t>(size_);
  for (const Surroundings& around : around_) slotStride_ = std::max(slotStride_, around.count + 1);
  overlaps_.resize(static_cast<std::size_t>(houseCount()) * houseCount());
  options_.resize(choiceCount() * size);
  slots_.resize(cellCount_ * size * slotStride_);
  for (const int cell : cells()) {
    for (const int digit : digits()) {
      const Option each = option(cell, digit);
      options_[each] = static_cast<std::uint16_t>(each);
      slots_[each * slotStride_] = {static_cast<std::uint16_t>(cell), static_cast<std::uint8_t>(digit - 1),
                                    1};
    }
  }
  for (const HouseKind kind : kScanOrder) {
    for (const int each : housesOf(kind)) scanOrder_.push_back(each);
  }
  for (const HouseKind kind : {HouseKind::Box, HouseKind::Row, HouseKind::Column, HouseKind::Other}) {
    for (const int each : housesOf(kind)) {
      for (int place = 0; place < size_; ++place) {
        const int cell = cellAt(each, place);
        for (const int other : housesAround(cell)) overlaps_[each * houseCount() + other] |= bitAt(place);
        for (const int digit : digits()) {
          options_[choice(each, digit) * size_ + place] = static_cast<std::uint16_t>(option(cell, digit));
          Slot* const slots = &slots_[option(cell, digit) * slotStride_];
          slots[slots->house++] = {static_cast<std::uint16_t>(choice(each, digit)),
                                   static_cast<std::uint8_t>(place), static_cast<std::uint8_t>(each)};
        }
      }
    }
  }
}

void Layout::addCellSets() {
  peerSets_.resize(cellCount_);
  houseMasks_.resize(cellCount_);
  houseSets_.resize(houseCount());
  for (const int each : Numbers(0, houseCount())) houseSets_[each] = cellSetAt(each, allDigits());
  for (const int cell : cells()) {
    for (const int peer : extraPeersOf(cell)) peerSets_[cell] |= cellBit(peer);
    for (const int each : housesAround(cell)) {
      peerSets_[cell] |= houseSets_[each] & ~cellBit(cell);
      houseMasks_[cell] |= HouseSet{1} << each;
    }
  }
}

HouseKind Layout::kindOf(int house) const {
  int kind = 0;
  while (house >= firstHouses_[kind + 1]) ++kind;
  return static_cast<HouseKind>(kind);
}

std::vector<int> Layout::cellsAt(int house, Mask places) const {
  std::vector<int> found;
  found.reserve(sizeOf(places));
  for (const int place : Members(places)) found.push_back(cellAt(house, place));
  return found;
}

int Layout::placeOf(int cell, int house) const {
  const auto all = cellsIn(house);
  return static_cast<int>(std::find(all.begin(), all.end(), cell) - all.begin());
}

std::string Layout::nameOf(int house) const {
  if (isClassic()) return classic_->nameOf(house);
  return rules::nameOf(variant_->model().houses[modelHouses_[house]], variant_->puzzle());
}

StepArea Layout::areaOfHouse(int house, StepRole role) const {
  const HouseKind kind = kindOf(house);
  StepArea area{.name = nameOf(house), .cells = cellsAt(house, allDigits()), .role = role};
  if (kind == HouseKind::Other) {
    area.kind = sudoku::nameOf(variant_->constraintAt(variant_->model().houses[modelHouses_[house]].origin));
  } else {
    const bool isJigsaw = !isClassic() && variant_->isJigsaw();
    area.kind = std::array{"row", "column", isJigsaw ? "region" : "box"}[static_cast<std::size_t>(kind)];
  }
  return area;
}

std::optional<StepArea> Layout::areaBetween(int one, int other) const {
  if (one == other) return std::nullopt;
  for (const int each : housesAround(one)) {
    if (placeOf(other, each) < size_) return areaOfHouse(each, StepRole::Cover);
  }
  return isClassic() ? std::nullopt : variant_->areaBetween(one, other);
}

}  // namespace unriddle::sudoku::techniques
