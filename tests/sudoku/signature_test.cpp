// Node counts of the 9x9 solvers. A change here means that a search has changed.

#include <gtest/gtest.h>

#include <vector>

#include "sudoku/nine_kernels.h"

namespace unriddle::sudoku::nine {
namespace {

/// A search that ends early depends on the width of a vector, so these find every solution.
std::uint64_t guessesOf(Kernel kernel, InstructionSet set) {
  constexpr std::size_t kCounted = 40;
  constexpr std::uint32_t kLimit = 60;
  Random random(15);
  std::vector<Grid9> puzzles = randomPuzzles(400, 0.28, 0.36, random);
  std::erase_if(puzzles, [](const Grid9& puzzle) { return !count(Grid(puzzle), kLimit, {}).complete; });
  puzzles.resize(kCounted);
  // Copies keep the sliced kernel's lanes busy, so that it finishes the first puzzles itself.
  for (std::size_t index = 0; kernel == Kernel::Sliced && index < 10 * kCounted; ++index) {
    puzzles.push_back(puzzles[index]);
  }
  const Searched searched = searchWith(kernel, set, puzzles, kLimit);
  std::uint64_t guesses = 0;
  for (std::size_t index = 0; index < kCounted; ++index) guesses += searched.tallies[index].guesses;
  return guesses;
}

TEST(Signature, SudokuKernels) {
  for (const InstructionSet set : supportedInstructionSets()) {
    EXPECT_EQ(guessesOf(Kernel::Lanes, set), 263U) << nameOf(set);
    EXPECT_EQ(guessesOf(Kernel::Lone, set), 263U) << nameOf(set);
    EXPECT_EQ(guessesOf(Kernel::Sliced, set), 264U) << nameOf(set);
  }
}

TEST(Signature, SudokuJoin) {
  Random random(15);
  const Position9 position(nineOf(samples::randomPuzzle({}, 0.22, random)));
  // The searches before each join stop early, and a baseline vector holds one node on every processor.
  const Count count = BatchSolver(InstructionSet::Baseline).count(position, 0, {});
  EXPECT_EQ(count.solutions, 7'465'188U);
  EXPECT_EQ(count.nodes, 275U);
}

}  // namespace
}  // namespace unriddle::sudoku::nine
