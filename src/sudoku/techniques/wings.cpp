// Wings: a few cells of which one must hold the digit z, so that z leaves every cell that sees all their
// z's. In the small ones, a pivot's other digits each force a z into a two-candidate cell beside it. In
// the big ones, k cells of a house hold k + 1 digits, and a cell {x, z} sees each of their x's: either
// that cell is z, or they lose x and must use all the rest, z among them. In a W-wing, two cells {x, z}
// cannot both be x, because that would take both of a house's places for x.

#include <algorithm>

#include "sudoku/techniques/almost_locked.h"
#include "sudoku/techniques/families.h"
#include "sudoku/techniques/sets.h"

namespace unriddle::sudoku::techniques {
namespace {

void explainWing(Search& search, int pivot, int left, int right, CellSet holders, Reason& why) {
  const Position& position = search.position();
  const Words say(search.layout());
  const int z = lowestDigit(position.candidates(left) & position.candidates(right));
  const int x = lowestDigit(position.candidates(left) & ~only(z));
  const int y = lowestDigit(position.candidates(right) & ~only(z));
  const CellSet victims = search.layout().commonPeersOf(holders) & search.planes().withDigit[z];
  why.text = format("{0} is {1}. If it is {2}, {3} is {6}; if it is {4}, {5} is {6}. In every case, {7}",
                    say.cell(pivot), Words::digits(position.candidates(pivot), "or"), Words::digit(x),
                    say.cell(left), Words::digit(y), say.cell(right), Words::digit(z),
                    say.heldInSightOf(z, listOf(holders), listOf(victims)));
  why.mark(pivot, kAnyDigit, StepRole::Pivot);
  why.markAll(cellBit(left) | cellBit(right), kAnyDigit, StepRole::Pincer);
  // An XY-wing is one chain. A pivot of three has no strong link, so each pincer is a branch from it.
  const bool isChain = !position.isOpen(pivot, z);
  if (isChain) {
    why.strongLink(endAt(left, z), endAt(left, x));
    why.weakLink(endAt(left, x), endAt(pivot, x));
    why.strongLink(endAt(pivot, x), endAt(pivot, y));
  } else {
    why.weakLink(endAt(pivot, x), endAt(left, x));
    why.strongLink(endAt(left, x), endAt(left, z));
  }
  why.weakLink(endAt(pivot, y), endAt(right, y), isChain ? 0 : 1);
  why.strongLink(endAt(right, y), endAt(right, z), isChain ? 0 : 1);
}

bool offerWing(Search& search, int pivot, int left, int right) {
  const Position& position = search.position();
  const Digits own = position.candidates(pivot);
  const Digits z = position.candidates(left) & position.candidates(right);
  if (!hasOne(z) || (position.candidates(left) | position.candidates(right)) != (own | z)) return false;
  const bool pivotHasZ = (own & z) != 0;
  const CellSet holders = cellBit(left) | cellBit(right) | (pivotHasZ ? cellBit(pivot) : 0);
  search.draft(pivotHasZ ? Technique::XyzWing : Technique::XyWing);
  search.removeFromAll(search.layout().commonPeersOf(holders), z);
  return search.offer(
      [&](const Words&, Reason& why) { explainWing(search, pivot, left, right, holders, why); });
}

bool offerWWing(Search& search, int left, int right, int x) {
  const Layout& layout = search.layout();
  const int z = lowestDigit(search.position().candidates(left) & ~only(x));
  const CellSet pincers = cellBit(left) | cellBit(right);
  const CellSet victims = layout.commonPeersOf(pincers) & search.planes().withDigit[z];
  if (victims == 0) return false;
  for (const int house : layout.housesInScanOrder()) {
    if (!hasTwo(search.position().places(house, x))) continue;
    const CellSet places = search.planes().withDigit[x] & layout.cellsOf(house);
    const CellSet nearLeft = places & layout.peersOf(left);
    const CellSet nearRight = places & ~nearLeft;
    if (nearLeft == 0 || nearRight == 0 || !within(nearRight, layout.peersOf(right)) ||
        (places & pincers) != 0)
      continue;
    search.draft(Technique::WWing);
    search.removeFromAll(victims, only(z));
    const bool done = search.offer([&](const Words& say, Reason& why) {
      why.markAll(pincers, kAnyDigit, StepRole::Pincer);
      why.markPlaces(house, only(x));
      why.strongLink(endAt(left, z), endAt(left, x));
      why.weakLink(endAt(left, x), endAt(firstOf(nearLeft), x));
      why.strongLink(endAt(firstOf(nearLeft), x), endAt(firstOf(nearRight), x));
      why.weakLink(endAt(firstOf(nearRight), x), endAt(right, x));
      why.strongLink(endAt(right, x), endAt(right, z));
      why.text = format(
          "{0} are both {1}. The {2} of {3} is in {4} or {6}. If it is in {4}, {5} is {8}; if it is in {6}, "
          "{7} is {8}. "
          "Either way, {9}",
          say.cells(pincers), Words::digits(only(x) | only(z), "or"), Words::digit(x), say.house(house),
          say.cells(nearLeft), say.cell(left), say.cells(nearRight), say.cell(right), Words::digit(z),
          say.heldInSightOf(z, listOf(pincers), listOf(victims)));
    });
    if (done) return true;
  }
  return false;
}

Rating bigWingRating(Technique technique, int fullestCell) {
  const Rating base = lowestRatingOf(technique);
  if (technique == Technique::WxyzWing) return fullestCell == 3 ? base + 1 : base;
  if (fullestCell == 5) return base;
  return fullestCell == 3 ? base + 2 : base + 1;
}

void offerBigWing(Search& search, const AlmostLockedSet& set, int wing, int x) {
  const Position& position = search.position();
  const Layout& layout = search.layout();
  const Planes& planes = search.planes();
  const auto victimsOf = [&](int digit) {
    return planes.withDigit[digit] &
           layout.commonPeersOf((set.cells | cellBit(wing)) & planes.withDigit[digit]);
  };
  const int z = lowestDigit(position.candidates(wing) & ~only(x));
  const bool doublyLinked = within(set.cells & planes.withDigit[z], layout.peersOf(wing));
  if (!doublyLinked && victimsOf(z) == 0) return;

  int fullestCell = 0;
  for (const int cell : Members(set.cells))
    fullestCell = std::max(fullestCell, sizeOf(position.candidates(cell)));
  const Technique technique = sizeOf(set.digits) == 4 ? Technique::WxyzWing : Technique::VwxyzWing;
  Move& move = search.draft(technique, bigWingRating(technique, fullestCell));
  for (const int digit : digitsIn(doublyLinked ? set.digits : only(z)))
    search.removeFromAll(victimsOf(digit), only(digit));
  // The most removals win, then a double link, then the fuller cell.
  move.cost = -(static_cast<int>(move.removals.size()) * 16 + (doublyLinked ? 8 : 0) + fullestCell);
  search.offer([&](const Words&, Reason& why) {
    const Digits both = position.candidates(wing);
    explainLinkedSets(search, set, {0, cellBit(wing), both}, doublyLinked ? both : only(x), why);
  });
}

/// A cell of two candidates that sees some of a house's places for one of them, x.
struct WingCell {
  int cell;
  int x;
  Digits digits;
  /// The places that the set must avoid: the cell itself, and the x's that it does not see.
  Mask barred;
};

void listWingCells(Search& search, int house, std::vector<WingCell>& wings) {
  const Position& position = search.position();
  const Layout& layout = search.layout();
  wings.clear();
  for (const int cell : Members(search.planes().withTwo)) {
    const Digits digits = position.candidates(cell);
    if (!within(digits, position.missingFrom(house))) continue;
    const Mask seen = layout.placesSeenFrom(cell, house);
    for (const int x : digitsIn(digits)) {
      const Mask places = position.places(house, x);
      if ((places & seen) != 0) wings.push_back({cell, x, digits, places & ~seen});
    }
  }
}

}  // namespace

void findWing(Search& search, int pivotSize) {
  const Position& position = search.position();
  const Planes& planes = search.planes();
  for (const int pivot : Members(pivotSize == 2 ? planes.withTwo : planes.withThree)) {
    CellSet wings = 0;
    for (const int peer : Members(planes.withTwo & search.layout().peersOf(pivot))) {
      if (sizeOf(position.candidates(peer) & position.candidates(pivot)) == pivotSize - 1)
        wings |= cellBit(peer);
    }
    for (const int left : Members(wings)) {
      wings &= ~cellBit(left);
      for (const int right : Members(wings)) {
        if (offerWing(search, pivot, left, right)) return;
      }
    }
  }
}

void findWWing(Search& search) {
  const Position& position = search.position();
  CellSet later = search.planes().withTwo;
  for (const int left : Members(later)) {
    later &= ~cellBit(left);
    for (const int right : Members(later & ~search.layout().peersOf(left))) {
      if (position.candidates(left) != position.candidates(right)) continue;
      for (const int x : digitsIn(position.candidates(left))) {
        if (offerWWing(search, left, right, x)) return;
      }
    }
  }
}

void findBigWing(Search& search, int digitCount) {
  const Layout& layout = search.layout();
  std::vector<WingCell> wings;
  for (const int house : layout.housesInScanOrder()) {
    if (search.position().emptyCellsIn(house) < digitCount) continue;
    listWingCells(search, house, wings);
    if (wings.empty()) continue;
    forEachSet(candidatesIn(search.position(), house), {digitCount - 1, digitCount}, [&](Set set) {
      for (const WingCell& wing : wings) {
        if (((wing.digits & ~set.values) | (wing.barred & set.members)) != 0) continue;
        offerBigWing(search, {house, layout.cellSetAt(house, set.members), set.values}, wing.cell, wing.x);
      }
      return false;
    });
  }
}

}  // namespace unriddle::sudoku::techniques
