#include "sudoku/techniques/position.h"

#include <algorithm>
#include <cassert>
#include <iterator>

namespace unriddle::sudoku::techniques {

Position::Position(const Layout& layout, std::span<const Digit> digits)
    : layout_(&layout),
      digits_(digits.begin(), digits.end()),
      open_(layout.choiceCount()),
      houses_(layout.houseCount(), {.missing = layout.allDigits()}),
      cellChanged_(layout.cellCount(), 1) {
  assert(std::ssize(digits) == layout.cellCount());
  digitChanged_.fill(now_);
  for (const int cell : layout.cells()) {
    if (digits[cell] == 0) continue;
    for (const int house : layout.housesAround(cell)) houses_[house].missing &= ~only(digits[cell]);
  }
  for (const int cell : layout.cells()) {
    if (digits[cell] == 0 && !layout.housesAround(cell).empty()) openOptions(cell);
  }
  for (const int house : layout.housesInScanOrder()) {
    for (const int digit : layout.digits())
      houses_[house].lone |= hasOne(places(house, digit)) ? only(digit) : 0;
  }
}

void Position::openOptions(int cell) {
  ++emptyCells_;
  Digits allowed = layout_->isClassic() ? layout_->allDigits() : layout_->variant().allowedIn(cell);
  for (const int house : layout_->housesAround(cell)) allowed &= missingFrom(house);
  for (const int peer : layout_->extraPeersOf(cell)) allowed &= ~(bitAt(digits_[peer]) >> 1);
  for (const int digit : digitsIn(allowed)) {
    for (const Slot slot : layout_->slotsOf(layout_->option(cell, digit)))
      open_[slot.choice] |= bitAt(slot.place);
  }
}

std::vector<int> Position::placesAmong(std::span<const int> cells, Digits digits) const {
  std::vector<int> places;
  std::copy_if(cells.begin(), cells.end(), std::back_inserter(places),
               [&](int cell) { return (open_[cell] & digits) != 0; });
  return places;
}

void Position::place(Option option) {
  const int cell = layout_->cellOf(option);
  const int digit = layout_->digitOf(option);
  assert(isOpen(cell, digit));
  for (const int peer : layout_->extraPeersOf(cell)) {
    if (isOpen(peer, digit)) strike(layout_->option(peer, digit));
  }
  for (const Slot slot : layout_->slotsOf(option)) {
    for (const int rival : Members(open_[slot.choice])) strike(layout_->optionAt(slot.choice, rival));
  }
  for (const int house : layout_->housesAround(cell)) houses_[house].missing &= ~only(digit);
  digits_[cell] = static_cast<Digit>(digit);
  --emptyCells_;
}

void Position::strike(Option option) {
  const auto slots = layout_->slotsOf(option);
  const Digits digit = bitAt(slots[0].place);
  const Moment moment = ++now_;
  open_[slots[0].choice] &= ~digit;
  cellChanged_[slots[0].choice] = moment;
  digitChanged_[slots[0].place + 1] = moment;
  for (const Slot slot : slots.subspan(1)) {
    const Mask left = open_[slot.choice] &= ~bitAt(slot.place);
    HouseState& house = houses_[slot.house];
    house.lone = (house.lone & ~digit) | (digit * static_cast<Digits>(hasOne(left)));
    house.changed = moment;
  }
}

Planes::Planes(const Position& position) {
  const Layout& layout = position.layout();
  assert(layout.isSmall());
  CellSet twoOrMore = 0;
  CellSet threeOrMore = 0;
  CellSet fourOrMore = 0;
  for (const int digit : layout.digits()) {
    CellSet plane = 0;
    for (int row = layout.size() - 1; row >= 0; --row)
      plane = plane << layout.size() | position.places(row, digit);
    withDigit[digit] = plane;
    fourOrMore |= threeOrMore & plane;
    threeOrMore |= twoOrMore & plane;
    twoOrMore |= empty & plane;
    empty |= plane;
  }
  withTwo = twoOrMore & ~threeOrMore;
  withThree = threeOrMore & ~fourOrMore;
}

}  // namespace unriddle::sudoku::techniques
