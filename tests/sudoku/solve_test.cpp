#include "unriddle/sudoku/solve.h"

#include <gtest/gtest.h>

#include "core/text.h"
#include "samples.h"
#include "sudoku/plain/backtrack.h"
#include "support/files.h"
#include "unriddle/core/error.h"

namespace unriddle::sudoku {
namespace {

using samples::gridOf;
using samples::solves;

std::string reasonFor(std::string start) {
  start.resize(81, '.');
  return solve(gridOf(start), {}, {}).reason;
}

TEST(SudokuSolve, CountsThe288SmallestGrids) {
  const Grid empty(Shape{2, 2});
  EXPECT_EQ(count(empty, 0, {}).solutions, 288U);
  EXPECT_TRUE(count(empty, 289, {}).complete);
  EXPECT_FALSE(count(empty, 100, {}).complete);
  for (const Strategy strategy : {Strategy::First, Strategy::Fewest}) {
    EXPECT_EQ(backtrack(empty, strategy, 0, {}).count.solutions, 288U);
  }
}

TEST(SudokuSolve, AllStrategiesAgreeOnEveryShape) {
  Random random(3);
  for (const Shape shape : {Shape{2, 2}, {2, 3}, {3, 2}, {2, 4}, {3, 3}, {5, 2}, {3, 4}, {2, 12}, {5, 5}}) {
    for (int trial = 0; trial < 20; ++trial) {
      const Grid puzzle = samples::anyPuzzle(shape, shape.size() <= 9 ? 0.5 : 0.8, random);
      const Outcome fast = solve(puzzle, {}, {});
      for (const Strategy strategy : {Strategy::Fast, Strategy::Fewest, Strategy::First}) {
        const Outcome outcome = solve(puzzle, {strategy}, {});
        ASSERT_EQ(outcome.verdict, fast.verdict) << toLine(puzzle);
        EXPECT_EQ(outcome.solution && solves(*outcome.solution, puzzle), fast.verdict != Verdict::None);
        EXPECT_EQ(outcome.other && solves(*outcome.other, puzzle) && outcome.other != outcome.solution,
                  fast.verdict == Verdict::Multiple);
        EXPECT_EQ(outcome.reason.empty(), fast.verdict != Verdict::None);
      }
    }
  }
}

TEST(SudokuSolve, CountsFromCandidates) {
  std::vector<Digits> candidates(16, 0b1111);
  candidates[5] = only(1) | only(3);
  EXPECT_EQ(count(Shape{2, 2}, candidates, 0, {}).solutions, 288U / 2);
  candidates[5] = 0;
  EXPECT_EQ(count(Shape{2, 2}, candidates, 0, {}).solutions, 0U);
}

TEST(SudokuSolve, SaysWhyThereIsNoSolution) {
  EXPECT_EQ(reasonFor(std::string(18, '.') + "5.......5"), "5 is given twice in row 3");
  EXPECT_EQ(reasonFor("7........"
                      ".7"),
            "7 is given twice in box 1");
  EXPECT_EQ(reasonFor(".12345678"
                      "9"),
            "no digit fits r1c1");
  EXPECT_EQ(reasonFor("123......"
                      "...9....."
                      "......9.."),
            "9 has no place in row 1");
  EXPECT_EQ(reasonFor("34......."
                      "...12...."
                      "......12."),
            "1 and 2 have only 1 cell between them in row 1");
  EXPECT_TRUE(reasonFor("4" + std::string(samples::kUnique.substr(1))).starts_with("after the steps that"));
}

TEST(SudokuSolve, NeverCallsAStoppedSearchAProof) {
  const std::atomic<bool> cancelled = true;
  const Context context = Context().withCancel(cancelled);
  for (const Strategy strategy : {Strategy::Fast, Strategy::Fewest, Strategy::First}) {
    const Outcome outcome = solve(Grid(Shape{5, 5}), {strategy}, context);
    EXPECT_EQ(outcome.verdict, Verdict::Timeout);
    EXPECT_FALSE(outcome.solution);
  }
}

TEST(SudokuSolve, RefusesGridsThatAreNone) {
  Grid grid;
  grid.cells[3] = 10;
  EXPECT_THROW(solve(grid, {}, {}), InputError);
  grid.cells.resize(2);
  EXPECT_THROW(count(grid, 1, {}), InputError);
  EXPECT_THROW(solve(Grid(Shape{6, 6}), {}, {}), InputError);
}

TEST(SudokuSolve, GivesThePublishedAnswersForOtherSizes) {
  SKIP_WITHOUT_DATA();
  for (const test::Row& row : test::readTable(test::dataPath("sudoku/large/expected.tsv"))) {
    const std::size_t line = std::stoul(row.at("line"));
    if (line % 5 != 0 || row.at("solutions") == "1+") continue;
    const std::string text = test::readFile(test::dataPath("sudoku/large/" + row.at("file")));
    const Grid puzzle = gridOf(splitLines(text)[line - 1]);
    const Outcome outcome = solve(puzzle, {}, {});
    ASSERT_EQ(outcome.verdict, row.at("solutions") == "1" ? Verdict::Unique : Verdict::Multiple);
    EXPECT_TRUE(solves(*outcome.solution, puzzle));
    EXPECT_TRUE(outcome.other || toLine(*outcome.solution) == row.at("solution"));
  }
}

TEST(SudokuTrace, ItsMovesLeadToTheSolution) {
  const Grid puzzle = gridOf(samples::kUnique);
  for (const Strategy strategy : {Strategy::Fewest, Strategy::First}) {
    const Trace traced = trace(puzzle, {.strategy = strategy, .limit = 0}, {});
    Grid grid = puzzle;
    std::uint64_t guesses = 0;
    for (const Move& move : traced.moves) {
      ASSERT_EQ(grid.cells[move.cell], move.kind == Move::Kind::Remove ? move.digit : 0);
      grid.cells[move.cell] = move.kind == Move::Kind::Place ? move.digit : 0;
      if (move.kind == Move::Kind::Place && move.choices > 1) ++guesses;
    }
    EXPECT_TRUE(solves(grid, puzzle));
    EXPECT_EQ(traced.solution, grid);
    EXPECT_EQ(traced.nodes, guesses);
    EXPECT_TRUE(trace(puzzle, {strategy, traced.moves.size()}, {}).complete);
    EXPECT_FALSE(trace(puzzle, {strategy, traced.moves.size() - 1}, {}).complete);
  }
}

}  // namespace
}  // namespace unriddle::sudoku
