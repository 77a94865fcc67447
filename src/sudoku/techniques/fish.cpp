// Fish: when a digit's places in k rows all lie in k columns, those rows use up the digit in each of the
// columns, so it leaves their other cells. The same holds with rows and columns exchanged.

#include "sudoku/techniques/families.h"
#include "sudoku/techniques/sets.h"

namespace unriddle::sudoku::techniques {
namespace {

constexpr std::array kFish{Technique::XWing, Technique::Swordfish, Technique::Jellyfish};

struct Fish {
  int digit;
  HouseKind base;
  HouseKind cover;
  Set lines;
};

Reason fishReason(const Position& position, const Fish& fish, const Words& say) {
  const Layout& layout = position.layout();
  Reason reason;
  std::vector<int> covers;
  for (const int line : Members(fish.lines.values)) covers.push_back(layout.house(fish.cover, line));
  for (const int line : Members(fish.lines.members)) {
    const int house = layout.house(fish.base, line);
    reason.houses.push_back(house);
    for (const int cell : layout.cellsAt(house, position.places(house, fish.digit)))
      reason.cells.push_back(cell);
  }
  reason.text = format("In {}, {} can only go in {}, and is used up in each of those",
                       say.houses(reason.houses), Words::digit(fish.digit), say.houses(covers));
  return reason;
}

bool offerFish(Search& search, const Fish& fish) {
  const Layout& layout = search.layout();
  Move& move = search.draft(kFish[sizeOf(fish.lines.members) - 2]);
  for (const int line : Members(fish.lines.members)) {
    move.bases.push_back(layout.choice(layout.house(fish.base, line), fish.digit));
  }
  for (const int line : Members(fish.lines.values)) {
    move.covers.push_back(layout.choice(layout.house(fish.cover, line), fish.digit));
  }
  search.removeCovered();
  return search.offer([&](const Words& say) { return fishReason(search.position(), fish, say); });
}

bool findFishOfDigit(Search& search, int size, Fish fish) {
  Family family;
  int openLines = 0;
  for (const int line : search.layout().housesOf(fish.base)) {
    const Mask places = search.position().places(line, fish.digit);
    family.add(places);
    openLines += places != 0 ? 1 : 0;
  }
  // With fewer lines, the rest of them make a smaller fish that does the same.
  return openLines >= 2 * size && forEachSet(family, {size, size}, [&](Set lines) {
           fish.lines = lines;
           return (valuesOutside(family, lines) & lines.values) != 0 && offerFish(search, fish);
         });
}

}  // namespace

void findFish(Search& search, int size) {
  using enum HouseKind;
  for (const auto& [base, cover] : {std::pair(Column, Row), {Row, Column}}) {
    for (const int digit : search.layout().digits()) {
      if (search.isDigitFresh(digit) && findFishOfDigit(search, size, {digit, base, cover, {}})) return;
    }
  }
}

}  // namespace unriddle::sudoku::techniques
