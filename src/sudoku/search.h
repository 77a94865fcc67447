// The search for grids of any size, and for the few 9x9 ones that the vector search gives up.

#pragma once

#include <cstdint>
#include <optional>

#include "sudoku/masks.h"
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

/// Guesses without a solution, after which the search asks CaDiCaL the way.
constexpr std::uint64_t kGuessesBeforeClauses = 500;

/// Finds up to `limit` solutions; 0 lifts the limit.
Solutions searchMasks(const Houses& houses, Candidates start, std::uint64_t limit, const Context& context,
                      std::uint64_t patience = kGuessesBeforeClauses);

/// The verdict of a search for two solutions.
constexpr Verdict verdictOf(std::uint64_t solutions, bool timedOut) {
  if (solutions >= 2) return Verdict::Multiple;
  if (timedOut) return Verdict::Timeout;
  return solutions == 1 ? Verdict::Unique : Verdict::None;
}

}  // namespace unriddle::sudoku
