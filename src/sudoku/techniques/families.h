// The techniques, a file for each family. Each offers the search its best move, or nothing. None knows
// the solution.

#pragma once

#include "sudoku/techniques/search.h"

namespace unriddle::sudoku::techniques {

// singles.cpp
void findHiddenSingle(Search& search);
void findNakedSingle(Search& search);

// locked.cpp
void findDirectLockedCandidates(Search& search);
void findLockedCandidates(Search& search);

// subsets.cpp: of 2 to 4 members; direct ones of 2 or 3
void findDirectHiddenSet(Search& search, int size);
void findNakedSet(Search& search, int size);
void findHiddenSet(Search& search, int size);

// fish.cpp: of 2 to 4 lines
void findFish(Search& search, int size);

// strong_links.cpp: 2 or 3 of them
void findStrongLinks(Search& search, int count);

// wings.cpp: a pivot of 2 or 3 candidates; a big wing of 4 or 5 digits
void findWing(Search& search, int pivotSize);
void findBigWing(Search& search, int digitCount);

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

}  // namespace unriddle::sudoku::techniques
