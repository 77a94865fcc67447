// Solving and counting. Every verdict is proved from the clues alone: `unique` means that the search for a
// second picture was exhausted, and `multiple` comes with two pictures.

#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "unriddle/core/count.h"
#include "unriddle/core/verdict.h"
#include "unriddle/nonogram/board.h"
#include "unriddle/nonogram/deduce.h"
#include "unriddle/nonogram/puzzle.h"

namespace unriddle::nonogram {

/// What goes on where line reasoning and probing stop. Every method gives the same verdict.
enum class Method : std::uint8_t {
  Auto,     ///< The next two: in turns on one thread, side by side on more.
  Search,   ///< Belief propagation, and search guided by it.
  Clauses,  ///< Clause learning, or Search if the clauses would not fit in memory.
  Plain,    ///< The plain solver, for up to 10,000 cells. It never probes, so its logic is never Probe.
};

struct SolveOptions {
  Method method = Method::Auto;
  std::optional<Board> start = {};  ///< Only pictures that this board allows count as solutions.
};

struct Outcome {
  Verdict verdict = Verdict::Timeout;
  Logic logic = Logic::Line;        ///< What the verdict took. `multiple` always takes search.
  std::optional<Picture> solution;  ///< After a timeout, a solution if one was found in time.
  std::optional<Picture> other;     ///< With `multiple`, a second solution.
  std::string reason;               ///< With `none`, why.
  std::uint64_t nodes = 0;          ///< Branches that the search took.
};

/// Uses as many threads as the context allows, once the puzzle has turned out to be hard.
Outcome solve(const Puzzle& puzzle, const SolveOptions& options, const Context& context);

struct CountOptions {
  std::uint64_t limit = 1'000'000;  ///< Stop at this many solutions; 0 for no limit.
  std::optional<Board> start = {};  ///< Only pictures that this board allows are counted.
};

using Count = SolutionCount;

Count count(const Puzzle& puzzle, const CountOptions& options, const Context& context);

}  // namespace unriddle::nonogram
