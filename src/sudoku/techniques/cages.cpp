// Killer cages. A cage holds one of the sets of different digits that make its sum (a combination). Its cells
// lose what no set gives them, and a digit that all its sets have leaves the cells that see all its places.
// Cages that share a house also limit each other: as killer pairs, and by conflicting combinations.

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/text.h"
#include "sudoku/techniques/clue_words.h"
#include "sudoku/techniques/families.h"

namespace unriddle::sudoku::techniques {
namespace {

/// A cage as the position has it.
class OpenCage {
 public:
  OpenCage(Search& search, int index)
      : search_(&search), index_(index), group_(&search.variant().cage(index)) {
    for (const int cell : group_->cells) {
      const int digit = search.position().digitAt(cell);
      placed_ |= digit != 0 ? only(digit) : 0;
    }
  }

  std::string name() const { return search_->variant().areaOfClue(index_, StepRole::Rule).name; }
  const std::vector<int>& cells() const { return group_->cells; }
  Digits placed() const { return placed_; }
  int emptyCount() const { return static_cast<int>(cells().size()) - sizeOf(placed_); }
  const CageFit& fit() const { return search_->notes().fitOf(index_); }

  /// The digits that the sum alone allows the empty cells.
  Digits allowedBySum() const {
    Digits allowed = 0;
    for (const Digits set : group_->sets) allowed |= within(placed_, set) ? set : 0;
    return allowed & ~placed_;
  }
  std::vector<int> placesFor(Digits digits) const { return search_->position().placesAmong(cells(), digits); }

  /// "the cage at r1c1 needs 4 from r1c1 and r1c2". Uses the cage and all its candidates.
  std::string introduce(const Words& say, Reason& why) const {
    useClue(*search_, index_, why);
    int rest = group_->sum;
    for (const int digit : digitsIn(placed_)) rest -= digit;
    const std::string cellNames = say.cells(placesFor(kAnyDigit));
    if (placed_ == 0) return format("{} needs {} from {}", name(), rest, cellNames);
    return format("{} adds up to {}, and with {} placed it needs {} more from {}", name(), group_->sum,
                  Words::digits(placed_), rest, cellNames);
  }

  /// "1+3".
  std::string nameOfSet(Digits set) const {
    std::vector<std::string> terms;
    for (const int digit : digitsIn(set & ~placed_)) terms.push_back(std::to_string(digit));
    return join(terms, "+");
  }
  /// "1+4 or 2+3", of those of the sets that have the placed digits.
  std::string nameOfSets(const std::vector<Digits>& sets) const {
    constexpr std::size_t kMostListed = 8;
    std::vector<std::string> names;
    Digits used = 0;
    for (const Digits set : sets) {
      if (!within(placed_, set)) continue;
      names.push_back(nameOfSet(set));
      used |= set & ~placed_;
    }
    if (names.size() <= kMostListed) return listed(names, "or");
    return format("one of {} sets of the digits {}", names.size(), Words::digits(used));
  }
  std::string introduceWithSums(const Words& say, Reason& why) const {
    return asSentence(format("{}, which can only be {}", introduce(say, why), nameOfSets(group_->sets)));
  }
  std::string introduceWithFit(const Words& say, Reason& why) const {
    return asSentence(
        format("{}, and their candidates allow only {}", introduce(say, why), nameOfSets(fit().sets)));
  }

  /// Drafts the removal of what the fit does not support.
  void removeUnsupported(const CageFit& left) const {
    for (std::size_t place = 0; place < cells().size(); ++place)
      search_->remove(cells()[place], ~left.supported[place]);
  }
  std::string describeSupport(const CageFit& left) const {
    return describeLeft(search_->position(), cells(), left.supported);
  }

 private:
  Search* search_;
  int index_;
  const rules::DigitSetGroup* group_;
  Digits placed_ = 0;
};

template <class Offer>
void scanCages(Search& search, ClueScan way, const Offer& offer) {
  search.notes().scan(way, search.variant().cages(), [&](int index) {
    const OpenCage cage(search, index);
    return cage.emptyCount() > 0 && offer(cage);
  });
}

bool offerFit(Search& search, const OpenCage& cage, Rating rating) {
  const CageFit& fit = cage.fit();
  search.draft(Technique::CageCombination, rating);
  cage.removeUnsupported(fit);
  return search.offer([&](const Words& say, Reason& why) {
    why.text = format("{}, with {}", cage.introduceWithFit(say, why), cage.describeSupport(fit));
  });
}

/// Some cells of a house that hold at least one of a pair of digits: a cage's, or a cell of two candidates.
struct PairHolder {
  std::optional<int> cage;
  Mask places;
};

std::vector<int> cagesIn(const Search& search, int house) {
  std::vector<int> cages;
  for (const int cage : search.variant().cages()) {
    const auto isOpenInside = [&](int cell) {
      return search.position().digitAt(cell) == 0 &&
             search.layout().placeOf(cell, house) < search.layout().size();
    };
    const std::vector<int>& cells = search.variant().clue(cage).cells;
    if (std::count_if(cells.begin(), cells.end(), isOpenInside) > 1) cages.push_back(cage);
  }
  return cages;
}

void listPairHolders(Search& search, int house, std::span<const int> cages, Digits pair,
                     std::vector<PairHolder>& holders) {
  const Layout& layout = search.layout();
  holders.clear();
  for (const int index : cages) {
    const OpenCage cage(search, index);
    const std::vector<Digits>& sets = cage.fit().sets;
    if (std::any_of(sets.begin(), sets.end(), [&](Digits set) { return (set & pair & ~cage.placed()) == 0; }))
      continue;
    Mask places = 0;
    for (const int cell : cage.placesFor(pair)) places |= bitAt(layout.placeOf(cell, house));
    if (within(places, layout.allDigits())) holders.push_back({index, places});
  }
  for (int place = 0; place < layout.size() && !holders.empty(); ++place) {
    if (search.position().candidates(layout.cellAt(house, place)) == pair)
      holders.push_back({std::nullopt, bitAt(place)});
  }
}

bool offerKillerPair(Search& search, int house, Digits pair, const PairHolder& one, const PairHolder& other) {
  const Layout& layout = search.layout();
  search.draft(Technique::KillerPair);
  for (const int place : Members(layout.allDigits() & ~one.places & ~other.places))
    search.remove(layout.cellAt(house, place), pair);
  return search.offer([&](const Words& say, Reason& why) {
    for (const PairHolder& holder : {one, other}) {
      const std::vector<int> cells = layout.cellsAt(house, holder.places);
      if (holder.cage) {
        formatTo(why.text, "{}: it always has {}, in {}. ",
                 OpenCage(search, *holder.cage).introduceWithFit(say, why), Words::digits(pair, "or"),
                 say.cells(cells, "or"));
      } else {
        why.markAll(cells, pair, StepRole::Base);
        formatTo(why.text, "{} is {}. ", say.cells(cells), Words::digits(pair, "or"));
      }
    }
    why.useHouse(house, StepRole::Cover);
    why.houses = {house};
    formatTo(why.text, "Between them they use up {} in {}", Words::digits(pair), say.house(house));
  });
}

bool findKillerPairIn(Search& search, int house) {
  const std::vector<int> cages = cagesIn(search, house);
  const Digits missing = search.position().missingFrom(house);
  std::vector<PairHolder> holders;
  for (const int high : Members(cages.empty() ? 0 : missing)) {
    for (const int low : Members(missing & (bitAt(high) - 1))) {
      const Digits pair = bitAt(low) | bitAt(high);
      listPairHolders(search, house, cages, pair, holders);
      for (std::size_t second = 1; second < holders.size(); ++second) {
        const bool apart = (holders.front().places & holders[second].places) == 0;
        if (apart && offerKillerPair(search, house, pair, holders.front(), holders[second])) return true;
      }
    }
  }
  return false;
}

/// Finds the sets of one cage that would leave a cell or a cage in its sight with no way out.
class ConflictFinder {
 public:
  ConflictFinder(Search& search, const OpenCage& cage)
      : search_(&search), cage_(&cage), blocked_(search.layout().cellCount()) {
    for (const int digit : digitsIn(search.layout().allDigits() & ~cage.placed())) {
      const std::vector<int> places = cage.placesFor(only(digit));
      if (places.empty()) continue;
      search.variant().commonPeersOf(places).forEach([&](int cell) { blocked_[cell] |= only(digit); });
    }
    for (const int cell : search.layout().cells()) blocked_[cell] &= search.position().candidates(cell);
    for (const int cell : cage.cells()) blocked_[cell] = 0;
  }

  bool offer() {
    std::vector<Digits> kept;
    std::vector<Conflict> conflicts;
    for (const Digits set : cage_->fit().sets) {
      const std::optional<Conflict> conflict = conflictOf(set);
      conflict ? conflicts.push_back(*conflict) : kept.push_back(set);
    }
    if (conflicts.empty()) return false;
    CageFit left;
    fitSets(cage_->cells(), kept, search_->notes().load(cage_->cells()), left);
    search_->draft(Technique::CageConflict);
    cage_->removeUnsupported(left);
    return search_->offer([&](const Words& say, Reason& why) {
      why.text = cage_->introduceWithFit(say, why);
      for (const Conflict& conflict : conflicts) explain(conflict, say, why);
      formatTo(why.text, ". That leaves {}, with {}", cage_->nameOfSets(left.sets),
               cage_->describeSupport(left));
    });
  }

 private:
  struct Conflict {
    Digits set;
    std::optional<int> cage;
    int cell = 0;
  };

  std::optional<Conflict> conflictOf(Digits set) const {
    for (const int cell : search_->layout().cells()) {
      const Digits taken = blocked_[cell] & set;
      if (taken != 0 && taken == search_->position().candidates(cell))
        return Conflict{set, std::nullopt, cell};
    }
    for (const int other : search_->variant().cages()) {
      const std::vector<int>& cells = search_->variant().clue(other).cells;
      if (std::none_of(cells.begin(), cells.end(), [&](int cell) { return (blocked_[cell] & set) != 0; }))
        continue;
      const std::span<Digits> candidates = search_->notes().load(cells);
      for (const int cell : cells) candidates[cell] &= ~(blocked_[cell] & set);
      if (!search_->variant().narrow(other, candidates)) return Conflict{set, other};
    }
    return std::nullopt;
  }

  void explain(const Conflict& conflict, const Words& say, Reason& why) const {
    if (conflict.cage) {
      const OpenCage other(*search_, *conflict.cage);
      other.introduce(say, why);
      formatTo(why.text, ". {} would leave too little for {}, which needs {}", cage_->nameOfSet(conflict.set),
               other.name(), other.nameOfSets(other.fit().sets));
    } else {
      why.mark(conflict.cell, kAnyDigit, StepRole::Excluder);
      formatTo(why.text, ". {} would take all of {} from {}", cage_->nameOfSet(conflict.set),
               Words::digits(search_->position().candidates(conflict.cell)), say.cell(conflict.cell));
    }
  }

  Search* search_;
  const OpenCage* cage_;
  /// For each cell, the candidates that it loses if the cage holds them.
  std::vector<Digits> blocked_;
};

}  // namespace

void findLastInCage(Search& search) {
  scanCages(search, ClueScan::LastCell, [&](const OpenCage& cage) {
    if (cage.emptyCount() != 1) return false;
    search.draft(Technique::LastInCage).placement =
        search.layout().option(cage.placesFor(kAnyDigit).front(), lowestDigit(cage.allowedBySum()));
    return search.offer(
        [&](const Words& say, Reason& why) { why.text = asSentence(cage.introduce(say, why)); });
  });
}

void findDigitByCageSum(Search& search) {
  scanCages(search, ClueScan::DirectDigit, [&](const OpenCage& cage) {
    const Digits allowed = cage.allowedBySum();
    if (!isEasilyHeldInMind(allowed, search.layout())) return false;
    return std::any_of(cage.cells().begin(), cage.cells().end(), [&](int cell) {
      const Digits left = allowed & search.position().candidates(cell);
      if (!hasOne(left)) return false;
      search.draft(Technique::CageCombination).placement = search.layout().option(cell, lowestDigit(left));
      return search.offer([&](const Words& say, Reason& why) {
        why.text = format("{}. Of those digits, {} can only take {}", cage.introduceWithSums(say, why),
                          say.cell(cell), Words::digits(left));
      });
    });
  });
}

void findRemovalByCageSum(Search& search) {
  scanCages(search, ClueScan::DirectRemoval, [&](const OpenCage& cage) {
    const Digits allowed = cage.allowedBySum();
    search.draft(Technique::CageCombination);
    for (const int cell : cage.cells()) search.remove(cell, ~allowed);
    return search.offer([&](const Words& say, Reason& why) {
      why.text = cage.introduceWithSums(say, why);
    }) || (cage.emptyCount() == 2 && offerFit(search, cage, lowestRatingOf(Technique::CageCombination)));
  });
}

void findCageFit(Search& search, int rating) {
  const bool fewCells = rating == kFitOfThreeCells;
  scanCages(search, fewCells ? ClueScan::FewCandidates : ClueScan::Candidates, [&](const OpenCage& cage) {
    return (cage.emptyCount() <= 3) == fewCells && offerFit(search, cage, rating);
  });
}

void findCagePointing(Search& search) {
  scanCages(search, ClueScan::Pointing, [&](const OpenCage& cage) {
    Digits needed = search.layout().allDigits() & ~cage.placed();
    for (const Digits set : cage.fit().sets) needed &= set;
    for (const int digit : digitsIn(needed)) {
      const std::vector<int> places = cage.placesFor(only(digit));
      const Move& move = search.draft(Technique::CagePointing);
      search.removeFromAll(search.variant().commonPeersOf(places), only(digit));
      const bool done = search.offer([&](const Words& say, Reason& why) {
        const std::vector<int> victims = victimsOf(move, search.layout());
        why.text = format("{}. It cannot do without {}: {}", cage.introduceWithFit(say, why),
                          Words::digit(digit), say.heldInSightOf(digit, places, victims));
        for (const int victim : victims) why.weakLink({places, digit}, endAt(victim, digit));
      });
      if (done) return true;
    }
    return false;
  });
}

void findKillerPair(Search& search) {
  for (const int house : search.layout().housesInScanOrder()) {
    if (findKillerPairIn(search, house)) return;
  }
}

void findCageConflict(Search& search) {
  for (const int index : search.variant().cages()) {
    const OpenCage cage(search, index);
    if (search.context().stopped() || (cage.fit().sets.size() > 1 && ConflictFinder(search, cage).offer()))
      return;
  }
}

}  // namespace unriddle::sudoku::techniques
