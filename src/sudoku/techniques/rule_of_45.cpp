// The rule of 45: a house adds up to 45, or whatever its digits make. Set some houses against the cages that
// roughly cover them. The difference of the two totals is that between the *innies*, which only the houses
// have, and the *outies*, which only the cages have. A cage that crosses the border may count either way.

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "sudoku/techniques/clue_words.h"
#include "sudoku/techniques/families.h"

namespace unriddle::sudoku::techniques {
namespace {

constexpr int kMostBoxesTogether = 4;

Mask allPlacesOf(const Clue& cage) { return bitAt(static_cast<int>(cage.cells.size())) - 1; }

Balance balanceOf(const Layout& layout, std::vector<int> houses) {
  const Variant& variant = layout.variant();
  WideSet inside;
  for (const int house : houses) {
    for (const int cell : layout.cellsIn(house)) inside.add(cell);
  }
  Balance balance{.houses = std::move(houses)};
  std::vector<Balance::Crossing> crossing;
  WideSet caged;
  const auto take = [&](Balance::Crossing cage) {
    const std::vector<int>& cells = variant.clue(cage.clue).cells;
    if (std::any_of(cells.begin(), cells.end(), [&](int cell) { return caged.has(cell); })) return;
    for (const int cell : cells) caged.add(cell);
    balance.cages.push_back(cage);
  };
  // Where cages overlap, those that lie wholly inside are the more useful.
  for (const int clue : variant.summedClues()) {
    Mask places = 0;
    for (int place = 0; const int cell : variant.clue(clue).cells)
      places |= static_cast<Mask>(inside.has(cell)) << place++;
    if (places == allPlacesOf(variant.clue(clue))) {
      take({clue, places});
    } else if (places != 0) {
      crossing.push_back({clue, places});
    }
  }
  std::for_each(crossing.begin(), crossing.end(), take);
  (inside - caged).forEach([&](int cell) { balance.uncaged.push_back(cell); });
  return balance;
}

/// The groups of a few boxes that cages join, as masks.
std::set<std::uint64_t> boxGroupsOf(const Layout& layout) {
  const int firstBox = layout.house(HouseKind::Box, 0);
  std::vector<std::uint64_t> joined(layout.housesOf(HouseKind::Box).size());
  for (const int clue : layout.variant().summedClues()) {
    std::uint64_t boxes = 0;
    for (const int cell : layout.variant().clue(clue).cells) {
      if (const int box = layout.houseOf(cell, HouseKind::Box) - firstBox; box >= 0)
        boxes |= std::uint64_t{1} << box;
    }
    for (const int box : Members(boxes)) joined[box] |= boxes;
  }
  std::set<std::uint64_t> groups;
  for (std::size_t box = 0; box < joined.size(); ++box) groups.insert(std::uint64_t{1} << box);
  for (int size = 1; size < kMostBoxesTogether; ++size) {
    for (const std::uint64_t group : std::vector(groups.begin(), groups.end())) {
      std::uint64_t reached = 0;
      for (const int box : Members(group)) reached |= joined[box];
      for (const int box : Members(reached & ~group)) groups.insert(group | std::uint64_t{1} << box);
    }
  }
  return groups;
}

/// Adjacent lines of one grid, and boxes that cages join; the fewest houses first.
std::vector<Balance> balancesOfSeveral(const Layout& layout) {
  std::vector<Balance> balances;
  for (const HouseKind kind : {HouseKind::Row, HouseKind::Column}) {
    for (const int first : layout.housesOf(kind)) {
      std::vector<int> lines{first};
      while ((lines.back() + 1) % layout.size() != 0 && std::ssize(lines) + 1 < layout.size()) {
        lines.push_back(lines.back() + 1);
        balances.push_back(balanceOf(layout, lines));
      }
    }
  }
  for (const std::uint64_t group : boxGroupsOf(layout)) {
    std::vector<int> boxes;
    for (const int box : Members(group)) boxes.push_back(layout.house(HouseKind::Box, box));
    if (boxes.size() > 1) balances.push_back(balanceOf(layout, std::move(boxes)));
  }
  std::sort(balances.begin(), balances.end(), [](const Balance& one, const Balance& other) {
    return one.houses.size() != other.houses.size() ? one.houses.size() < other.houses.size()
                                                    : one.houses < other.houses;
  });
  return balances;
}

const std::vector<Balance>& balancesFor(Search& search, bool ofSeveral) {
  std::optional<std::vector<Balance>>& known = search.notes().balances[ofSeveral ? 1 : 0];
  if (known) return *known;
  if (ofSeveral) return known.emplace(balancesOfSeveral(search.layout()));
  known.emplace();
  for (const int house : search.layout().housesInScanOrder())
    known->push_back(balanceOf(search.layout(), {house}));
  return *known;
}

/// By how many empty cells the sum has, whether they lie on both sides, and whether it takes several houses.
Rating ratingOfSum(int emptyCells, bool mixed, bool severalHouses) {
  const bool plain = !mixed && !severalHouses;
  if (emptyCells == 1) return severalHouses ? k45OneCell : k45OneCellOfHouse;
  if (emptyCells == 2) return plain ? k45TwoCells : k45FewCells;
  if (emptyCells <= 4) return plain ? k45FewCells : k45Difference;
  return emptyCells <= 6 || plain ? k45ManyCells : 0;
}

/// The most empty cells of a sum with this rating.
int mostCellsFor(Rating rating) {
  if (rating <= k45OneCell) return 1;
  if (rating == k45TwoCells) return 2;
  return rating <= k45Difference ? 4 : std::numeric_limits<int>::max();
}

class BalanceWeigher {
 public:
  BalanceWeigher(Search& search, Rating rating)
      : search_(&search),
        variant_(&search.variant()),
        rating_(rating),
        mostCells_(mostCellsFor(rating)),
        cages_(variant_->clueCount()) {
    for (const int clue : variant_->summedClues()) {
      cages_[clue].all = allPlacesOf(variant_->clue(clue));
      for (int place = 0; const int cell : variant_->clue(clue).cells) {
        cages_[clue].empty |= static_cast<Mask>(search.position().digitAt(cell) == 0) << place++;
        cages_[clue].fresh = cages_[clue].fresh || search.isCellFresh(cell);
      }
    }
  }

  bool weigh(const Balance& balance) {
    if (hasTooManyCells(balance)) return false;
    bool fresh = false;
    int uncaged = 0;
    for (const int cell : balance.uncaged) {
      fresh = fresh || search_->isCellFresh(cell);
      uncaged += search_->position().digitAt(cell) == 0 ? 1 : 0;
    }
    std::array<int, kLeanings.size()> innies{uncaged, uncaged, uncaged};
    std::array<int, kLeanings.size()> outies{};
    for (const Balance::Crossing cage : balance.cages) {
      fresh = fresh || cages_[cage.clue].fresh;
      const auto [inside, outside] = emptyCellsOf(cage);
      if (inside == 0 || outside == 0) continue;
      for (std::size_t way = 0; way < kLeanings.size(); ++way)
        counts(cage, kLeanings[way]) ? outies[way] += outside : innies[way] += inside;
    }
    for (std::size_t way = 0; fresh && way < kLeanings.size(); ++way) {
      const bool repeats = way > 0 && (outies[way] == 0 || (way == 2 && outies[way] == outies[1]));
      const int empty = innies[way] + outies[way];
      if (repeats || empty == 0) continue;
      const bool mixed = innies[way] > 0 && outies[way] > 0;
      if (ratingOfSum(empty, mixed, balance.houses.size() > 1) == rating_ && offer(balance, kLeanings[way]))
        return true;
    }
    return false;
  }

 private:
  /// What to make of the cages that cross the border.
  enum class Leaning : std::uint8_t { Innies, Outies, Fewest };
  static constexpr std::array kLeanings{Leaning::Innies, Leaning::Outies, Leaning::Fewest};

  struct CageState {
    Mask all = 0;
    Mask empty = 0;
    bool fresh = false;
  };

  /// The innies less the outies make the total.
  struct Equation {
    std::vector<int> cages;
    std::vector<int> innies;
    std::vector<int> outies;
    int ofHouses = 0;
    int ofCages = 0;
  };

  std::pair<int, int> emptyCellsOf(Balance::Crossing cage) const {
    const Mask empty = cages_[cage.clue].empty;
    return {sizeOf(empty & cage.inside), sizeOf(empty & ~cage.inside)};
  }

  /// Whichever way it leans. This turns most balances away after a cage or two; those that cross come last.
  bool hasTooManyCells(const Balance& balance) const {
    int fewest = 0;
    for (auto cage = balance.cages.rbegin();
         cage != balance.cages.rend() && cage->inside != cages_[cage->clue].all; ++cage) {
      const auto [inside, outside] = emptyCellsOf(*cage);
      fewest += std::min(inside, outside);
      if (fewest > mostCells_) return true;
    }
    return false;
  }

  /// Whether the cage's sum is counted, which makes outies of its cells outside.
  bool counts(Balance::Crossing cage, Leaning leaning) const {
    if (cage.inside == cages_[cage.clue].all) return true;
    const auto [inside, outside] = emptyCellsOf(cage);
    if (inside == 0 && outside == 0) return leaning == Leaning::Outies;
    if (inside == 0 || outside == 0 || leaning == Leaning::Fewest) return outside < inside;
    return leaning == Leaning::Outies;
  }

  Equation equationOf(const Balance& balance, Leaning leaning) const {
    const int size = search_->layout().size();
    Equation equation{.innies = balance.uncaged,
                      .ofHouses = static_cast<int>(balance.houses.size()) * size * (size + 1) / 2};
    for (const Balance::Crossing cage : balance.cages) {
      const Clue& clue = variant_->clue(cage.clue);
      if (counts(cage, leaning)) {
        equation.cages.push_back(cage.clue);
        equation.ofCages += variant_->sumOf(cage.clue);
        for (const int place : Members(allPlacesOf(clue) & ~cage.inside))
          equation.outies.push_back(clue.cells[place]);
      } else {
        for (const int place : Members(cage.inside)) equation.innies.push_back(clue.cells[place]);
      }
    }
    std::sort(equation.innies.begin(), equation.innies.end());
    std::sort(equation.outies.begin(), equation.outies.end());
    return equation;
  }

  bool offer(const Balance& balance, Leaning leaning) {
    const Position& position = search_->position();
    const Equation equation = equationOf(balance, leaning);
    rules::LinearSum sum{.total = equation.ofHouses - equation.ofCages};
    for (const int sign : {1, -1}) {
      for (const int cell : sign > 0 ? equation.innies : equation.outies) {
        sum.total -= sign * position.digitAt(cell);
        if (position.digitAt(cell) == 0) sum.terms.push_back({cell, sign});
      }
    }
    Move& move = search_->draft(Technique::RuleOf45, rating_);
    if (sum.terms.size() == 1) {
      assert(position.isOpen(sum.terms.front().cell, std::abs(sum.total)));
      move.placement = search_->layout().option(sum.terms.front().cell, std::abs(sum.total));
    } else {
      search_->notes().load(equation.innies);
      const std::span<Digits> left = search_->notes().load(equation.outies);
      rules::narrow(variant_->model(), sum, left);
      for (const rules::Term& term : sum.terms) search_->remove(term.cell, ~left[term.cell]);
    }
    return search_->offer([&](const Words& say, Reason& why) {
      explainEquation(balance, equation, say, why);
      explainRest(equation, sum, move, say, why);
    });
  }

  /// "the innies r1c1 and r1c2".
  static std::string nameOfSide(std::string_view noun, const std::vector<int>& cells, const Words& say) {
    return format("the {}{} {}", noun, cells.size() == 1 ? "" : "s", say.cells(cells));
  }

  void explainEquation(const Balance& balance, const Equation& equation, const Words& say,
                       Reason& why) const {
    const int size = search_->layout().size();
    for (const int house : balance.houses) {
      StepArea area = search_->layout().areaOfHouse(house, StepRole::Base);
      area.sum = size * (size + 1) / 2;
      why.use(std::move(area));
    }
    std::vector<int> corners;
    for (const int clue : equation.cages) {
      why.use(variant_->areaOfClue(clue, StepRole::Rule));
      corners.push_back(
          *std::min_element(variant_->clue(clue).cells.begin(), variant_->clue(clue).cells.end()));
    }
    std::sort(corners.begin(), corners.end());
    why.houses = balance.houses;
    why.text = format("{} {} up to {}", asSentence(say.houses(balance.houses)),
                      balance.houses.size() == 1 ? "adds" : "add", equation.ofHouses);
    if (!corners.empty()) {
      formatTo(why.text, ", and the {} at {} to {}", corners.size() == 1 ? "cage" : "cages",
               say.cells(corners), equation.ofCages);
    }
    const int difference = equation.ofHouses - equation.ofCages;
    const std::string innies = nameOfSide("innie", equation.innies, say);
    const std::string outies = nameOfSide("outie", equation.outies, say);
    if (equation.outies.empty()) {
      formatTo(why.text, ". That leaves {} for {}", difference, innies);
    } else if (equation.innies.empty()) {
      formatTo(why.text, ". The {} too many belong to {}", -difference, outies);
    } else {
      formatTo(why.text, ". The two differ only in {} and {}, so the first less the second make {}", innies,
               outies, difference);
    }
    if (!equation.innies.empty())
      why.use({"innies", "the innies", equation.innies, StepRole::Innie,
               equation.outies.empty() ? difference : 0});
    if (!equation.outies.empty())
      why.use({"outies", "the outies", equation.outies, StepRole::Outie,
               equation.innies.empty() ? -difference : 0});
    for (const std::vector<int>* side : {&equation.innies, &equation.outies}) {
      why.markAll(*side, kAnyDigit, StepRole::Base);
      why.cells.insert(why.cells.end(), side->begin(), side->end());
    }
  }

  /// What the equation says of its empty cells.
  void explainRest(const Equation& equation, const rules::LinearSum& sum, const Move& move, const Words& say,
                   Reason& why) const {
    const int sign = sum.terms.front().factor;
    const bool hasPlaced = sum.terms.size() < equation.innies.size() + equation.outies.size();
    if (hasPlaced && move.placement) {
      formatTo(why.text, ". The digits placed there leave {} for the last cell", sign * sum.total);
    } else if (hasPlaced) {
      std::string terms;
      for (const auto& [cell, factor] : sum.terms)
        formatTo(terms, "{}{}", terms.empty() ? "" : factor == sign ? " + " : " - ", say.cell(cell));
      formatTo(why.text, ". With the digits placed there, {} = {}", terms, sign * sum.total);
    }
    if (move.placement) return;
    const Layout& layout = search_->layout();
    const std::vector<int> cells = victimsOf(move, layout);
    std::vector<Digits> left;
    for (const int cell : cells) {
      Digits& digits = left.emplace_back(search_->position().candidates(cell));
      for (const Option option : move.removals) {
        if (layout.cellOf(option) == cell) digits &= ~only(layout.digitOf(option));
      }
    }
    formatTo(why.text, ". Their candidates can do that only with {}",
             describeLeft(search_->position(), cells, left));
  }

  Search* search_;
  const Variant* variant_;
  Rating rating_;
  int mostCells_;
  std::vector<CageState> cages_;
};

}  // namespace

void findRuleOf45(Search& search, int rating) {
  BalanceWeigher weigher(search, rating);
  for (const bool ofSeveral : {false, true}) {
    if (ofSeveral && (rating < k45OneCell || rating == k45TwoCells)) return;
    for (const Balance& balance : balancesFor(search, ofSeveral)) {
      if (weigher.weigh(balance)) return;
    }
  }
}

}  // namespace unriddle::sudoku::techniques
