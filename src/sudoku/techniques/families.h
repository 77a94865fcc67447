// The techniques, a file for each family. Each offers the search its best move, or nothing. None knows
// the solution.

#pragma once

#include "sudoku/techniques/search.h"

namespace unriddle::sudoku::techniques {

// The ratings of the techniques that have several entries. Their finders take one, and look for just that.
constexpr Rating kFitOfThreeCells = 24;
constexpr Rating kFitOfManyCells = 28;
constexpr Rating k45OneCellOfHouse = 15;
constexpr Rating k45OneCell = 20;
constexpr Rating k45TwoCells = 28;
constexpr Rating k45FewCells = 34;
constexpr Rating k45Difference = 42;
constexpr Rating k45ManyCells = 50;
constexpr Rating kFewLeftovers = 32;
constexpr Rating kManyLeftovers = 38;

/// Whether a clue leaves a cell so few digits that a player needs no pencil marks to go through them.
inline bool isEasilyHeldInMind(Digits digits, const Layout& layout) {
  return 3 * sizeOf(digits) <= 2 * layout.size();
}

// singles.cpp
void findHiddenSingle(Search& search);
void findNakedSingle(Search& search);

// locked.cpp
void findDirectLockedCandidates(Search& search);
void findLockedCandidates(Search& search);
void findCommonPeers(Search& search);

// subsets.cpp: of 2 to 4 members; direct ones of 2 or 3
void findDirectHiddenSet(Search& search, int size);
void findNakedSet(Search& search, int size);
void findHiddenSet(Search& search, int size);

// fish.cpp: of 2 to 4 lines
void findFish(Search& search, int size);

// finned_fish.cpp: likewise
void findFinnedFish(Search& search, int size);
void findSashimiFish(Search& search, int size);

// strong_links.cpp: 2 or 3 of them
void findStrongLinks(Search& search, int count);
void findUngroupedStrongLinks(Search& search);
void findEmptyRectangle(Search& search);

// colouring.cpp
void findSimpleColouring(Search& search);

// wings.cpp: a pivot of 2 or 3 candidates; a big wing of 4 or 5 digits
void findWing(Search& search, int pivotSize);
void findBigWing(Search& search, int digitCount);
void findWWing(Search& search);

// almost_locked.cpp
void findAlsXz(Search& search);

// unique_loops.cpp
void findUniqueLoop(Search& search);

// grave.cpp
void findBivalueGrave(Search& search);

// aligned.cpp
void findAlignedPair(Search& search);
void findAlignedTriple(Search& search);

// chains.cpp
void findChain(Search& search);

// forcing.cpp
void findNishio(Search& search);
void findForcingChain(Search& search);
void findDynamicChain(Search& search);
void findDynamicChainPlus(Search& search);
void findRuleChain(Search& search);

// cages.cpp
void findLastInCage(Search& search);
void findDigitByCageSum(Search& search);
void findRemovalByCageSum(Search& search);
void findCageFit(Search& search, int rating);
void findCagePointing(Search& search);
void findKillerPair(Search& search);
void findCageConflict(Search& search);

// rule_of_45.cpp
void findRuleOf45(Search& search, int rating);

// leftovers.cpp
void findLeftovers(Search& search, int rating);

// clues.cpp
void findDigitByRule(Search& search);
void findRemovalByRule(Search& search);
void findRuleOnCandidates(Search& search);
void findRulePointing(Search& search);
void findCageClaiming(Search& search);
void findRuleClaiming(Search& search);
void findRuleCombination(Search& search);

}  // namespace unriddle::sudoku::techniques
