// Singles: a choice with one option left. The last empty cell of a house is the easiest to see, then a
// digit with one place in a box, then one in a line, and last a cell with one candidate.

#include "sudoku/techniques/families.h"

namespace unriddle::sudoku::techniques {
namespace {

constexpr Rating kHiddenSingleInLine = 15;

/// A filled peer that holds the digit, if there is one: the reason why a cell cannot take it.
std::optional<int> blockerOf(const Position& position, int cell, int digit) {
  const Layout& layout = position.layout();
  for (const int house : layout.housesAround(cell)) {
    for (const int peer : layout.cellsIn(house)) {
      if (position.digitAt(peer) == digit) return peer;
    }
  }
  for (const int peer : layout.extraPeersOf(cell)) {
    if (position.digitAt(peer) == digit) return peer;
  }
  return std::nullopt;
}

bool offerFullHouse(Search& search, int house) {
  const Layout& layout = search.layout();
  const int digit = lowestDigit(search.position().missingFrom(house));
  const Mask place = search.position().places(house, digit);
  const int cell = layout.cellAt(house, firstOf(place));
  search.draft(Technique::FullHouse).placement = layout.option(cell, digit);
  return search.offer([&](const Words& say, Reason& why) {
    why.text =
        format("Only one cell of {} is empty, and only {} is missing", say.house(house), Words::digit(digit));
    why.markPlaces(house, only(digit));
    why.cells = layout.cellsAt(house, layout.allDigits() & ~place);
    why.houses = {house};
  });
}

bool offerHiddenSingle(Search& search, int house, int digit) {
  const Position& position = search.position();
  const Layout& layout = search.layout();
  const int cell = layout.cellAt(house, firstOf(position.places(house, digit)));
  Move& move = search.draft(Technique::HiddenSingle);
  if (layout.kindOf(house) != HouseKind::Box) move.rating = kHiddenSingleInLine;
  move.placement = layout.option(cell, digit);
  return search.offer([&](const Words& say, Reason& why) {
    why.text = format("In {}, {} has only one place left", say.house(house), Words::digit(digit));
    why.markPlaces(house, only(digit));
    why.houses = {house};
    why.cells.clear();
    for (const int other : layout.cellsIn(house)) {
      if (other == cell || position.digitAt(other) != 0) continue;
      why.cells.push_back(blockerOf(position, other, digit).value_or(other));
    }
  });
}

bool offerNakedSingle(Search& search, int cell) {
  const Position& position = search.position();
  const int digit = lowestDigit(position.candidates(cell));
  search.draft(Technique::NakedSingle).placement = search.layout().option(cell, digit);
  return search.offer([&](const Words& say, Reason& why) {
    why.text = format("Every digit but {} is ruled out of {}", Words::digit(digit), say.cell(cell));
    why.mark(cell, only(digit), StepRole::Base);
    for (const int other : search.layout().digits()) {
      if (const auto blocker = blockerOf(position, cell, other)) why.cells.push_back(*blocker);
    }
  });
}

}  // namespace

void findHiddenSingle(Search& search) {
  const Position& position = search.position();
  const std::vector<int>& houses = search.layout().housesInScanOrder();
  for (const int house : houses) {
    if (hasOne(position.missingFrom(house)) && offerFullHouse(search, house)) return;
  }
  for (const int house : houses) {
    for (const int digit : digitsIn(position.loneIn(house))) {
      if (offerHiddenSingle(search, house, digit)) return;
    }
  }
}

void findNakedSingle(Search& search) {
  for (const int cell : search.layout().cells()) {
    if (hasOne(search.position().candidates(cell)) && offerNakedSingle(search, cell)) return;
  }
}

}  // namespace unriddle::sudoku::techniques
