// The search for grids of any size, and for the few 9x9 ones that the vector search gives up.

#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "sudoku/masks/deducer.h"
#include "unriddle/core/instruction_set.h"
#include "unriddle/sudoku/solve.h"

namespace unriddle::sudoku {

/// What a search for solutions has found.
struct Solutions {
  Count count;
  std::optional<Grid> first;
  std::optional<Grid> second;

  /// Counts one more, and keeps it if it is among the first two.
  template <class MakeGrid>
  void add(const MakeGrid& makeGrid) {
    if (++count.solutions <= 2) (count.solutions == 1 ? first : second) = makeGrid();
  }
};

struct MaskQuery {
  /// The search ends at this many solutions; 0 lifts the limit.
  std::uint64_t limit = 2;
  /// Guesses without a solution, after which the vector search gives way to clause learning.
  std::uint64_t patience = 10'000;
  /// Learnt clauses, after which some are first forgotten.
  std::size_t clauseRoom = 3000;
  /// If not empty: for each cell, the digits that a guess should try first.
  std::span<const Digits> preferred;
  /// If set, it is given each solution.
  std::function<void(const Grid&)> onSolution;
  InstructionSet instructionSet = bestInstructionSet();
};

Solutions searchMasks(const Houses& houses, Candidates start, const MaskQuery& query, const Context& context);

/// The verdict of a search for two solutions.
constexpr Verdict verdictOf(std::uint64_t solutions, bool timedOut) {
  if (solutions >= 2) return Verdict::Multiple;
  if (timedOut) return Verdict::Timeout;
  return solutions == 1 ? Verdict::Unique : Verdict::None;
}

}  // namespace unriddle::sudoku
