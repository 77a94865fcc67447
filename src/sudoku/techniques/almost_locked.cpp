// ALS-XZ: two almost locked sets share a digit x whose places all see each other. One set goes without x,
// and so uses all its other digits. Another shared digit z is therefore in one of the sets, and leaves the
// cells that see all its places. With two such x's, each set takes one of them and all its other digits.

#include "sudoku/techniques/almost_locked.h"

#include <algorithm>
#include <vector>

#include "sudoku/techniques/families.h"
#include "sudoku/techniques/sets.h"

namespace unriddle::sudoku::techniques {
namespace {

/// Visits each digit that is sure to be in the sets, with the cells that it can be in.
template <class Visit>
void forEachHeldDigit(const Planes& planes, const AlmostLockedSet& one, const AlmostLockedSet& other,
                      Digits restricted, const Visit& visit) {
  const bool doublyLinked = hasSeveral(restricted);
  for (const int digit : digitsIn(doublyLinked ? restricted : one.digits & other.digits & ~restricted))
    visit(digit, (one.cells | other.cells) & planes.withDigit[digit]);
  if (!doublyLinked) return;
  for (const AlmostLockedSet* set : {&one, &other}) {
    for (const int digit : digitsIn(set->digits & ~restricted))
      visit(digit, set->cells & planes.withDigit[digit]);
  }
}

std::string describeSet(const AlmostLockedSet& set, const Words& say) {
  if (!hasSeveral(set.cells))
    return format("{} is {}", say.cells(set.cells), Words::digits(set.digits, "or"));
  return format("In {}, the {} cells {} have only {} digits between them: {}", say.house(set.house),
                sizeOf(set.cells), say.cells(set.cells), sizeOf(set.digits), Words::digits(set.digits));
}

std::string describeWithout(const AlmostLockedSet& set, int digit, const Words& say) {
  return format("{} {} {}", say.cells(set.cells), hasSeveral(set.cells) ? "must take all of" : "is",
                Words::digits(set.digits & ~only(digit)));
}

std::vector<AlmostLockedSet> listAlmostLockedSets(const Position& position) {
  const Layout& layout = position.layout();
  std::vector<AlmostLockedSet> sets;
  for (int size = 1; size < layout.size(); ++size) {
    for (const int house : layout.housesInScanOrder()) {
      if (position.emptyCellsIn(house) <= size) continue;
      forEachSet(candidatesIn(position, house), {size, size + 1}, [&](Set set) {
        const CellSet cells = layout.cellSetAt(house, set.members);
        if (firstOf(layout.commonHousesOf(cells)) == house) sets.push_back({house, cells, set.values});
        return false;
      });
    }
  }
  return sets;
}

void offerLinkedSets(Search& search, const AlmostLockedSet& one, const AlmostLockedSet& other) {
  const Layout& layout = search.layout();
  const Planes& planes = search.planes();
  Digits restricted = 0;
  for (const int digit : digitsIn(one.digits & other.digits)) {
    const CellSet plane = planes.withDigit[digit];
    if (within(other.cells & plane, layout.commonPeersOf(one.cells & plane))) restricted |= only(digit);
  }
  if (restricted == 0) return;
  search.draft(Technique::AlsXz).cost = sizeOf(one.cells | other.cells);
  std::array<CellSet, kMaxSmallSize + 1> victims{};
  forEachHeldDigit(planes, one, other, restricted,
                   [&](int digit, CellSet holders) { victims[digit] |= layout.commonPeersOf(holders); });
  for (const int digit : layout.digits()) search.removeFromAll(victims[digit], only(digit));
  search.offer([&](const Words&, Reason& why) { explainLinkedSets(search, one, other, restricted, why); });
}

}  // namespace

void explainLinkedSets(Search& search, const AlmostLockedSet& one, const AlmostLockedSet& other,
                       Digits restricted, Reason& why) {
  const Layout& layout = search.layout();
  const Planes& planes = search.planes();
  const Words say(layout);
  const auto endIn = [&](const AlmostLockedSet& set, int digit) {
    return LinkEnd{listOf(set.cells & planes.withDigit[digit]), digit};
  };
  const int x = lowestDigit(restricted);
  int branch = 0;
  const auto linkThrough = [&](int z) {
    why.strongLink(endIn(other, z), endIn(other, x), branch);
    why.weakLink(endIn(other, x), endIn(one, x), branch);
    why.strongLink(endIn(one, x), endIn(one, z), branch++);
  };
  for (const auto& [set, role] : {std::pair(one, StepRole::Set), {other, StepRole::OtherSet}}) {
    why.markAll(set.cells, kAnyDigit, hasSeveral(set.cells) ? role : StepRole::Pincer);
    if (!hasSeveral(set.cells)) continue;
    why.useHouse(set.house, role);
    why.houses.push_back(set.house);
  }

  why.text = format("{}. {}. ", describeSet(one, say), describeSet(other, say));
  if (hasSeveral(restricted)) {
    const int y = lowestDigit(restricted & ~only(x));
    linkThrough(y);
    why.weakLink(endIn(one, y), endIn(other, y));
    formatTo(
        why.text,
        "Each side can spare only one digit, and neither {} nor {} can be on both sides, as their places see "
        "each other. So each side takes one of those two, and all its other digits",
        Words::digit(x), Words::digit(y));
  } else {
    formatTo(why.text, "If the {} is in {}, it cannot be in {}, and {}. If it is not, {}", Words::digit(x),
             say.cells(endIn(other, x).cells, "or"), say.cells(endIn(one, x).cells, "or"),
             describeWithout(one, x, say), describeWithout(other, x, say));
  }
  forEachHeldDigit(planes, one, other, restricted, [&](int digit, CellSet holders) {
    const CellSet victims = planes.withDigit[digit] & layout.commonPeersOf(holders);
    if (victims == 0) return;
    if (!hasSeveral(restricted)) linkThrough(digit);
    formatTo(why.text, ". Either way, {}", say.heldInSightOf(digit, listOf(holders), listOf(victims)));
  });
}

void findAlsXz(Search& search) {
  const std::vector<AlmostLockedSet> sets = listAlmostLockedSets(search.position());
  for (std::size_t index = 0; index < sets.size(); ++index) {
    const AlmostLockedSet& one = sets[index];
    for (const AlmostLockedSet& other : std::span(sets).first(index)) {
      if ((one.cells & other.cells) != 0 || !hasSeveral(one.digits & other.digits)) continue;
      if (!search.wouldKeep(lowestRatingOf(Technique::AlsXz), sizeOf(one.cells | other.cells))) break;
      offerLinkedSets(search, one, other);
    }
  }
}

}  // namespace unriddle::sudoku::techniques
