// Solving and counting, for one puzzle of any size. For many 9x9 puzzles, batch.h is much faster.

#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "unriddle/core/context.h"
#include "unriddle/core/count.h"
#include "unriddle/core/verdict.h"
#include "unriddle/sudoku/grid.h"
#include "unriddle/sudoku/rules.h"

namespace unriddle::sudoku {

enum class Strategy : std::uint8_t {
  Fast,    ///< The tuned solvers.
  Fewest,  ///< Plain backtracking on the cell with the fewest choices.
  First,   ///< Plain backtracking on the first open cell.
};

struct SolveOptions {
  Strategy strategy = Strategy::Fast;
};

struct Outcome {
  /// Unique, multiple, none or timeout.
  Verdict verdict = Verdict::None;
  std::optional<Grid> solution;
  /// A second solution, if there are several.
  std::optional<Grid> other;
  /// Why there is no solution, such as "5 is given twice in row 3".
  std::string reason;
  /// Guesses: digits tried in a cell that had a choice.
  std::uint64_t nodes = 0;
};

/// Solves the puzzle, and proves whether that solution is the only one.
Outcome solve(const Grid& puzzle, const SolveOptions& options, const Context& context);

/// For a puzzle that is known to have no solution: the simplest reason.
std::string whyUnsolvable(const Grid& puzzle);

using Count = SolutionCount;

/// Counts solutions, up to `limit`; 0 lifts the limit.
Count count(const Grid& puzzle, std::uint64_t limit, const Context& context);

/// The same from each cell's candidates, where a given is a cell with one candidate.
Count count(Shape shape, std::span<const Digits> candidates, std::uint64_t limit, const Context& context);

/// The same for any rules. A classic puzzle goes to the solvers above. A hard variant is shared among the
/// context's threads, and then which two of several solutions are found may differ from run to run.
Outcome solve(const Puzzle& puzzle, const SolveOptions& options, const Context& context);
std::string whyUnsolvable(const Puzzle& puzzle);
Count count(const Puzzle& puzzle, std::uint64_t limit, const Context& context);

struct Listing {
  /// In rising order of their digits, unless the time ran out.
  std::vector<Grid> solutions;
  Count count;
};

/// The solutions, up to `limit`; 0 lifts the limit.
Listing list(const Puzzle& puzzle, std::uint64_t limit, const Context& context);
/// The same, as they are found, without keeping any.
Count list(const Puzzle& puzzle, std::uint64_t limit, const Context& context,
           const std::function<void(const Grid&)>& onSolution);

struct TrueCandidates {
  /// Unique, multiple, none or timeout.
  Verdict verdict = Verdict::None;
  /// For each cell, the digits that it holds in some solution. After a timeout: those not yet ruled out.
  std::vector<Digits> cells;
  std::uint64_t nodes = 0;
};

TrueCandidates candidates(const Puzzle& puzzle, const Context& context);

}  // namespace unriddle::sudoku
