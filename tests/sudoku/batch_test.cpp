// The vector search, on each instruction set that this machine has, against plain backtracking.

#include "unriddle/sudoku/batch.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "samples.h"
#include "sudoku/plain/backtrack.h"
#include "support/files.h"

namespace unriddle::sudoku {
namespace {

using samples::gridOf;
using samples::solves;

Grid9 nineOf(const Grid& grid) {
  Grid9 digits{};
  std::copy(grid.cells.begin(), grid.cells.end(), digits.begin());
  return digits;
}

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
    std::vector<Grid9> puzzles(size);
    for (Grid9& puzzle : puzzles)
      puzzle = nineOf(samples::anyPuzzle({}, 0.35 + 0.4 * random.fraction(), random));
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
