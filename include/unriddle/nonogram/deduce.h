// Reasoning without search, as a person does it on paper. It strikes out only candidates that are in no
// solution, and it goes as far as its rules allow, so the result does not depend on the order of its steps.

#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "unriddle/core/context.h"
#include "unriddle/nonogram/board.h"
#include "unriddle/nonogram/puzzle.h"

namespace unriddle::nonogram {

/// What it takes to settle a puzzle, from the least to the most.
enum class Logic : std::uint8_t {
  Line,    ///< One line at a time.
  Probe,   ///< Also: try each colour of one cell, drop those that fail, and keep what the rest agree on.
  Search,  ///< Assumptions within assumptions.
};

/// `line`, `probe` or `search`.
std::string_view nameOf(Logic logic);

/// Keeps, in each cell of one line, the colours that some placement of the clue gives it. False, with the
/// cells as they were, if no placement fits.
bool solveLine(const Clue& clue, std::span<Candidates> cells);

enum class Standing : std::uint8_t {
  Solved,         ///< Every cell is decided and every clue is met.
  Stuck,          ///< Cells are left open, and this logic decides no more.
  Contradiction,  ///< The board has no solution. What is left on it means nothing.
  Timeout,        ///< The context ran out. What was struck out so far is sound.
};

/// Takes the board, which has the puzzle's size, as far as `Logic::Line` or `Logic::Probe` can go.
Standing deduce(const Puzzle& puzzle, Board& board, Logic logic, const Context& context);

}  // namespace unriddle::nonogram
