// The techniques beside the cases of HoDoKu's regression library.

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "core/text.h"
#include "sudoku/people/puzzles.h"
#include "sudoku/techniques/families.h"
#include "support/files.h"

namespace unriddle::sudoku::people {
namespace {

using techniques::Search;
using OptionSet = std::set<techniques::Option>;

struct Counterpart {
  void (*find)(Search&);
  /// Where no find of `find` is the case's step exactly, these finds together must make its removals.
  void (*standIn)(Search&) = nullptr;
};

/// The scale looks only for the smaller of a set and the rest of its house, which may be a single.
void findEverySet(Search& search) {
  findHiddenSingle(search);
  findNakedSingle(search);
  for (const int size : {2, 3, 4}) {
    findNakedSet(search, size);
    findHiddenSet(search, size);
  }
}

template <void (*find)(Search&, int), int size>
void ofSize(Search& search) {
  find(search, size);
}

const std::map<std::string_view, Counterpart>& counterparts() {
  using namespace techniques;
  static const std::map<std::string_view, Counterpart> kByCode{
      {"0000", {findHiddenSingle}},
      {"0002", {findHiddenSingle}},
      {"0003", {findNakedSingle}},
      {"0100", {findLockedCandidates}},
      {"0101", {findLockedCandidates}},
      {"0200", {ofSize<findNakedSet, 2>, findEverySet}},
      {"0201", {ofSize<findNakedSet, 3>, findEverySet}},
      {"0202", {ofSize<findNakedSet, 4>, findEverySet}},
      {"0210", {ofSize<findHiddenSet, 2>, findEverySet}},
      {"0211", {ofSize<findHiddenSet, 3>, findEverySet}},
      {"0212", {ofSize<findHiddenSet, 4>, findEverySet}},
      {"0300", {ofSize<findFish, 2>}},
      {"0301", {ofSize<findFish, 3>}},
      {"0302", {ofSize<findFish, 4>}},
      {"0310", {ofSize<findFinnedFish, 2>}},
      {"0311", {ofSize<findFinnedFish, 3>}},
      {"0312", {ofSize<findFinnedFish, 4>}},
      {"0320", {ofSize<findSashimiFish, 2>}},
      {"0321", {ofSize<findSashimiFish, 3>}},
      {"0322", {ofSize<findSashimiFish, 4>}},
      {"0400", {ofSize<findStrongLinks, 2>}},
      {"0401", {ofSize<findStrongLinks, 2>}},
      {"0402", {findEmptyRectangle}},
      {"0402-1", {findEmptyRectangle}},
      {"0403", {ofSize<findStrongLinks, 2>}},
      {"0500", {findSimpleColouring}},
      {"0501", {findSimpleColouring}},
      {"0600-1", {findUniqueLoop}},
      {"0601-1", {findUniqueLoop}},
      {"0602-1", {findUniqueLoop, findUniqueLoop}},
      {"0603-1", {findUniqueLoop}},
      {"0604-1", {findUniqueLoop}},
      {"0610", {findBivalueGrave}},
      {"0701", {findChain, findChain}},
      {"0800", {ofSize<findWing, 2>}},
      {"0801", {ofSize<findWing, 3>}},
      {"0803", {findWWing}},
      {"0901-1", {findAlsXz}},  // the sets of 0901-2 overlap, and ours never do
  };
  return kByCode;
}

/// Items such as "436", for a 4 in r3c6.
OptionSet optionsListed(const techniques::Layout& layout, std::string_view items) {
  OptionSet options;
  for (const std::string_view item : splitWords(items)) {
    options.insert(layout.option(9 * (item[1] - '1') + item[2] - '1', item[0] - '0'));
  }
  return options;
}

bool agreesWithCase(const std::vector<std::string_view>& fields, const Counterpart& counterpart) {
  const auto layout = techniques::Layout::of({});
  techniques::Position position(*layout, gridOf(join(splitWords(fields[3], "+"), "")).cells);
  for (const techniques::Option option : optionsListed(*layout, fields[4])) position.strike(option);
  const Context context;
  Search search(position, techniques::Keep::EveryMoveAndReason, context);
  counterpart.find(search);

  const OptionSet removals = optionsListed(*layout, fields[5]);
  const OptionSet placements = optionsListed(*layout, fields[6]);
  for (const auto& [move, reason] : search.all()) {
    if (move.placement && placements.contains(*move.placement)) return true;
    if (!removals.empty() && OptionSet(move.removals.begin(), move.removals.end()) == removals) return true;
  }
  if (counterpart.standIn == nullptr) return false;
  counterpart.standIn(search);
  techniques::Position after = position;
  for (const auto& [move, reason] : search.all()) {
    if (move.placement) after.place(*move.placement);
    for (const techniques::Option option : move.removals) after.strike(option);
  }
  return std::none_of(removals.begin(), removals.end(), [&](techniques::Option option) {
    return after.isOpen(layout->cellOf(option), layout->digitOf(option));
  });
}

TEST(SecondOpinion, OurTechniquesFindHodokusSteps) {
  SKIP_WITHOUT_DATA();
  const std::string text = test::readFile(test::dataPath("sudoku/techniques/reglib-1.3.txt"));
  int cases = 0;
  for (const std::string_view line : splitLines(text)) {
    const std::vector<std::string_view> fields = split(trim(line), ':');
    if (!line.starts_with(':') || !counterparts().contains(fields[1])) continue;
    ++cases;
    EXPECT_TRUE(agreesWithCase(fields, counterparts().at(fields[1]))) << line;
  }
  EXPECT_EQ(cases, 594);
}

}  // namespace
}  // namespace unriddle::sudoku::people
