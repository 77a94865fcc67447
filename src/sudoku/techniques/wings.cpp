// Wings: a few cells of which one must hold the digit z, so that z leaves every cell that sees all their
// z's. In the small ones, a pivot's other digits each force a z into a two-candidate cell beside it. In
// the big ones, k cells of a house hold k + 1 digits, and a cell {x, z} sees each of their x's: either
// that cell is z, or they lose x and must use all the rest, z among them.

#include <algorithm>

#include "sudoku/techniques/families.h"
#include "sudoku/techniques/sets.h"

namespace unriddle::sudoku::techniques {
namespace {

bool offerWing(Search& search, int pivot, int left, int right) {
  const Position& position = search.position();
  const Digits own = position.candidates(pivot);
  const Digits z = position.candidates(left) & position.candidates(right);
  if (!hasOne(z) || (position.candidates(left) | position.candidates(right)) != (own | z)) return false;
  const bool pivotHasZ = (own & z) != 0;
  const CellSet holders = cellBit(left) | cellBit(right) | (pivotHasZ ? cellBit(pivot) : 0);
  search.draft(pivotHasZ ? Technique::XyzWing : Technique::XyWing);
  search.removeFromAll(search.layout().commonPeersOf(holders), z);
  return search.offer([&](const Words& say) {
    return Reason{
        format("{0} is {1}. If it is {2}, {3} is {6}; if it is {4}, {5} is {6}. One of {7} is always {6}",
               say.cell(pivot), Words::digits(own, "or"), Words::digits(position.candidates(left) & ~z),
               say.cell(left), Words::digits(position.candidates(right) & ~z), say.cell(right),
               Words::digits(z), say.cells(holders)),
        {pivot, left, right},
        {}};
  });
}

/// Cells of one house that have one digit more than they need.
struct AlmostLockedSet {
  int house;
  CellSet cells;
  Digits digits;
};

Rating bigWingRating(Technique technique, int fullestCell) {
  const Rating base = lowestRatingOf(technique);
  if (technique == Technique::WxyzWing) return fullestCell == 3 ? base + 1 : base;
  if (fullestCell == 5) return base;
  return fullestCell == 3 ? base + 2 : base + 1;
}

Reason bigWingReason(const AlmostLockedSet& set, int wing, int x, int z, bool doublyLinked,
                     const Words& say) {
  Reason reason{format("In {}, {} can only hold {}, and need all of them but one. {} is {}",
                       say.house(set.house), say.cells(set.cells), Words::digits(set.digits), say.cell(wing),
                       Words::digits(only(x) | only(z), "or")),
                listOf(set.cells | cellBit(wing)),
                {set.house}};
  if (doublyLinked) {
    reason.text +=
        ". Whichever it is, they lose that digit and need all the rest. Each of the digits is always in one "
        "of these cells";
  } else {
    formatTo(reason.text,
             "; if it is {0}, they lose {0} and must use {1}. Either way, one of these cells is {1}",
             Words::digit(x), Words::digit(z));
  }
  return reason;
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
  search.offer([&](const Words& say) { return bigWingReason(set, wing, x, z, doublyLinked, say); });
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
    const auto [row, column, box] = layout.houses().housesOf(cell);
    const Mask itself = layout.overlap(house, row) & layout.overlap(house, column);
    const Mask seen =
        (layout.overlap(house, row) | layout.overlap(house, column) | layout.overlap(house, box)) & ~itself;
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
