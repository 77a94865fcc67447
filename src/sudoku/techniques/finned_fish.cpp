// Finned fish: a fish but for a few more places in its base lines, the fins. Either a fin holds the digit or
// the fish stands, so the digit leaves those of the fish's victims that see every fin. It is sashimi if,
// without the fins, a base line would be down to one place.

#include <algorithm>
#include <array>
#include <vector>

#include "sudoku/techniques/families.h"
#include "sudoku/techniques/sets.h"

namespace unriddle::sudoku::techniques {
namespace {

constexpr std::array kFinnedFish{Technique::FinnedXWing, Technique::FinnedSwordfish,
                                 Technique::FinnedJellyfish};
constexpr std::array kSashimiFish{Technique::SashimiXWing, Technique::SashimiSwordfish,
                                  Technique::SashimiJellyfish};

struct FishLines {
  HouseKind kind;
  Mask indexes;

  std::vector<int> houses(const Layout& layout) const {
    std::vector<int> list;
    for (const int index : Members(indexes)) list.push_back(layout.house(kind, index));
    return list;
  }
  CellSet cells(const Layout& layout) const {
    CellSet all = 0;
    for (const int index : Members(indexes)) all |= layout.cellsOf(layout.house(kind, index));
    return all;
  }
};

void offerFinnedFish(Search& search, int digit, FishLines bases, FishLines covers, Technique technique) {
  const Layout& layout = search.layout();
  const CellSet plane = search.planes().withDigit[digit];
  const CellSet inBases = plane & bases.cells(layout);
  const CellSet inCovers = plane & covers.cells(layout);
  const CellSet fins = inBases & ~inCovers;
  const CellSet victims = inCovers & ~inBases & layout.commonPeersOf(fins);
  search.draft(technique).cost = sizeOf(fins);
  search.removeFromAll(victims, only(digit));
  search.offer([&](const Words& say, Reason& why) {
    why.markAll(fins, only(digit), StepRole::Fin);
    why.houses = bases.houses(layout);
    for (const int house : why.houses) why.markPlaces(house, only(digit));
    for (const int house : covers.houses(layout)) why.useHouse(house, StepRole::Cover);
    why.text = format(
        "In {0}, the digit {1} can only go in {2}, or in the {3} {4}. If no fin is {1}, it is used up in "
        "each "
        "of {2}, which takes it from {5}. If a fin is {1}, that takes it from there too",
        say.houses(why.houses), Words::digit(digit), say.houses(covers.houses(layout)),
        hasSeveral(fins) ? "fins" : "fin", say.cells(fins), say.cells(victims));
  });
}

/// Tries each choice of covers among the lines that the bases' places lie in.
void tryCovers(Search& search, int digit, const Family& places, FishLines bases, FishLines crossed,
               bool sashimi) {
  const int size = sizeOf(bases.indexes);
  for (Mask covers = crossed.indexes; covers != 0; covers = (covers - 1) & crossed.indexes) {
    if (sizeOf(covers) != size) continue;
    int fewest = size;
    for (const int base : Members(bases.indexes))
      fewest = std::min(fewest, sizeOf(places.values[base] & covers));
    if (fewest == 0 || (fewest == 1) != sashimi) continue;
    offerFinnedFish(search, digit, bases, {crossed.kind, covers},
                    (sashimi ? kSashimiFish : kFinnedFish)[size - 2]);
  }
}

void findFishWithFins(Search& search, int size, bool sashimi) {
  using enum HouseKind;
  constexpr int kMostFinLines = 3;
  const Layout& layout = search.layout();
  for (const auto& kinds : {std::pair(Row, Column), {Column, Row}}) {
    for (const int digit : layout.digits()) {
      if (!search.isDigitFresh(digit)) continue;
      Family places;
      for (const int line : layout.housesOf(kinds.first)) places.add(search.position().places(line, digit));
      for (int finLines = 1; finLines <= kMostFinLines; ++finLines) {
        forEachSet(places, {size, size + finLines}, [&](Set lines) {
          tryCovers(search, digit, places, {kinds.first, lines.members}, {kinds.second, lines.values},
                    sashimi);
          return false;
        });
      }
    }
  }
}

}  // namespace

void findFinnedFish(Search& search, int size) { findFishWithFins(search, size, false); }
void findSashimiFish(Search& search, int size) { findFishWithFins(search, size, true); }

}  // namespace unriddle::sudoku::techniques
