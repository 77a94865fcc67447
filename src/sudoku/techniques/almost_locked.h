// Almost locked sets (ALS): k cells of a house with k + 1 digits between them. Take any one digit away, and
// they must use all the rest.

#pragma once

#include "sudoku/techniques/search.h"

namespace unriddle::sudoku::techniques {

struct AlmostLockedSet {
  /// Of no account for a single cell.
  int house;
  CellSet cells;
  Digits digits;
};

/// Words the draft of a big wing or an ALS-XZ. `restricted` is the one or two digits whose places in the
/// two sets all see each other, so that only one set can have each.
void explainLinkedSets(Search& search, const AlmostLockedSet& one, const AlmostLockedSet& other,
                       Digits restricted, Reason& why);

}  // namespace unriddle::sudoku::techniques
