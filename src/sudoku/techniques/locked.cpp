// Locked candidates: when a digit's places in one house all lie in a second house, the digit leaves the
// rest of the second. From a box to a line this is pointing, and the other way claiming. The direct form
// needs no pencil marks: it goes straight on to the hidden single that the removal leaves.
// Under a variant's rules, a cell may also see all the places through different houses or cages.

#include <array>
#include <span>
#include <utility>

#include "sudoku/techniques/families.h"

namespace unriddle::sudoku::techniques {
namespace {

struct Lock {
  int digit;
  int source;
  int target;
  HouseKind sourceKind;
  /// The digit's places in the target that lie outside the source.
  Mask victims;
};

using KindPair = std::pair<HouseKind, HouseKind>;

/// From a source to a target. Only the first four occur without a variant's further houses.
std::span<const KindPair> lockKindsOf(const Layout& layout) {
  using enum HouseKind;
  static constexpr auto kPairs = std::to_array<KindPair>({{Box, Column},
                                                          {Box, Row},
                                                          {Column, Box},
                                                          {Row, Box},
                                                          {Box, Other},
                                                          {Column, Other},
                                                          {Row, Other},
                                                          {Other, Box},
                                                          {Other, Column},
                                                          {Other, Row},
                                                          {Other, Other}});
  return std::span(kPairs).first(layout.housesOf(Other).empty() ? 4 : kPairs.size());
}

/// Visits every lock that has victims, until `visit` returns true.
template <class Visit>
void forEachLock(const Search& search, const Visit& visit) {
  const Position& position = search.position();
  const Layout& layout = search.layout();
  for (const auto& [from, to] : lockKindsOf(layout)) {
    for (const int digit : layout.digits()) {
      if (!search.isDigitFresh(digit)) continue;
      for (const int source : layout.housesOf(from)) {
        const Mask places = position.places(source, digit);
        if (!hasSeveral(places)) continue;
        const int target = layout.houseOf(layout.cellAt(source, firstOf(places)), to);
        if (!within(places, layout.overlap(source, target))) continue;
        const Mask victims = position.places(target, digit) & ~layout.overlap(target, source);
        if (victims != 0 && visit(Lock{digit, source, target, from, victims})) return;
      }
    }
  }
}

void explainLock(const Lock& lock, const Words& say, Reason& why) {
  why.markPlaces(lock.source, only(lock.digit));
  why.useHouse(lock.target, StepRole::Cover);
  why.houses = {lock.source, lock.target};
  why.text = format("In {}, {} can only go in {}, which takes it from the rest of {}", say.house(lock.source),
                    Words::digit(lock.digit), say.cells(why.cells, "or"), say.house(lock.target));
}

bool offerDirectLock(Search& search, const Lock& lock, int house) {
  const Layout& layout = search.layout();
  const Mask left = search.position().places(house, lock.digit) & ~layout.overlap(house, lock.target);
  if (!hasOne(left) || layout.overlap(house, lock.source) != 0) return false;
  search.draft(lock.sourceKind == HouseKind::Box ? Technique::DirectPointing : Technique::DirectClaiming)
      .placement = layout.option(layout.cellAt(house, firstOf(left)), lock.digit);
  return search.offer([&](const Words& say, Reason& why) {
    explainLock(lock, say, why);
    const std::size_t lockCells = why.cells.size();
    why.markPlaces(house, only(lock.digit));
    why.cells.resize(lockCells);
    why.houses.push_back(house);
    formatTo(why.text, ". That leaves it one place in {}", say.house(house));
  });
}

bool offerCommonPeers(Search& search, int house, int digit) {
  const Layout& layout = search.layout();
  const Mask places = search.position().places(house, digit);
  WideSet seeAll = search.variant().peersOf(layout.cellAt(house, firstOf(places)));
  for (const int place : Members(places)) seeAll &= search.variant().peersOf(layout.cellAt(house, place));
  const Move& move = search.draft(Technique::CommonPeers);
  search.removeFromAll(seeAll, only(digit));
  return search.offer([&](const Words& say, Reason& why) {
    const std::vector<int> victims = victimsOf(move, layout);
    why.markPlaces(house, only(digit));
    why.houses = {house};
    const std::vector<int> holders = layout.cellsAt(house, places);
    for (const int victim : victims) why.weakLink({holders, digit}, endAt(victim, digit));
    why.text = format("In {}, {}", say.house(house), say.heldInSightOf(digit, holders, victims));
  });
}

}  // namespace

void findDirectLockedCandidates(Search& search) {
  const Layout& layout = search.layout();
  forEachLock(search, [&](const Lock& lock) {
    for (const int victim : Members(lock.victims)) {
      const int house = layout.houseOf(layout.cellAt(lock.target, victim), lock.sourceKind);
      if (offerDirectLock(search, lock, house)) return true;
    }
    return false;
  });
}

void findLockedCandidates(Search& search) {
  const Layout& layout = search.layout();
  forEachLock(search, [&](const Lock& lock) {
    Move& move = search.draft(lock.sourceKind == HouseKind::Box ? Technique::Pointing : Technique::Claiming);
    move.bases.push_back(layout.choice(lock.source, lock.digit));
    move.covers.push_back(layout.choice(lock.target, lock.digit));
    search.removeCovered();
    return search.offer([&](const Words& say, Reason& why) { explainLock(lock, say, why); });
  });
}

void findCommonPeers(Search& search) {
  for (const int house : search.layout().housesInScanOrder()) {
    for (const int digit : digitsIn(search.position().missingFrom(house))) {
      if (search.isHouseFresh(house) && offerCommonPeers(search, house, digit)) return;
    }
  }
}

}  // namespace unriddle::sudoku::techniques
