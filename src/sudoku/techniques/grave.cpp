// The bivalue universal grave (BUG): a position in which every empty cell has two candidates and every
// digit two places in each house. Its solutions come in pairs. So, in a puzzle with one solution, where
// a few surplus candidates are all that keeps a position from being one, one of them is true.

#include "core/text.h"
#include "sudoku/techniques/families.h"
#include "sudoku/techniques/sets.h"

namespace unriddle::sudoku::techniques {
namespace {

struct Surplus {
  std::array<Digits, 128> inCell{};
  CellSet cells = 0;
  Digits digits = 0;

  void add(CellSet more, int digit) {
    for (const int cell : Members(more)) inCell[cell] |= only(digit);
    cells |= more;
    digits |= only(digit);
  }
};

bool isGraveWithout(const Position& position, const Planes& planes, const Surplus& surplus) {
  const Layout& layout = position.layout();
  for (const int cell : Members(planes.empty)) {
    if (!hasTwo(position.candidates(cell) & ~surplus.inCell[cell])) return false;
  }
  for (const int house : layout.housesInScanOrder()) {
    for (const int digit : digitsIn(position.missingFrom(house))) {
      int count = 0;
      for (const int place : Members(position.places(house, digit))) {
        count += (surplus.inCell[layout.cellAt(house, place)] & only(digit)) == 0 ? 1 : 0;
      }
      if (count != 0 && count != 2) return false;
    }
  }
  return surplus.cells != 0;
}

/// A digit with other than two places in a house is surplus in the one cell there that has room for it.
std::optional<Surplus> surplusOf(const Position& position, const Planes& planes) {
  const Layout& layout = position.layout();
  Surplus surplus;
  CellSet suspects = 0;
  Digits irregular = 0;
  for (const int house : layout.housesInScanOrder()) {
    for (const int digit : digitsIn(position.missingFrom(house))) {
      if (hasTwo(position.places(house, digit))) continue;
      const CellSet roomy = planes.withDigit[digit] & layout.cellsOf(house) & ~planes.withTwo;
      if (roomy == 0) return std::nullopt;
      if (!hasSeveral(roomy)) surplus.add(roomy, digit);
      suspects |= roomy;
      irregular |= only(digit);
    }
  }
  if (hasOne(irregular)) surplus.add(suspects, lowestDigit(irregular));
  if (!isGraveWithout(position, planes, surplus)) return std::nullopt;
  return surplus;
}

/// `more` adds what follows from a true surplus.
template <class More>
bool offerGrave(Search& search, const Surplus& surplus, const More& more) {
  return search.offer([&](const Words& say, Reason& why) {
    std::vector<std::string> extras;
    std::vector<std::string> claims;
    for (const int cell : Members(surplus.cells)) {
      extras.push_back(format("the {} in {}", Words::digits(surplus.inCell[cell]), say.cell(cell)));
      claims.push_back(format("{} is {}", say.cell(cell), Words::digits(surplus.inCell[cell], "or")));
      why.mark(cell, surplus.inCell[cell], StepRole::Extra);
    }
    why.text = format(
        "Without {}, every empty cell would have two candidates, and every digit two places in each house. "
        "Switching each cell to its other candidate would then turn the solution into a second one. The "
        "puzzle has "
        "only one, which means that {}",
        listed(extras), listed(claims, "or"));
    more(say, why);
    const std::size_t named = why.cells.size();
    why.markAll(search.planes().empty, kAnyDigit, StepRole::Deadly);
    why.cells.resize(named);
  });
}

/// Type 4: one of two surplus cells must hold the one other digit that they share.
bool offerGraveWithLockedDigit(Search& search, const Surplus& surplus, int house) {
  Digits shared = ~surplus.digits;
  for (const int cell : Members(surplus.cells)) shared &= search.position().candidates(cell);
  if (sizeOf(surplus.cells) != 2 || !hasOne(shared)) return false;
  search.draft(Technique::Bug, lowestRatingOf(Technique::Bug) + 1);
  for (const int cell : Members(surplus.cells)) search.remove(cell, ~(shared | surplus.inCell[cell]));
  return offerGrave(search, surplus, [&](const Words& say, Reason& why) {
    formatTo(why.text, ". The other of the two cells is then the only place for {} in {}",
             Words::digits(shared), say.house(house));
    why.useHouse(house, StepRole::Base);
    why.houses = {house};
  });
}

/// Type 3: the surplus digits act as one cell of a naked set of `size` digits.
bool offerGraveWithNakedSet(Search& search, const Surplus& surplus, int house, int size) {
  const Layout& layout = search.layout();
  Family family = candidatesIn(search.position(), house);
  for (const int cell : Members(surplus.cells)) family.values[layout.placeOf(cell, house)] = 0;
  return forEachSet(family, {size - 1, size}, [&](Set set) {
    if (!within(surplus.digits, set.values)) return false;
    const CellSet cells = layout.cellSetAt(house, set.members);
    const std::vector<int> partners = listOf(cells);
    search.draft(Technique::Bug, lowestRatingOf(Technique::Bug) + size);
    search.removeFromAll(layout.cellsOf(house) & ~cells & ~surplus.cells, set.values);
    return offerGrave(search, surplus, [&](const Words& say, Reason& why) {
      formatTo(why.text, ". Together with {}, that uses up {} in {}", say.cells(cells),
               Words::digits(set.values), say.house(house));
      why.cells.insert(why.cells.end(), partners.begin(), partners.end());
      why.useHouse(house, StepRole::Cover);
      why.houses = {house};
    });
  });
}

}  // namespace

void findBivalueGrave(Search& search) {
  const Layout& layout = search.layout();
  const std::optional<Surplus> surplus = surplusOf(search.position(), search.planes());
  if (!surplus) return;
  if (!hasSeveral(surplus->cells)) {
    search.draft(Technique::Bug);
    search.removeFromAll(surplus->cells, ~surplus->digits);
    offerGrave(search, *surplus, [](const Words&, Reason&) {});
    return;
  }
  if (hasOne(surplus->digits)) {
    search.draft(Technique::Bug, lowestRatingOf(Technique::Bug) + 1);
    const CellSet victims =
        layout.commonPeersOf(surplus->cells) & search.planes().withDigit[lowestDigit(surplus->digits)];
    search.removeFromAll(victims, surplus->digits);
    const auto inSight = [&](const Words& say, Reason& why) {
      formatTo(why.text, ". {}", say.seeAll(listOf(victims), sizeOf(surplus->cells)));
    };
    if (offerGrave(search, *surplus, inSight)) return;
  }
  const HouseSet houses = layout.commonHousesOf(surplus->cells);
  if (houses != 0 && offerGraveWithLockedDigit(search, *surplus, firstOf(houses))) return;
  for (int size = 2; hasSeveral(surplus->digits) && size < layout.size() - 2; ++size) {
    for (const int house : Members(houses)) {
      if (offerGraveWithNakedSet(search, *surplus, house, size)) return;
    }
  }
}

}  // namespace unriddle::sudoku::techniques
