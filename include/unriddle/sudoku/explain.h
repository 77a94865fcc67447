// A puzzle solved the way a person would, with a reason for every step.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "unriddle/core/context.h"
#include "unriddle/sudoku/grade.h"
#include "unriddle/sudoku/grid.h"
#include "unriddle/sudoku/solve.h"
#include "unriddle/sudoku/technique.h"

namespace unriddle::sudoku {

struct Candidate {
  int cell = 0;
  int digit = 0;

  auto operator<=>(const Candidate&) const = default;
};

struct Step {
  Technique technique = Technique::FullHouse;
  Rating rating = 0;
  /// The reason and the conclusion, in a player's words.
  std::string text;
  /// A digit placed also leaves its peers' candidates; `eliminate` does not list those.
  std::vector<Candidate> place;
  std::vector<Candidate> eliminate;
  /// The cells that justify the step, in reading order.
  std::vector<int> cells;
  /// The houses that the step is about, numbered as in `Houses`. Chains and wings have none.
  std::vector<int> houses;
};

struct Explanation {
  /// The verdict is a timeout also when the time ran out after the solution was proved unique.
  Outcome outcome;
  /// Only for a puzzle with exactly one solution.
  std::optional<Grade> grade;
  /// They fill the grid, unless the time ran out.
  std::vector<Step> steps;
};

Explanation explain(const Grid& puzzle, const Context& context = {});

/// The board as the steps see it: with the puzzle's givens, and with marks in every empty cell. They are
/// the digits that its peers allow, less those that the player has struck. The sizes must agree.
Board markedUp(const Grid& puzzle, const Board& board);

/// Carries out a step on a board that is marked up.
void carryOut(const Step& step, Board& board);

}  // namespace unriddle::sudoku
