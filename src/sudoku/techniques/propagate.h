// Unit propagation: following one assumption as far as it goes, for the forcing chains. True nodes are always
// followed before the next false one, and the first contradiction ends the trail.

#pragma once

#include <vector>

#include "sudoku/techniques/trail.h"

namespace unriddle::sudoku::techniques {

struct Propagation {
  /// Whether to look beyond the assumption's own digit.
  bool allDigits = true;
  /// Whether false nodes are struck from a working grid, so that new partners appear.
  bool dynamic = true;
  /// Whether locked candidates, pairs and X-wings in the working grid go on where singles run dry.
  bool patterns = false;
  /// How many times a variant's clues may go on where singles run dry.
  int clueRounds = 0;
};

class Propagator {
 public:
  Propagator(Search& search, Propagation rules);

  /// Fills the trail. True if its last claim is the opposite of an earlier one.
  bool contradicts(Claim assumption, Trail& trail);

 private:
  bool followSingles(Trail& trail, int first);
  bool followTrueNode(Trail& trail, int index) const;
  bool followFalseNode(Trail& trail, int index);
  bool followClues(Trail& trail);
  bool applyClue(Trail& trail, int clue);
  std::vector<int> causesIn(const Trail& trail, int clue, int exceptCell) const;
  bool followPatterns(Trail& trail);
  bool addRemovals(Trail& trail, const Move& move) const;

  Search* search_;
  const Layout* layout_;
  const Links* links_;
  Propagation rules_;
  std::vector<Mask> working_;
  /// For each cell, the clues that it is in.
  std::vector<std::vector<int>> cluesAt_;
  /// How many of the trail's claims the clues have been told.
  int toldToClues_ = 0;
};

}  // namespace unriddle::sudoku::techniques
