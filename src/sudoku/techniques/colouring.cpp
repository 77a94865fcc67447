// Simple colouring: join a digit's places wherever a house has only two, and colour each network with two
// colours by turns. One colour is true throughout. So a cell that sees both loses the digit (a trap), and a
// colour that sees itself is false (a wrap).

#include <array>
#include <vector>

#include "sudoku/techniques/families.h"

namespace unriddle::sudoku::techniques {
namespace {

struct ConjugatePair {
  int from;
  int to;
  int house;
};

struct Network {
  int digit = 0;
  std::array<CellSet, 2> colours{};
  /// A tree, in the order of its growth.
  std::vector<ConjugatePair> pairs;

  CellSet cells() const { return colours[0] | colours[1]; }
};

Network networkFrom(const Layout& layout, CellSet plane, int digit, int start) {
  Network network{.digit = digit, .colours = {cellBit(start), 0}};
  for (std::size_t next = 0; next <= network.pairs.size(); ++next) {
    const int cell = next == 0 ? start : network.pairs[next - 1].to;
    for (const int house : layout.housesAround(cell)) {
      const CellSet other = plane & layout.cellsOf(house) & ~cellBit(cell);
      if (hasSeveral(other) || within(other, network.cells())) continue;
      network.colours[(network.colours[0] & cellBit(cell)) != 0 ? 1 : 0] |= other;
      network.pairs.push_back({cell, firstOf(other), house});
    }
  }
  return network;
}

void explainNetwork(const Network& network, const Words& say, Reason& why) {
  std::vector<int> houses;
  why.markAll(network.colours[0], only(network.digit), StepRole::On);
  why.markAll(network.colours[1], only(network.digit), StepRole::Off);
  for (const auto& [from, to, house] : network.pairs) {
    why.useHouse(house, StepRole::Base);
    why.strongLink(endAt(from, network.digit), endAt(to, network.digit));
    houses.push_back(house);
  }
  why.text = format(
      "{0} has only two places in each of {1}. Give the two a different colour each time: one colour is in "
      "{2}, "
      "the other in {3}. Every cell of one colour is {0}, and none of the other",
      Words::digit(network.digit), say.houses(houses), say.cells(network.colours[0]),
      say.cells(network.colours[1]));
}

void offerColouring(Search& search, const Network& network) {
  const Layout& layout = search.layout();
  const Digits digit = only(network.digit);
  std::array<CellSet, 2> seen{};
  for (const int colour : {0, 1}) {
    for (const int cell : Members(network.colours[colour])) seen[colour] |= layout.peersOf(cell);
    const CellSet clashing = seen[colour] & network.colours[colour];
    if (clashing == 0) continue;
    search.draft(Technique::SimpleColouring).cost = sizeOf(network.cells());
    search.removeFromAll(network.colours[colour], digit);
    search.offer([&](const Words& say, Reason& why) {
      const int one = firstOf(clashing);
      const int other = firstOf(clashing & layout.peersOf(one));
      explainNetwork(network, say, why);
      why.weakLink(endAt(one, network.digit), endAt(other, network.digit));
      formatTo(why.text,
               ". But {} and {} have the same colour and see each other. That colour is the false one",
               say.cell(one), say.cell(other));
    });
  }
  const CellSet trapped = seen[0] & seen[1] & search.planes().withDigit[network.digit] & ~network.cells();
  search.draft(Technique::SimpleColouring).cost = sizeOf(network.cells());
  search.removeFromAll(trapped, digit);
  search.offer([&](const Words& say, Reason& why) {
    explainNetwork(network, say, why);
    for (const int cell : Members(trapped)) {
      formatTo(why.text, ". {} sees both colours, in {} and {}", say.cell(cell),
               say.cell(firstOf(network.colours[0] & layout.peersOf(cell))),
               say.cell(firstOf(network.colours[1] & layout.peersOf(cell))));
    }
  });
}

}  // namespace

void findSimpleColouring(Search& search) {
  for (const int digit : search.layout().digits()) {
    if (!search.isDigitFresh(digit)) continue;
    const CellSet plane = search.planes().withDigit[digit];
    for (CellSet left = plane; left != 0;) {
      const Network network = networkFrom(search.layout(), plane, digit, firstOf(left));
      if (network.pairs.size() > 1) offerColouring(search, network);
      left &= ~network.cells();
    }
  }
}

}  // namespace unriddle::sudoku::techniques
