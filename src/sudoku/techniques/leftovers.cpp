// The law of leftovers, for jigsaws: k lines hold each digit k times, and so do k regions. So the *innies*,
// which only the lines have, hold the same digits as the *outies*, which only the regions have.

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>
#include <vector>

#include "sudoku/techniques/families.h"

namespace unriddle::sudoku::techniques {
namespace {

/// With the regions that lie most within the lines.
Leftovers leftoversOf(const Layout& layout, const std::vector<int>& lines) {
  std::vector<int> regions(layout.housesOf(HouseKind::Box).size());
  std::iota(regions.begin(), regions.end(), layout.house(HouseKind::Box, 0));
  std::vector<int> within(layout.houseCount());
  for (const int region : regions) {
    for (const int line : lines) within[region] += sizeOf(layout.overlap(region, line));
  }
  std::sort(regions.begin(), regions.end(), [&](int one, int other) {
    return std::pair(-within[one], one) < std::pair(-within[other], other);
  });
  regions.resize(lines.size());
  std::sort(regions.begin(), regions.end());
  const auto cellsOfAll = [&](const std::vector<int>& houses) {
    WideSet all;
    for (const int house : houses) {
      for (const int cell : layout.cellsIn(house)) all.add(cell);
    }
    return all;
  };
  Leftovers leftovers{lines, regions};
  (cellsOfAll(lines) - cellsOfAll(regions)).forEach([&](int cell) { leftovers.innies.push_back(cell); });
  (cellsOfAll(regions) - cellsOfAll(lines)).forEach([&](int cell) { leftovers.outies.push_back(cell); });
  return leftovers;
}

/// For every run of adjacent lines; the fewest cells first.
std::vector<Leftovers> allLeftoversOf(const Layout& layout) {
  const int mostLines = std::min(layout.size() - 1, layout.housesOf(HouseKind::Box).size());
  std::vector<Leftovers> all;
  for (int count = 1; count <= mostLines; ++count) {
    for (const HouseKind kind : {HouseKind::Row, HouseKind::Column}) {
      for (int first = 0; first + count <= layout.size(); ++first) {
        std::vector<int> lines(count);
        std::iota(lines.begin(), lines.end(), layout.house(kind, first));
        all.push_back(leftoversOf(layout, lines));
      }
    }
  }
  std::sort(all.begin(), all.end(), [](const Leftovers& one, const Leftovers& other) {
    const auto keyOf = [](const Leftovers& each) {
      return std::tuple(each.innies.size(), each.lines.size(), each.lines.front());
    };
    return keyOf(one) < keyOf(other);
  });
  return all;
}

struct DigitCount {
  int placed = 0;
  int places = 0;
};

DigitCount countIn(const Position& position, const std::vector<int>& cells, int digit) {
  DigitCount count;
  for (const int cell : cells) {
    count.placed += position.digitAt(cell) == digit ? 1 : 0;
    count.places += position.isOpen(cell, digit) ? 1 : 0;
  }
  return count;
}

void explainLeftovers(const Leftovers& leftovers, Digits digits, const Words& say, Reason& why) {
  for (const int line : leftovers.lines) why.useHouse(line, StepRole::Base);
  for (const int region : leftovers.regions) why.useHouse(region, StepRole::Cover);
  why.use({"innies", "the innies", leftovers.innies, StepRole::Innie});
  why.use({"outies", "the outies", leftovers.outies, StepRole::Outie});
  for (const std::vector<int>* side : {&leftovers.innies, &leftovers.outies}) {
    why.markAll(*side, digits, StepRole::Base);
    why.cells.insert(why.cells.end(), side->begin(), side->end());
  }
  why.houses = leftovers.lines;
  why.text = format(
      "{} {} the same digits as {}. Take away the cells that they share, and the leftovers match too: "
      "{} on one side, and {} on the other",
      asSentence(say.houses(leftovers.lines)), leftovers.lines.size() == 1 ? "holds" : "hold",
      say.houses(leftovers.regions), say.cells(leftovers.innies), say.cells(leftovers.outies));
}

/// What `side` must hold, or cannot hold, because of `other`.
bool offerLeftovers(Search& search, const Leftovers& leftovers, const std::vector<int>& side,
                    const std::vector<int>& other, Rating rating) {
  const Position& position = search.position();
  Digits unmatched = 0;
  for (const int digit : search.layout().digits()) {
    const DigitCount here = countIn(position, side, digit);
    const DigitCount there = countIn(position, other, digit);
    if (here.places > 0 && there.placed + there.places <= here.placed) unmatched |= only(digit);
    if (there.placed <= here.placed) continue;
    const std::vector<int> places = position.placesAmong(side, only(digit));
    Move& move = search.draft(Technique::LawOfLeftovers, rating);
    if (places.size() == 1) {
      move.placement = search.layout().option(places.front(), digit);
    } else {
      search.removeFromAll(search.variant().commonPeersOf(places), only(digit));
    }
    const bool done = search.offer([&](const Words& say, Reason& why) {
      explainLeftovers(leftovers, only(digit), say, why);
      formatTo(why.text, ". The {} that is placed on one side needs its match on the other, where {}",
               Words::digit(digit),
               move.placement ? "it has only one place"
                              : say.heldInSightOf(digit, places, victimsOf(move, search.layout())));
    });
    if (done) return true;
  }
  search.draft(Technique::LawOfLeftovers, rating);
  for (const int cell : side) search.remove(cell, unmatched);
  return search.offer([&](const Words& say, Reason& why) {
    explainLeftovers(leftovers, unmatched, say, why);
    formatTo(why.text, ". A new {} on {} side would find no match in {}", Words::digits(unmatched, "or"),
             &side == &leftovers.innies ? "the first" : "the second", say.cells(other, "or"));
  });
}

}  // namespace

void findLeftovers(Search& search, int rating) {
  constexpr int kFewCells = 3;
  const auto isFresh = [&](int cell) { return search.isCellFresh(cell); };
  if (!search.notes().leftovers) search.notes().leftovers = allLeftoversOf(search.layout());
  for (const Leftovers& leftovers : *search.notes().leftovers) {
    const std::vector<int>& innies = leftovers.innies;
    const std::vector<int>& outies = leftovers.outies;
    if (std::ssize(innies) > search.layout().size()) return;
    if ((std::ssize(innies) > kFewCells) != (rating == kManyLeftovers)) continue;
    if (std::none_of(innies.begin(), innies.end(), isFresh) &&
        std::none_of(outies.begin(), outies.end(), isFresh))
      continue;
    if (offerLeftovers(search, leftovers, innies, outies, rating) ||
        offerLeftovers(search, leftovers, outies, innies, rating))
      return;
  }
}

}  // namespace unriddle::sudoku::techniques
