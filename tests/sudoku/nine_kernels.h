// Runs one 9x9 kernel by itself, whichever the solver would have chosen.

#pragma once

#include <algorithm>
#include <memory>
#include <numeric>
#include <vector>

#include "sudoku/nine/lanes/search.h"
#include "sudoku/nine/lone/search.h"
#include "sudoku/nine/sliced/search.h"
#include "sudoku/samples.h"

namespace unriddle::sudoku::nine {

enum class Kernel : std::uint8_t { Lanes, Lone, Sliced };

struct Searched {
  std::vector<Tally> tallies;
  std::vector<Grid9> solutions;
  std::vector<Grid9> others;
  /// What the sliced kernel left to the lanes.
  Backlog left;
};

inline Searched searchWith(Kernel kernel, InstructionSet set, const std::vector<Grid9>& puzzles,
                           std::uint32_t limit, const Context& context = {}) {
  const std::size_t size = puzzles.size();
  Searched searched{std::vector<Tally>(size), std::vector<Grid9>(size), std::vector<Grid9>(size)};
  const Job job{puzzles, {}, limit, &context, searched.tallies, searched.solutions, searched.others};
  std::vector<std::size_t> queue(size);
  std::iota(queue.begin(), queue.end(), 0);
  if (kernel == Kernel::Lone) {
    for (const std::size_t puzzle : queue) UNRIDDLE_KERNEL_FOR(set, searchLone)(job, puzzle);
    return searched;
  }
  Handover handover;
  if (kernel == Kernel::Sliced) {
    UNRIDDLE_KERNEL_FOR(set, searchSliced)(job, queue, searched.left);
    handover.from = &searched.left;
  }
  UNRIDDLE_KERNEL_FOR(set, searchLanes)(job, *std::make_unique<Workspace>(), handover);
  return searched;
}

inline Grid9 nineOf(const Grid& grid) {
  Grid9 digits{};
  std::ranges::copy(grid.cells, digits.begin());
  return digits;
}

/// Each keeps a share of its cells between the two, and some have no solution.
inline std::vector<Grid9> randomPuzzles(std::size_t count, double least, double most, Random& random) {
  std::vector<Grid9> puzzles(count);
  for (Grid9& puzzle : puzzles) {
    puzzle = nineOf(samples::anyPuzzle({}, least + (most - least) * random.fraction(), random));
  }
  return puzzles;
}

}  // namespace unriddle::sudoku::nine
