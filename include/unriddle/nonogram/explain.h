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

/// A row or a column, from 0.
struct LineIndex {
  bool isRow = true;
  int index = 0;

  bool operator==(const LineIndex&) const = default;
};

/// A block of a line's clue, and how far the step takes it to reach.
struct BlockInLine {
  int index = 0;  ///< in the clue, from 0
  Block block;
  Cell first;
  Cell last;
};

/// One finding within a trial. It follows from the step's support and the links before it in its branch.
struct Link {
  int branch = 0;                 ///< Each colour that is tried has its own.
  std::optional<LineIndex> line;  ///< none for the supposition that opens a branch
  std::vector<CellColour> place;
  std::vector<CellColour> eliminate;
  bool broken = false;  ///< The line cannot fit its clue.
};

struct Step {
  Technique technique = Technique::Overlap;
  std::string where;  ///< "row 4", "column 7", or the cell that is tried
  std::string text;
  std::vector<CellColour> place;
  std::vector<CellColour> eliminate;  ///< from cells that stay open, which happens only in colour

  std::optional<LineIndex> line = {};    ///< for a step within one line
  std::vector<BlockInLine> blocks = {};  ///< of that line: the one that the step is about, or those it may be
  std::vector<Link> chain = {};          ///< for a trial
  /// The known cells that the step rests on, and the colours that must be known to be out. With the clues,
  /// they alone justify it. `explain` gives them only on request, as finding them takes longer than the
  /// steps.
  std::vector<CellColour> support = {};
  std::vector<CellColour> ruledOut = {};
};

struct ExplainOptions {
  std::optional<Board> given = {};                                  ///< cells that are part of the puzzle
  std::optional<Board> board = {};                                  ///< the player's; without it, the start
  std::uint64_t limit = std::numeric_limits<std::uint64_t>::max();  ///< the most steps
  bool withSupport = false;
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
  /// Of a hint in colour: the earlier steps, which only rule colours out, that its step rests on.
  std::vector<Step> groundwork = {};
  /// Where the solutions part and no step is left: a colour for an open cell that leads on to one of them.
  std::optional<CellColour> choice = {};
  std::string choiceText = {};
};

/// Makes the step's changes on a board.
void carryOut(const Step& step, Board& board);

Explanation explain(const Puzzle& puzzle, const ExplainOptions& options = {}, const Context& context = {});

/// As `explain`, with one step at most: the first that decides a cell. A player's board cannot record that a
/// colour is ruled out, so the text tells of any such finding that the step rests on. A mistake on the board
/// leaves the verdict `Found`, since it is about the puzzle.
Explanation hint(const Puzzle& puzzle, const ExplainOptions& options = {}, const Context& context = {});

enum class HintLevel : std::uint8_t { Where = 1, Technique = 2, Step = 3 };

/// What to tell the player: a mistake if there is one, and otherwise as much as the level allows.
std::string wordsOf(const Explanation& hint, HintLevel level);
std::string wordsOfStep(const Step& step, HintLevel level);

}  // namespace unriddle::nonogram
