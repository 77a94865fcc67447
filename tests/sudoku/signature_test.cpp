// Node counts of the classic solvers. A change here means that the search has changed.

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <vector>

#include "sudoku/samples.h"
#include "unriddle/sudoku/batch.h"

namespace unriddle::sudoku {
namespace {

TEST(Signature, SudokuVectorSearch) {
  Random random(15);
  std::vector<Grid9> puzzles(300);
  for (Grid9& puzzle : puzzles) std::ranges::copy(samples::anyPuzzle({}, 0.36, random).cells, puzzle.begin());
  for (int set = 0; set <= static_cast<int>(bestInstructionSet()); ++set) {
    BatchSolver solver(static_cast<InstructionSet>(set));
    std::vector<Verdict> verdicts(puzzles.size());
    std::vector<std::uint64_t> nodes(puzzles.size());
    solver.solve(puzzles, {.verdicts = verdicts, .nodes = nodes}, {});
    EXPECT_EQ(std::accumulate(nodes.begin(), nodes.end(), std::uint64_t{0}), 1U) << set;
    EXPECT_EQ(solver.count(Position9(puzzles[1]), 0, {}).nodes, 2U) << set;
  }
}

}  // namespace
}  // namespace unriddle::sudoku
