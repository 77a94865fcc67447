// Locked candidates: when a digit's places in one house all lie in a second house, the digit leaves the
// rest of the second. From a box to a line this is pointing, and the other way claiming. The direct form
// needs no pencil marks: it goes straight on to the hidden single that the removal leaves.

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

/// Visits every lock that has victims, until `visit` returns true.
template <class Visit>
void forEachLock(const Search& search, const Visit& visit) {
  using enum HouseKind;
  const Position& position = search.position();
  const Layout& layout = search.layout();
  for (const auto& [from, to] : {std::pair(Box, Column), {Box, Row}, {Column, Box}, {Row, Box}}) {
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

Reason reasonFor(const Lock& lock, const Position& position, const Words& say) {
  const auto cells = position.layout().cellsAt(lock.source, position.places(lock.source, lock.digit));
  return {format("In {}, {} can only go in {}, which takes it from the rest of {}", say.house(lock.source),
                 Words::digit(lock.digit), say.cells(cells, "or"), say.house(lock.target)),
          cells,
          {lock.source, lock.target}};
}

bool offerDirectLock(Search& search, const Lock& lock, int house) {
  const Layout& layout = search.layout();
  const Mask left = search.position().places(house, lock.digit) & ~layout.overlap(house, lock.target);
  if (!hasOne(left)) return false;
  search.draft(lock.sourceKind == HouseKind::Box ? Technique::DirectPointing : Technique::DirectClaiming)
      .placement = layout.option(layout.cellAt(house, firstOf(left)), lock.digit);
  return search.offer([&](const Words& say) {
    Reason reason = reasonFor(lock, search.position(), say);
    formatTo(reason.text, ". That leaves it one place in {}", say.house(house));
    reason.houses.push_back(house);
    return reason;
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
    return search.offer([&](const Words& say) { return reasonFor(lock, search.position(), say); });
  });
}

}  // namespace unriddle::sudoku::techniques
