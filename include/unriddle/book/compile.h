// From a recipe to a book's contents. Whether a puzzle was generated or is the user's own, it passes the same
// gate: it is solved afresh, proved unique and fair, graded, and compared with every other.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "unriddle/book/book.h"
#include "unriddle/book/recipe.h"
#include "unriddle/core/context.h"

namespace unriddle::book {

/// A puzzle as a manifest records it: a Sudoku's line or word, a nonogram's .non text, or a ladder's two
/// ends.
struct Recorded {
  Kind kind = Kind::Sudoku;
  std::string puzzle;
  std::string solution;
  std::optional<sudoku::Shape> shape = {};  ///< of a Sudoku whose line does not tell it
};

Recorded recordOf(const Solved& solved);
/// Without a solution.
Recorded recordOfSudoku(const sudoku::Puzzle& puzzle);
/// The way back. Nothing if the context ran out. Throws InputError for a damaged record.
std::optional<Solved> solvedOf(const Recorded& recorded, const Context& context = {});

struct Compiled {
  Book book;
  std::vector<std::string> warnings;  ///< which of the user's puzzles were changed or left out, and why
};

/// The recipe's seed fixes the result. No puzzle is one of `exclude`, or a disguised copy of one. Nothing if
/// the context ran out. Throws InputError for a puzzle of the user's that is unreadable, not unique or not
/// fair.
std::optional<Compiled> compile(const Recipe& recipe, const std::vector<Recorded>& exclude = {},
                                const Context& context = {});

}  // namespace unriddle::book
