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
  /// The index of its grid's first line: 0, but in a samurai.
  int firstLine;
  Set lines;
};

bool offerFish(Search& search, const Fish& fish) {
  const Layout& layout = search.layout();
  Move& move = search.draft(kFish[sizeOf(fish.lines.members) - 2]);
  for (const int line : Members(fish.lines.members))
    move.bases.push_back(layout.choice(layout.house(fish.base, fish.firstLine + line), fish.digit));
  for (const int line : Members(fish.lines.values))
    move.covers.push_back(layout.choice(layout.house(fish.cover, fish.firstLine + line), fish.digit));
  search.removeCovered();
  return search.offer([&](const Words& say, Reason& why) {
    std::vector<int> covers;
    covers.reserve(move.covers.size());
    for (const Choice cover : move.covers) covers.push_back(layout.houseOf(cover));
    for (const Choice base : move.bases) why.houses.push_back(layout.houseOf(base));
    why.markLocked(move.bases, move.covers);
    why.text = format("In {}, the digit {} can only go in {}, and is used up in each of those",
                      say.houses(why.houses), Words::digit(fish.digit), say.houses(covers));
  });
}

bool findFishOfDigit(Search& search, int size, Fish fish) {
  const int first = search.layout().house(fish.base, fish.firstLine);
  Family family;
  int openLines = 0;
  for (const int line : Numbers(first, first + search.layout().size())) {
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
  const Layout& layout = search.layout();
  for (int firstLine = 0; firstLine < layout.housesOf(Row).size(); firstLine += layout.size()) {
    for (const auto& [base, cover] : {std::pair(Column, Row), {Row, Column}}) {
      for (const int digit : layout.digits()) {
        if (search.isDigitFresh(digit) && findFishOfDigit(search, size, {digit, base, cover, firstLine, {}}))
          return;
      }
    }
  }
}

}  // namespace unriddle::sudoku::techniques
