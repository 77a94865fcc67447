// The picture of a Sudoku lesson: a step of one of the book's own puzzles, with all else left out.
#pragma once

#include <optional>

#include "book/layout/page_format.h"
#include "unriddle/core/context.h"
#include "unriddle/sudoku/explain.h"

namespace unriddle::book {

struct ShownStep {
  int number = 0;  ///< of the puzzle
  sudoku::Rules rules;
  sudoku::Board board;  ///< with only the pencil marks that the step needs
  sudoku::Step step;
  bool lacksClues = false;  ///< the cages, lines and signs are left out of `rules`, as the step uses none
};

/// Whether it goes straight to placing a digit, which hides what its lesson is about.
bool isDirect(sudoku::Technique technique);

/// The plainest use of the technique in this puzzle; nothing if it has none, or the context ran out.
std::optional<ShownStep> stepToShow(sudoku::Technique technique, const SolvedSudoku& solved,
                                    const Context& context);

/// At most `side` across, and nothing if its smallest digits would be too small then.
std::optional<scene::Scene> drawStep(const ShownStep& shown, const PageFormat& page, double side);

}  // namespace unriddle::book
