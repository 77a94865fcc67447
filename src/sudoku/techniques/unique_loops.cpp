// Unique rectangles and loops. Take empty cells that all have the candidates a and b, two in each house
// that they touch. If the solution had only a's and b's there, exchanging them would give a second one.
// So, in a puzzle with one solution, one of the cells holds an extra digit.

#include <algorithm>

#include "sudoku/techniques/families.h"
#include "sudoku/techniques/sets.h"

namespace unriddle::sudoku::techniques {
namespace {

struct Loop {
  CellSet cells = 0;
  /// Those that have more than the pair.
  CellSet extraCells = 0;
  /// The houses of the even cells and of the odd ones.
  std::array<HouseSet, 2> houses{};
  int length = 0;
  Digits pair = 0;
  /// What the extra cells have besides.
  Digits extras = 0;
};

void draftLoop(Search& search, const Loop& loop, int type, Rating more = 0) {
  constexpr Rating kLongLoop = 50;
  const Technique technique = loop.length == 4 ? Technique::UniqueRectangle : Technique::UniqueLoop;
  const Rating base =
      loop.length >= 10 ? kLongLoop : lowestRatingOf(Technique::UniqueRectangle) + loop.length / 2 - 2;
  search.draft(technique, base + more, type);
}

/// `more` adds what follows from the extra digit.
template <class More>
void offerLoop(Search& search, const Loop& loop, const More& more) {
  search.offer([&](const Words& say, Reason& why) {
    why.text =
        format("If {} held only {}, the two could be exchanged for a second solution. {}{} must be {}",
               say.cells(loop.cells), Words::digits(loop.pair), hasSeveral(loop.extraCells) ? "One of " : "",
               say.cells(loop.extraCells), Words::digits(loop.extras, "or"));
    why.markAll(loop.cells, loop.pair, StepRole::Deadly);
    why.markAll(loop.extraCells, loop.extras, StepRole::Extra);
    for (const int house : Members(loop.houses[0])) why.useHouse(house, StepRole::Deadly);
    more(say, why);
  });
}

/// Type 3: the two cells with extras act as one cell of a naked set.
void offerLoopWithNakedSet(Search& search, const Loop& loop, int house, int one, int other) {
  const Layout& layout = search.layout();
  Family family = candidatesIn(search.position(), house);
  const Digits inBoth = family.values[one] & family.values[other] & loop.extras;
  family.values[one] = loop.extras;
  family.values[other] = 0;
  for (int size = sizeOf(loop.extras); 2 * size <= search.position().emptyCellsIn(house); ++size) {
    forEachSet(family, {size, size}, [&](Set set) {
      const Mask partners = set.members & ~bitAt(one);
      Digits shown = inBoth;
      for (const int place : Members(partners)) shown |= family.values[place];
      if (partners == set.members || shown != set.values) return false;
      const CellSet cells = layout.cellSetAt(house, partners);
      draftLoop(search, loop, 3, size - 1);
      search.removeFromAll(layout.cellsOf(house) & ~cells & ~loop.extraCells, set.values);
      offerLoop(search, loop, [&](const Words& say, Reason& why) {
        formatTo(why.text, ". Together with {}, that uses up {} in {}", say.cells(cells),
                 Words::digits(set.values), say.house(house));
        why.markAll(cells, kAnyDigit, StepRole::Base);
        why.useHouse(house, StepRole::Cover);
        why.houses = {house};
      });
      return false;
    });
  }
}

/// Type 3: the two cells with extras act as one place of a hidden set.
void offerLoopWithHiddenSet(Search& search, const Loop& loop, int house, int one, int other) {
  const Layout& layout = search.layout();
  Family family = placesIn(search.position(), house);
  for (const int digit : layout.digits())
    family.values[digit - 1] &= (loop.extras & only(digit)) != 0 ? 0 : ~bitAt(other);
  for (int size = 2; 2 * size < search.position().emptyCellsIn(house); ++size) {
    forEachSet(family, {size, size, 1}, [&](Set set) {
      if (!within(loop.pair, set.members)) return false;
      const CellSet cells = layout.cellSetAt(house, set.values & ~bitAt(one));
      draftLoop(search, loop, 3, size - 2);
      search.removeFromAll(cells, layout.allDigits() & ~set.members);
      offerLoop(search, loop, [&](const Words& say, Reason& why) {
        formatTo(why.text, ". In {}, {} then need the other one and {}", say.house(house),
                 Words::digits(set.members), say.cells(cells));
        why.markPlaces(house, set.members);
        why.houses = {house};
      });
      return false;
    });
  }
}

/// Type 4: one of the two cells with extras must be a, so neither can be b.
void offerLoopWithLockedDigit(Search& search, const Loop& loop, int house) {
  for (const int digit : digitsIn(loop.pair)) {
    if (!hasTwo(search.position().places(house, digit))) continue;
    draftLoop(search, loop, 4);
    search.removeFromAll(loop.extraCells, loop.pair & ~only(digit));
    offerLoop(search, loop, [&](const Words& say, Reason& why) {
      formatTo(why.text, ", and the other is the only place left for {} in {}", Words::digit(digit),
               say.house(house));
      why.markPlaces(house, only(digit));
      why.houses = {house};
    });
  }
}

void offerLoopMoves(Search& search, const Loop& loop) {
  const Layout& layout = search.layout();
  const auto nothingMore = [](const Words&, Reason&) {};
  if (!hasSeveral(loop.extraCells)) {
    draftLoop(search, loop, 1);
    search.removeFromAll(loop.extraCells, loop.pair);
    offerLoop(search, loop, nothingMore);
    return;
  }
  if (hasOne(loop.extras)) {
    draftLoop(search, loop, 2);
    search.removeFromAll(layout.commonPeersOf(loop.extraCells), loop.extras);
    offerLoop(search, loop, nothingMore);
  }
  if (sizeOf(loop.extraCells) != 2) return;
  for (const int house : Members(layout.commonHousesOf(loop.extraCells))) {
    if (hasSeveral(loop.extras)) {
      const int one = layout.placeOf(firstOf(loop.extraCells), house);
      const int other = layout.placeOf(firstOf(loop.extraCells & (loop.extraCells - 1)), house);
      offerLoopWithNakedSet(search, loop, house, one, other);
      offerLoopWithHiddenSet(search, loop, house, one, other);
    }
    offerLoopWithLockedDigit(search, loop, house);
  }
}

/// Adds `cell` to the loop and walks on through `usable` cells, until each house has an odd and an even one.
void walkLoop(Search& search, Loop loop, int cell, CellSet usable) {
  const Layout& layout = search.layout();
  if (const Digits extras = search.position().candidates(cell) & ~loop.pair; extras != 0) {
    loop.extras |= extras;
    if (hasSeveral(loop.extraCells) && hasSeveral(loop.extras)) return;
    loop.extraCells |= cellBit(cell);
  }
  loop.cells |= cellBit(cell);
  loop.houses[loop.length++ % 2] |= layout.housesOf(cell);
  if (loop.houses[0] == loop.houses[1]) {
    offerLoopMoves(search, loop);
    return;
  }
  for (const int next : Members(usable & layout.peersOf(cell) & ~loop.cells)) {
    if ((loop.houses[loop.length % 2] & layout.housesOf(next)) == 0) walkLoop(search, loop, next, usable);
  }
}

/// Drops the cells that have no partner in one of their houses.
CellSet withPartnersEverywhere(const Layout& layout, CellSet cells) {
  for (CellSet before = 0; before != cells;) {
    before = cells;
    for (const int cell : Members(before)) {
      for (const int house : layout.housesAround(cell)) {
        if (!hasSeveral(cells & layout.cellsOf(house))) cells &= ~cellBit(cell);
      }
    }
  }
  return cells;
}

}  // namespace

void findUniqueLoop(Search& search) {
  const Planes& planes = search.planes();
  CellSet tried = 0;
  for (const int start : Members(planes.withTwo)) {
    const Digits pair = search.position().candidates(start);
    CellSet usable = ~tried;
    for (const int digit : digitsIn(pair)) usable &= planes.withDigit[digit];
    usable = withPartnersEverywhere(search.layout(), usable);
    if ((usable & cellBit(start)) != 0) walkLoop(search, {.pair = pair}, start, usable);
    tried |= cellBit(start);
  }
}

}  // namespace unriddle::sudoku::techniques
