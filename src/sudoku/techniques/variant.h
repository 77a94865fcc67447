// A variant's rules, as a player meets them. A *clue* is one thing to reason about: a cage, a line, a dot, a
// number outside the grid, or one pair of neighbours under a rule for the whole grid.

#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "sudoku/model/model.h"
#include "sudoku/techniques/bits.h"
#include "unriddle/sudoku/explain.h"

namespace unriddle::sudoku::techniques {

/// Cells of a variant of any size.
using WideSet = rules::CellSet;

struct Clue {
  rules::Origin origin = 0;
  /// Each once.
  std::vector<int> cells;
  /// If the clue is just that part of the model, its index there.
  std::optional<int> pair;
  std::optional<int> group;
};

/// What is left of a cage: the ways to fill it from the candidates.
struct CageFit {
  /// With the digits placed already.
  std::vector<Digits> sets;
  /// For each cell, the digits that it has in some filling.
  std::array<Digits, kMaxVariantSize> supported{};
};

class Variant {
 public:
  explicit Variant(const Puzzle& puzzle);

  /// Its givens are of no account.
  const Puzzle& puzzle() const { return puzzle_; }
  const rules::Model& model() const { return model_; }
  const Constraint& constraintAt(rules::Origin origin) const { return puzzle_.rules.constraints[origin]; }
  bool isJigsaw() const { return !puzzle_.rules.regions.empty(); }

  /// What pencil marks that bind allow. Every other rule has to be applied by a step.
  Digits allowedIn(int cell) const { return allowed_[cell]; }
  const WideSet& peersOf(int cell) const { return model_.peers[cell]; }
  WideSet commonPeersOf(std::span<const int> cells) const;

  /// Killer cages, with a sum and no repeats, come first.
  int clueCount() const { return static_cast<int>(clues_.size()); }
  const Clue& clue(int index) const { return clues_[index]; }
  Numbers cages() const { return {0, cageCount_}; }
  Numbers otherClues() const { return {cageCount_, clueCount()}; }
  const rules::DigitSetGroup& cage(int index) const { return model_.groups[*clues_[index].group]; }
  /// The clues that give the sum of their cells: killer cages, and cages whose digits may repeat.
  const std::vector<int>& summedClues() const { return summedClues_; }
  int sumOf(int clue) const;

  /// Narrows the candidates of the clue's cells, in a list for the whole grid. False if it cannot hold.
  bool narrow(int clue, std::span<Digits> candidates) const;

  StepArea areaOfClue(int clue, StepRole role) const;
  /// The cage or rule that makes two cells differ.
  std::optional<StepArea> areaBetween(int one, int other) const;

 private:
  void addClues();
  StepArea areaOfRule(rules::Origin origin, std::vector<int> cells, StepRole role) const;

  Puzzle puzzle_;
  rules::Model model_;
  std::vector<Digits> allowed_;
  std::vector<Clue> clues_;
  std::vector<int> summedClues_;
  int cageCount_ = 0;
};

/// Tries each of the sets on the cells, whose candidates are in a list for the whole grid.
void fitSets(std::span<const int> cells, std::span<const Digits> sets, std::span<const Digits> candidates,
             CageFit& fit);

}  // namespace unriddle::sudoku::techniques
