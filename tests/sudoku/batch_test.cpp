// The 9x9 solvers, on each instruction set that this machine has, against plain backtracking.

#include "unriddle/sudoku/batch.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "samples.h"
#include "sudoku/nine_kernels.h"
#include "sudoku/plain/backtrack.h"
#include "support/files.h"

namespace unriddle::sudoku {
namespace {

using nine::Kernel;
using nine::nineOf;
using nine::randomPuzzles;
using nine::searchWith;
using samples::gridOf;
using samples::solves;

std::uint64_t plainCount(const Grid9& puzzle, std::uint64_t limit) {
  return backtrack(Grid(puzzle), Strategy::Fewest, limit, {}).count.solutions;
}

class SudokuBatch : public testing::TestWithParam<InstructionSet> {
 protected:
  void solve(std::span<const Grid9> puzzles, const Context& context = {}) {
    verdicts.assign(puzzles.size(), Verdict::Found);
    solutions.assign(puzzles.size(), {});
    others.assign(puzzles.size(), {});
    solver.solve(puzzles, {verdicts, solutions, others}, context);
  }

  BatchSolver solver{GetParam()};
  std::vector<Verdict> verdicts;
  std::vector<Grid9> solutions;
  std::vector<Grid9> others;
};

INSTANTIATE_TEST_SUITE_P(On, SudokuBatch, testing::ValuesIn(supportedInstructionSets()),
                         [](const auto& test) { return std::string(nameOf(test.param)); });

TEST_P(SudokuBatch, AgreesWithPlainBacktrackingAtEveryBatchSize) {
  Random random(1);
  std::array<int, 3> seen{};
  for (const std::size_t size : {0, 1, 2, 3, 7, 8, 9, 15, 16, 17, 63, 64, 65, 400}) {
    const std::vector<Grid9> puzzles = randomPuzzles(size, 0.35, 0.75, random);
    solve(puzzles);
    for (std::size_t index = 0; index < size; ++index) {
      const Grid puzzle(puzzles[index]);
      const std::uint64_t count = plainCount(puzzles[index], 2);
      ++seen.at(count);
      ASSERT_EQ(verdicts[index], verdictOf(count, false)) << toLine(puzzle);
      EXPECT_TRUE(count < 1 || solves(Grid(solutions[index]), puzzle));
      EXPECT_TRUE(count < 2 || (solves(Grid(others[index]), puzzle) && others[index] != solutions[index]));
    }
  }
  for (const int times : seen) EXPECT_GT(times, 100);
}

TEST_P(SudokuBatch, CountsAsPlainBacktrackingDoes) {
  Random random(2);
  for (int trial = 0; trial < 30; ++trial) {
    const Grid9 puzzle = nineOf(samples::anyPuzzle({}, 0.4, random));
    const Count count = solver.count(Position9(puzzle), 3000, {});
    EXPECT_EQ(count.solutions, plainCount(puzzle, 3000));
    EXPECT_EQ(count.complete, count.solutions < 3000);
  }
}

TEST_P(SudokuBatch, EachKernelCountsAsPlainBacktrackingDoes) {
  constexpr std::uint32_t kLimit = 30;
  Random random(3);
  const std::vector<Grid9> puzzles = randomPuzzles(200, 0.25, 0.55, random);
  std::vector<std::uint64_t> counts(puzzles.size());
  std::ranges::transform(puzzles, counts.begin(),
                         [](const Grid9& puzzle) { return plainCount(puzzle, kLimit); });
  for (const Kernel kernel : {Kernel::Lanes, Kernel::Lone, Kernel::Sliced}) {
    const nine::Searched searched = searchWith(kernel, GetParam(), puzzles, kLimit);
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
      const Grid puzzle(puzzles[index]);
      const Grid first(searched.solutions[index]);
      const Grid second(searched.others[index]);
      ASSERT_EQ(searched.tallies[index].solutions, counts[index])
          << static_cast<int>(kernel) << toLine(puzzle);
      EXPECT_TRUE(counts[index] < 1 || solves(first, puzzle));
      EXPECT_TRUE(counts[index] < 2 || (solves(second, puzzle) && second != first));
    }
  }
}

/// A random grid with at least `least` solutions, and fewer than `most`.
Grid9 gridWithSolutions(std::uint64_t least, std::uint64_t most, Random& random) {
  for (;;) {
    Grid9 puzzle = nineOf(samples::randomPuzzle({}, 0.45, random));
    std::uint64_t count = 0;
    while (count < least) {
      puzzle[random.below(81)] = 0;
      count = BatchSolver().count(Position9(puzzle), most, {}).solutions;
    }
    if (count < most) return puzzle;
  }
}

TEST_P(SudokuBatch, HandsOnSlicedSearchesThatAreTooDeepOrTooLong) {
  Random random(4);
  // Enough of each that lanes are still busy when the first one overflows.
  const nine::Searched deep = searchWith(Kernel::Sliced, GetParam(), std::vector<Grid9>(100), 2);
  ASSERT_FALSE(deep.left.empty());
  EXPECT_EQ(deep.left.front().puzzle, 0U);
  for (const Grid9& solution : deep.others) EXPECT_TRUE(solves(Grid(solution), Grid()));

  const Grid9 puzzle = gridWithSolutions(2'100, 3'000, random);
  const nine::Searched lengthy = searchWith(Kernel::Sliced, GetParam(), std::vector(30, puzzle), 5'000);
  EXPECT_FALSE(lengthy.left.empty());
  const std::uint64_t count = plainCount(puzzle, 5'000);
  for (const nine::Tally& tally : lengthy.tallies) EXPECT_EQ(tally.solutions, count);
}

TEST_P(SudokuBatch, EachKernelStopsWhenItIsTold) {
  const std::atomic<bool> cancelled = true;
  for (const Kernel kernel : {Kernel::Lanes, Kernel::Lone, Kernel::Sliced}) {
    const std::vector<Grid9> empties(kernel == Kernel::Lone ? 1 : 200);
    const auto searched =
        searchWith(kernel, GetParam(), empties, 1'000'000'000, Context().withCancel(cancelled));
    for (const nine::Tally& tally : searched.tallies) EXPECT_TRUE(tally.abandoned);
  }
}

TEST(SudokuJoin, CountsAsPlainBacktrackingDoes) {
  Random random(5);
  for (int trial = 0; trial < 10; ++trial) {
    const Grid9 puzzle = gridWithSolutions(300, 2'000, random);
    EXPECT_EQ(count(Grid(puzzle), 0, {}).solutions, plainCount(puzzle, 2'000)) << toLine(Grid(puzzle));
  }
}

TEST(SudokuJoin, CountsAsASearchDoesAndKnowsWhenItHasAll) {
  Random random(6);
  for (int trial = 0; trial < 4; ++trial) {
    const Grid9 puzzle = gridWithSolutions(20'000, 60'000, random);
    const std::uint64_t all =
        searchWith(Kernel::Lone, bestInstructionSet(), {puzzle}, 60'000).tallies[0].solutions;
    // A low limit allows only small tables, so that the grid is split as well.
    for (const std::uint64_t limit : {std::uint64_t{0}, all + 1, all, all / 2}) {
      const Count counted = count(Grid(puzzle), limit, {});
      EXPECT_EQ(counted.solutions, limit == all / 2 ? limit : all) << toLine(Grid(puzzle));
      EXPECT_EQ(counted.complete, limit == 0 || limit > all);
    }
  }
}

TEST(SudokuJoin, GivesALowerBoundWhenTheTimeIsUp) {
  const Count counted = count(Grid(), 0, Context().withTimeout(0.05));
  EXPECT_TRUE(counted.timedOut);
  EXPECT_FALSE(counted.complete);
  EXPECT_GT(counted.solutions, 0U);
}

TEST(SudokuCandidateBatches, KeepTheDigitsThatPlainBacktrackingCanComplete) {
  Random random(7);
  for (int trial = 0; trial < 3; ++trial) {
    const Grid9 puzzle = gridWithSolutions(3, 200, random);
    const TrueCandidates found = candidates(Puzzle{Grid(puzzle)}, {});
    EXPECT_EQ(found.verdict, Verdict::Multiple);
    for (int cell = 0; cell < 81; ++cell) {
      Digits expected = 0;
      Grid9 tried = puzzle;
      for (tried[cell] = 1; tried[cell] <= 9; ++tried[cell]) {
        const bool isAllowed = puzzle[cell] == 0 || puzzle[cell] == tried[cell];
        if (isAllowed && plainCount(tried, 1) == 1) expected |= only(tried[cell]);
      }
      EXPECT_EQ(found.cells[cell], expected) << toLine(Grid(puzzle)) << ' ' << cell;
    }
  }
}

TEST_P(SudokuBatch, RefutesEveryPairOfClashingGivens) {
  const Houses houses({});
  std::vector<Grid9> puzzles;
  for (int cell = 0; cell < 81; ++cell) {
    for (const int peer : houses.peersOf(cell)) {
      Grid9& puzzle = puzzles.emplace_back();
      puzzle[cell] = puzzle[peer] = 1 + (cell + peer) % 9;
    }
  }
  std::vector<std::uint64_t> nodes(puzzles.size());
  verdicts.resize(puzzles.size());
  solver.solve(puzzles, {.verdicts = verdicts, .nodes = nodes}, {});
  EXPECT_EQ(verdicts, std::vector(puzzles.size(), Verdict::None));
  EXPECT_EQ(nodes, std::vector<std::uint64_t>(puzzles.size()));
}

TEST_P(SudokuBatch, AnswersWhetherASolutionAvoidsACandidate) {
  const Grid9 puzzle = nineOf(gridOf(samples::kTwoSolutions));
  solve({&puzzle, 1});
  std::vector<Position9> positions(81, Position9(puzzle));
  for (int cell = 0; cell < 81; ++cell) positions[cell].strike(cell, solutions[0][cell]);
  std::vector<std::uint8_t> counts(81);
  solver.count(positions, 1, counts);
  for (int cell = 0; cell < 81; ++cell)
    EXPECT_EQ(counts[cell], solutions[0][cell] != others[0][cell] ? 1 : 0);
}

TEST_P(SudokuBatch, TakesGivensInAndOut) {
  Position9 position(nineOf(gridOf(samples::kUnique)));
  position.clear(1);
  EXPECT_EQ(solver.count(position, 0, {}).solutions, 2U);
  position.give(1, 1);
  EXPECT_EQ(solver.count(position, 0, {}).solutions, 1U);
  for (int digit = 1; digit <= 9; ++digit) position.allow(1, digit);
  EXPECT_EQ(solver.count(position, 0, {}).solutions, 2U);
}

TEST_P(SudokuBatch, HandsStubbornGridsOverAndKeepsTheirNeighbours) {
  const Grid9 crowded =
      nineOf(gridOf(".......43........628.....9........6....6...3.........96.3..9..............1......"));
  const Grid unique = gridOf(samples::kUnique);
  solve(std::array{nineOf(unique), crowded, Grid9{}});
  EXPECT_EQ(verdicts, (std::vector{Verdict::Unique, Verdict::None, Verdict::Multiple}));
  EXPECT_TRUE(solves(Grid(solutions[0]), unique));

  std::vector<Grid9> many(300);
  many[0] = crowded;
  solve(many);
  EXPECT_EQ(verdicts[0], Verdict::None);
  EXPECT_EQ(std::ranges::count(verdicts, Verdict::Multiple), 299);
}

TEST_P(SudokuBatch, StopsWhenItIsTold) {
  const std::atomic<bool> cancelled = true;
  const Context context = Context().withCancel(cancelled);
  const Count count = solver.count(Position9(), 0, context);
  EXPECT_TRUE(count.timedOut);
  EXPECT_FALSE(count.complete);

  solve(std::vector<Grid9>(2000), context);
  EXPECT_EQ(verdicts.back(), Verdict::Timeout);
  EXPECT_EQ(std::count(verdicts.begin(), verdicts.end(), Verdict::Unique), 0);
  EXPECT_EQ(std::count(verdicts.begin(), verdicts.end(), Verdict::None), 0);
}

TEST_P(SudokuBatch, GivesThePublishedVerdicts) {
  SKIP_WITHOUT_DATA();
  for (const test::Row& row : test::readTable(test::dataPath("sudoku/bench/expected.tsv"))) {
    Reader reader({}, 200);
    reader.feed(test::readFile(test::dataPath("sudoku/bench/" + row.at("file"))).substr(0, 200UL * 82));
    const std::vector<Grid9> puzzles = reader.take()->grids;
    solve(puzzles);
    EXPECT_EQ(verdicts, std::vector(200, row.at("unique") == "0" ? Verdict::Multiple : Verdict::Unique));
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
      EXPECT_TRUE(solves(Grid(solutions[index]), Grid(puzzles[index]))) << row.at("file");
    }
  }
}

}  // namespace
}  // namespace unriddle::sudoku
