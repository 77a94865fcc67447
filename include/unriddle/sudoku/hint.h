// The simplest next step from a player's own board and pencil marks.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "unriddle/core/context.h"
#include "unriddle/sudoku/check.h"
#include "unriddle/sudoku/explain.h"
#include "unriddle/sudoku/grid.h"

namespace unriddle::sudoku {

/// How much a hint gives away.
enum class HintLevel : std::uint8_t { Where = 1, Technique = 2, Step = 3 };

struct Hint {
  /// Its verdict is a timeout also when the time ran out in the search for a step.
  Checked checked;
  /// Nothing if the board holds a mistake or is full, or if the puzzle has not exactly one solution.
  std::optional<Step> step;
  /// Where to look: the houses in which the step is found. None for a variant; see `areas`.
  std::vector<int> houses;
  /// A cell without marks cannot record a removal, so these steps lead on from one to a digit placed.
  std::vector<Step> then;
  /// Where to look, cages and lines included.
  std::vector<StepArea> areas;
};

/// A cell without marks counts as having every candidate that its peers allow.
Hint hint(const Grid& puzzle, const Board& board, const Context& context = {});
Hint hint(const Puzzle& puzzle, const Board& board, const Context& context = {},
          HintStyle style = HintStyle::Explainer);

/// What to tell the player: a mistake if there is one, and otherwise as much as the level allows.
std::string wordsOf(const Hint& hint, Shape shape, HintLevel level);

}  // namespace unriddle::sudoku
