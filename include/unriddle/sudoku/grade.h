// How hard a puzzle is: the rating of the hardest step, when every step is the simplest at hand.

#pragma once

#include <optional>
#include <vector>

#include "unriddle/core/band.h"
#include "unriddle/core/context.h"
#include "unriddle/sudoku/grid.h"
#include "unriddle/sudoku/rules.h"
#include "unriddle/sudoku/solve.h"
#include "unriddle/sudoku/technique.h"

namespace unriddle::sudoku {

struct TechniqueUse {
  Technique technique = Technique::FullHouse;
  int steps = 0;

  bool operator==(const TechniqueUse&) const = default;
};

struct Grade {
  /// Of the hardest step; 0 for a grid that is full already.
  Rating rating = 0;
  /// The puzzle outlasted the techniques or the time, so the true rating may be higher.
  bool atLeast = false;
  /// Of the hardest step up to the first digit placed, and of the very first step.
  Rating firstPlacement = 0;
  Rating firstStep = 0;
  /// Simplest first.
  std::vector<TechniqueUse> techniques;

  /// Nothing while an "at least" leaves it open.
  [[nodiscard]] std::optional<Band> band() const;

  bool operator==(const Grade&) const = default;
};

struct Graded {
  /// The verdict is a timeout also when the time ran out after the solution was proved unique.
  Outcome outcome;
  /// Only for a puzzle with exactly one solution.
  std::optional<Grade> grade;
};

Graded grade(const Grid& puzzle, const Context& context = {});
Graded grade(const Puzzle& puzzle, const Context& context = {});

}  // namespace unriddle::sudoku
