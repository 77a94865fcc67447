#include "api/sudoku/outcome.h"

#include <utility>

#include "core/format.h"

namespace unriddle::api::sudoku_ops {

std::vector<std::string> cellNames(sudoku::Shape shape, const std::vector<int>& cells) {
  std::vector<std::string> names;
  names.reserve(cells.size());
  for (const int cell : cells) names.push_back(cellName(shape, cell));
  return names;
}

std::vector<std::string> differencesOf(const sudoku::Outcome& outcome) {
  std::vector<std::string> names;
  if (!outcome.solution || !outcome.other) return names;
  for (int cell = 0; cell < std::ssize(outcome.other->cells); ++cell) {
    if (outcome.solution->cells[cell] != outcome.other->cells[cell])
      names.push_back(cellName(outcome.other->shape, cell));
  }
  return names;
}

std::string withOtherReading(std::string reason, const sudoku::Puzzle& puzzle, sudoku::Symbols symbols,
                             const Context& context) {
  constexpr double kMostSeconds = 1;
  if (symbols == sudoku::Symbols::Hex || symbols == sudoku::Symbols::Letters) {
    formatTo(reason, " (digits are counted from 1 here, which is your {})", spell(1, symbols));
  }
  sudoku::Grid turned = puzzle.givens;
  std::swap(turned.shape.boxRows, turned.shape.boxColumns);
  if (!isClassic(puzzle) || turned.shape == puzzle.givens.shape) return reason;
  const Verdict verdict = solve(turned, {}, context.withDeadline(kMostSeconds)).verdict;
  if (verdict != Verdict::Unique && verdict != Verdict::Multiple) return reason;
  return format("{0}; but with boxes {1} high and {2} wide it has {3}, so try --box {1}x{2}", reason,
                turned.shape.boxRows, turned.shape.boxColumns,
                verdict == Verdict::Unique ? "one solution" : "several solutions");
}

void addOtherReading(sudoku::Outcome& outcome, const sudoku::Puzzle& puzzle, sudoku::Symbols symbols,
                     const Context& context) {
  if (outcome.verdict == Verdict::None)
    outcome.reason = withOtherReading(outcome.reason, puzzle, symbols, context);
}

}  // namespace unriddle::api::sudoku_ops
