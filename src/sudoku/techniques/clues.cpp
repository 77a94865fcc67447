// The steps that any clue gives, whatever its rule: ever stronger forms of arc consistency. From the digits
// placed alone (a direct rule); from the candidates; with a digit that the clue cannot do without (pointing)
// or that a house puts on it (claiming); and by trying every way to fill it (a combination).

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "sudoku/techniques/clue_words.h"
#include "sudoku/techniques/families.h"

namespace unriddle::sudoku::techniques {
namespace {

const std::vector<int>& cellsOfClue(const Search& search, int clue) {
  return search.variant().clue(clue).cells;
}

template <class Offer>
void scanClues(Search& search, ClueScan way, const Offer& offer) {
  search.notes().scan(way, search.variant().otherClues(), [&](int clue) {
    const std::vector<int>& cells = cellsOfClue(search, clue);
    return std::any_of(cells.begin(), cells.end(),
                       [&](int cell) { return search.position().digitAt(cell) == 0; }) &&
           offer(clue);
  });
}

bool offerNarrowing(Search& search, int clue, Technique technique, bool placedOnly) {
  const std::vector<int>& cells = cellsOfClue(search, clue);
  const std::span<Digits> left = placedOnly ? search.notes().loadPlaced(clue) : search.notes().load(cells);
  search.variant().narrow(clue, left);
  const Move& move = search.draft(technique);
  for (const int cell : cells) search.remove(cell, ~left[cell]);
  return search.offer(
      [&](const Words&, Reason& why) { explainNarrowing(search, clue, move, placedOnly, why); });
}

bool holdsWithout(Search& search, int clue, const std::vector<int>& places, int digit) {
  const std::span<Digits> left = search.notes().load(cellsOfClue(search, clue));
  for (const int cell : places) {
    left[cell] &= ~only(digit);
    if (left[cell] == 0) return false;
  }
  return search.variant().narrow(clue, left);
}

/// The clue needs the digit in one of its places. A cell that sees only some of those may still see enough.
bool offerRulePointing(Search& search, int clue, int digit) {
  const Variant& variant = search.variant();
  const std::vector<int> places = search.position().placesAmong(cellsOfClue(search, clue), only(digit));
  if (places.empty() || holdsWithout(search, clue, places, digit)) return false;
  WideSet viewers;
  for (const int place : places) viewers |= variant.peersOf(place);
  for (const int cell : cellsOfClue(search, clue)) viewers.remove(cell);
  std::vector<std::vector<int>> tried;
  for (const int viewer : search.layout().cells()) {
    if (!viewers.has(viewer) || !search.position().isOpen(viewer, digit)) continue;
    std::vector<int> seen = places;
    std::erase_if(seen, [&](int place) { return !variant.peersOf(viewer).has(place); });
    if (std::find(tried.begin(), tried.end(), seen) != tried.end()) continue;
    tried.push_back(seen);
    if (holdsWithout(search, clue, seen, digit)) continue;
    const Move& move = search.draft(Technique::RulePointing);
    search.removeFromAll(variant.commonPeersOf(seen), only(digit));
    const bool done = search.offer([&](const Words& say, Reason& why) {
      const std::vector<int> victims = victimsOf(move, search.layout());
      useClue(search, clue, why);
      for (const int victim : victims) why.weakLink({seen, digit}, endAt(victim, digit));
      why.text = format("{}. The candidates allow that only if {}", demandOf(variant, clue),
                        say.heldInSightOf(digit, seen, victims));
    });
    if (done) return true;
  }
  return false;
}

/// All the house's places for the digit lie on the clue.
bool offerClaiming(Search& search, int clue, int house, int digit, Technique technique) {
  const std::vector<int>& cells = cellsOfClue(search, clue);
  const std::vector<int> places = search.layout().cellsAt(house, search.position().places(house, digit));
  std::vector<Digits> supported(cells.size());
  for (const int chosen : places) {
    const std::span<Digits> left = search.notes().load(cells);
    const auto loses = [&](int cell) {
      return (left[cell] &= cell == chosen ? only(digit) : ~only(digit)) == 0;
    };
    if (std::any_of(places.begin(), places.end(), loses) || !search.variant().narrow(clue, left)) continue;
    for (std::size_t place = 0; place < cells.size(); ++place) supported[place] |= left[cells[place]];
  }
  search.draft(technique);
  for (std::size_t place = 0; place < cells.size(); ++place) search.remove(cells[place], ~supported[place]);
  return search.offer([&](const Words& say, Reason& why) {
    why.markPlaces(house, only(digit));
    useClue(search, clue, why);
    why.houses = {house};
    why.text = format(
        "In {}, {} can only go in {}. {}. Wherever the {} goes, the candidates allow that only with {}",
        say.house(house), Words::digit(digit), say.cells(places, "or"), demandOf(search.variant(), clue),
        Words::digit(digit), describeLeft(search.position(), cells, supported));
  });
}

void findClaiming(Search& search, Numbers clues, Technique technique) {
  const Layout& layout = search.layout();
  std::vector<Mask> onClue(layout.houseCount());
  for (const int clue : clues) {
    const std::vector<int>& cells = cellsOfClue(search, clue);
    const bool isClueFresh =
        std::any_of(cells.begin(), cells.end(), [&](int cell) { return search.isCellFresh(cell); });
    for (const int cell : cells) {
      for (const Slot slot : layout.slotsOf(layout.option(cell, 1)).subspan(1))
        onClue[slot.house] |= bitAt(slot.place);
    }
    for (const int house : Numbers(0, layout.houseCount())) {
      const Mask places = std::exchange(onClue[house], 0);
      if (!hasSeveral(places) || places == layout.allDigits() || !(isClueFresh || search.isHouseFresh(house)))
        continue;
      for (const int digit : digitsIn(search.position().missingFrom(house))) {
        if (within(search.position().places(house, digit), places) &&
            offerClaiming(search, clue, house, digit, technique))
          return;
      }
    }
  }
}

/// Looks for a filling of a clue that has each candidate, with peers kept apart. A person gives up on a long
/// search, and so does this: the candidate then stays.
class FillingSearch {
 public:
  FillingSearch(Search& search, int clue)
      : search_(&search), clue_(clue), cells_(&cellsOfClue(search, clue)), supported_(cells_->size()) {}

  /// By the clue's places.
  const std::vector<Digits>& supported() {
    constexpr int kMostTriesEach = 150;
    std::vector<Digits> start;
    start.reserve(cells_->size());
    for (const int cell : *cells_) start.push_back(search_->position().possibleIn(cell));
    for (std::size_t place = 0; place < start.size(); ++place) {
      for (const int digit : digitsIn(start[place])) {
        triesLeft_ = search_->context().stopped() ? 0 : kMostTriesEach;
        if ((supported_[place] & only(digit)) != 0 || mayHold(start, place, digit))
          supported_[place] |= only(digit);
      }
    }
    return supported_;
  }

 private:
  bool mayHold(std::vector<Digits> digits, std::size_t place, int digit) {
    if (triesLeft_-- <= 0) return true;
    digits[place] = only(digit);
    if (!settle(digits)) return false;
    std::size_t fewest = digits.size();
    for (std::size_t each = 0; each < digits.size(); ++each) {
      if (hasSeveral(digits[each]) &&
          (fewest == digits.size() || sizeOf(digits[each]) < sizeOf(digits[fewest])))
        fewest = each;
    }
    if (fewest == digits.size()) {
      for (std::size_t each = 0; each < digits.size(); ++each) supported_[each] |= digits[each];
      return true;
    }
    for (const int next : digitsIn(digits[fewest])) {
      if (mayHold(digits, fewest, next)) return true;
    }
    return false;
  }

  /// Applies the clue, and takes each lone digit from its peers, until nothing changes.
  bool settle(std::vector<Digits>& digits) {
    const std::vector<int>& cells = *cells_;
    const std::span<Digits> left = search_->notes().load({});
    for (std::size_t place = 0; place < cells.size(); ++place) left[cells[place]] = digits[place];
    for (bool changed = true; changed;) {
      if (!search_->notes().narrowOften(clue_, left)) return false;
      changed = false;
      for (const int cell : cells) {
        if (!hasOne(left[cell])) continue;
        for (const int other : cells) {
          if ((left[other] & left[cell]) == 0 || !search_->variant().peersOf(cell).has(other)) continue;
          left[other] &= ~left[cell];
          if (left[other] == 0) return false;
          changed = true;
        }
      }
    }
    for (std::size_t place = 0; place < cells.size(); ++place) digits[place] = left[cells[place]];
    return true;
  }

  Search* search_;
  int clue_;
  const std::vector<int>* cells_;
  std::vector<Digits> supported_;
  int triesLeft_ = 0;
};

}  // namespace

void findDigitByRule(Search& search) {
  scanClues(search, ClueScan::DirectDigit, [&](int clue) {
    const std::vector<int>& cells = cellsOfClue(search, clue);
    const std::span<Digits> left = search.notes().loadPlaced(clue);
    search.variant().narrow(clue, left);
    return std::any_of(cells.begin(), cells.end(), [&](int cell) {
      const Digits digits = left[cell] & search.position().candidates(cell);
      if (!hasOne(digits) || !isEasilyHeldInMind(left[cell], search.layout())) return false;
      Move& move = search.draft(Technique::DirectRule);
      move.placement = search.layout().option(cell, lowestDigit(digits));
      return search.offer(
          [&](const Words&, Reason& why) { explainNarrowing(search, clue, move, true, why); });
    });
  });
}

void findRemovalByRule(Search& search) {
  scanClues(search, ClueScan::DirectRemoval,
            [&](int clue) { return offerNarrowing(search, clue, Technique::DirectRule, true); });
}

void findRuleOnCandidates(Search& search) {
  scanClues(search, ClueScan::Candidates,
            [&](int clue) { return offerNarrowing(search, clue, Technique::Rule, false); });
}

void findRulePointing(Search& search) {
  scanClues(search, ClueScan::Pointing, [&](int clue) {
    for (const int digit : search.layout().digits()) {
      if (offerRulePointing(search, clue, digit)) return true;
    }
    return search.context().stopped();
  });
}

void findCageClaiming(Search& search) {
  findClaiming(search, search.variant().cages(), Technique::CageClaiming);
}
void findRuleClaiming(Search& search) {
  findClaiming(search, search.variant().otherClues(), Technique::RuleClaiming);
}

void findRuleCombination(Search& search) {
  scanClues(search, ClueScan::Combinations, [&](int clue) {
    const std::vector<int>& cells = cellsOfClue(search, clue);
    if (search.variant().clue(clue).group) return false;  // narrowing is exact for these
    FillingSearch fillings(search, clue);
    const std::vector<Digits>& supported = fillings.supported();
    search.draft(Technique::RuleCombination);
    for (std::size_t place = 0; place < cells.size(); ++place) search.remove(cells[place], ~supported[place]);
    return search.offer([&](const Words&, Reason& why) {
      useClue(search, clue, why);
      why.text = format(
          "{}. Try every way to fill these cells, with different digits in those that see each other: "
          "all the ways have {}",
          demandOf(search.variant(), clue), describeLeft(search.position(), cells, supported));
    });
  });
}

}  // namespace unriddle::sudoku::techniques
