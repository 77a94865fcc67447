// A puzzle solved the way a person would, the easiest step first, with a reason for each in words.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "unriddle/core/cell.h"
#include "unriddle/core/context.h"
#include "unriddle/nonogram/check.h"
#include "unriddle/nonogram/technique.h"

namespace unriddle::nonogram {

struct CellColour {
  Cell cell;
  Colour colour = kBlank;
};

struct Step {
  Technique technique = Technique::Overlap;
  std::string where;  ///< "row 4", "column 7", or the cell that is tried
  std::string text;
  std::vector<CellColour> place;
  std::vector<CellColour> eliminate;  ///< from cells that stay open, which happens only in colour
};

struct ExplainOptions {
  std::optional<Board> given = {};                                  ///< cells that are part of the puzzle
  std::optional<Board> board = {};                                  ///< the player's; without it, the start
  std::uint64_t limit = std::numeric_limits<std::uint64_t>::max();  ///< the most steps
};

struct Explanation {
  /// `Unique`, `Multiple` or `None`, for the puzzle from this board on; or `Timeout`. `Found` if the steps
  /// were cut short before that question arose.
  Verdict verdict = Verdict::Timeout;
  Checked checked;  ///< A board with a mistake gets no steps.
  std::vector<Step> steps;
  /// Whether the steps go as far as reasoning can: to the picture, or to where its solutions part.
  bool complete = false;
  Board board;  ///< after the steps
};

Explanation explain(const Puzzle& puzzle, const ExplainOptions& options = {}, const Context& context = {});

/// As `explain`, with one step at most: the first that decides a cell. A player's board cannot record that a
/// colour is ruled out, so the text tells of any such finding that the step rests on.
Explanation hint(const Puzzle& puzzle, const ExplainOptions& options = {}, const Context& context = {});

enum class HintLevel : std::uint8_t { Where = 1, Technique = 2, Step = 3 };

/// What to tell the player: a mistake if there is one, and otherwise as much as the level allows.
std::string wordsOf(const Explanation& hint, HintLevel level);

}  // namespace unriddle::nonogram
