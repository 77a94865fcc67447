// What the operations say of an outcome.

#pragma once

#include <string>
#include <vector>

#include "unriddle/sudoku/solve.h"
#include "unriddle/sudoku/symbols.h"

namespace unriddle::api::sudoku_ops {

std::vector<std::string> cellNames(sudoku::Shape shape, const std::vector<int>& cells);
/// The names of the cells in which its two solutions differ; none unless it has two.
std::vector<std::string> differencesOf(const sudoku::Outcome& outcome);

/// The reason why a puzzle has no solution, and what the user should know besides: that it has one with its
/// boxes the other way round, or that the reason spells digits in the usual way.
std::string withOtherReading(std::string reason, const sudoku::Puzzle& puzzle, sudoku::Symbols symbols,
                             const Context& context);

/// If the puzzle has no solution, adds to the reason what `withOtherReading` finds.
void addOtherReading(sudoku::Outcome& outcome, const sudoku::Puzzle& puzzle, sudoku::Symbols symbols,
                     const Context& context);

}  // namespace unriddle::api::sudoku_ops
