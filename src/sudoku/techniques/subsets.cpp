// Subsets. When k cells of a house have only k digits between them (a naked set), those digits leave the
// other cells; when k digits have only k places (a hidden set), the other digits leave those places. The
// rest of the house is then a set of the other kind, so only the smaller of the two is looked for.

#include "sudoku/techniques/families.h"
#include "sudoku/techniques/sets.h"

namespace unriddle::sudoku::techniques {
namespace {

constexpr std::array kNakedSets{Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad};
constexpr std::array kHiddenSets{Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad};
constexpr std::array kDirectHiddenSets{Technique::DirectHiddenPair, Technique::DirectHiddenTriple};

void explainHiddenSet(int house, Set set, const std::vector<int>& cells, const Words& say, Reason& why) {
  why.text = format("In {}, the digits {} can only go in {}, which leaves no room there for other digits",
                    say.house(house), Words::digits(set.members), say.cells(cells));
  why.markPlaces(house, set.members);
  why.houses = {house};
}

bool offerNakedSet(Search& search, Technique technique, int house, Set set) {
  const Layout& layout = search.layout();
  Move& move = search.draft(technique);
  for (const int place : Members(set.members)) move.bases.push_back(layout.cellAt(house, place));
  for (const int digit : digitsIn(set.values)) move.covers.push_back(layout.choice(house, digit));
  search.removeCovered();
  return search.offer([&](const Words& say, Reason& why) {
    why.text = format("In {}, {} can only hold {}, and use them all up", say.house(house),
                      say.cells(layout.cellsAt(house, set.members)), Words::digits(set.values));
    why.markLocked(move.bases, move.covers);
    why.houses = {house};
  });
}

bool offerHiddenSet(Search& search, Technique technique, int house, Set set) {
  const Layout& layout = search.layout();
  Move& move = search.draft(technique);
  for (const int digit : digitsIn(set.members)) move.bases.push_back(layout.choice(house, digit));
  for (const int place : Members(set.values)) move.covers.push_back(layout.cellAt(house, place));
  search.removeCovered();
  return search.offer([&](const Words& say, Reason& why) {
    explainHiddenSet(house, set, layout.cellsAt(house, set.values), say, why);
  });
}

bool offerDirectHiddenSet(Search& search, Technique technique, int house, Set set) {
  const Layout& layout = search.layout();
  for (const int digit : digitsIn(search.position().missingFrom(house) & ~set.members)) {
    const Mask places = search.position().places(house, digit);
    const Mask left = places & ~set.values;
    if (!hasSeveral(places) || !hasOne(left)) continue;
    search.draft(technique).placement = layout.option(layout.cellAt(house, firstOf(left)), digit);
    const bool done = search.offer([&](const Words& say, Reason& why) {
      const std::vector<int> cells = layout.cellsAt(house, set.values);
      explainHiddenSet(house, set, cells, say, why);
      why.markPlaces(house, only(digit));
      why.cells = cells;
      formatTo(why.text, ". Then {} has only one place left in {}", Words::digit(digit), say.house(house));
    });
    if (done) return true;
  }
  return false;
}

/// Tries the sets of `size` in each house that has at least `fewestEmpty` empty cells.
template <auto familyOf, auto offerSet>
void findSet(Search& search, Technique technique, int size, int fewestEmpty) {
  for (const int house : search.layout().housesInScanOrder()) {
    if (!search.isHouseFresh(house) || search.position().emptyCellsIn(house) < fewestEmpty) continue;
    const Family family = familyOf(search.position(), house);
    const auto offer = [&](Set set) {
      return (valuesOutside(family, set) & set.values) != 0 && offerSet(search, technique, house, set);
    };
    if (forEachSet(family, {size, size}, offer)) return;
  }
}

}  // namespace

void findDirectHiddenSet(Search& search, int size) {
  findSet<placesIn, offerDirectHiddenSet>(search, kDirectHiddenSets[size - 2], size, size + 1);
}

void findNakedSet(Search& search, int size) {
  findSet<candidatesIn, offerNakedSet>(search, kNakedSets[size - 2], size, 2 * size);
}

void findHiddenSet(Search& search, int size) {
  findSet<placesIn, offerHiddenSet>(search, kHiddenSets[size - 2], size, 2 * size + 1);
}

}  // namespace unriddle::sudoku::techniques
