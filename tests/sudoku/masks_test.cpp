// The two solvers for other sizes than 9x9, held to the plain solver and to each other.

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <numeric>
#include <set>
#include <utility>
#include <vector>

#include "sudoku/masks/matching.h"
#include "sudoku/masks/search.h"
#include "sudoku/plain/backtrack.h"
#include "sudoku/samples.h"

namespace unriddle::sudoku {
namespace {

Solutions searchGivens(const Grid& puzzle, const MaskQuery& query, const Context& context = {}) {
  const Houses houses(puzzle.shape);
  return searchMasks(houses, candidatesOf(puzzle, houses), query, context);
}

/// Holds the search to finding real solutions, each once.
std::uint64_t countDistinct(const Grid& puzzle, MaskQuery query) {
  std::set<std::vector<Digit>> seen;
  query.onSolution = [&](const Grid& solution) {
    EXPECT_TRUE(samples::solves(solution, puzzle));
    seen.insert(solution.cells);
  };
  const Count found = searchGivens(puzzle, query).count;
  EXPECT_EQ(found.solutions, seen.size());
  EXPECT_EQ(found.complete, found.solutions != query.limit);
  return found.solutions;
}

/// A 16x16 grid with few solutions and many dead ends, from which no more givens can go.
Grid tightPuzzle(Random& random) {
  constexpr std::uint64_t kTooMany = 30;
  Grid grid = searchGivens(samples::randomPuzzle({4, 4}, 0.2, random), {.limit = 1}).first.value();
  for (const int cell : samples::shuffledInGroups(1, grid.shape.cellCount(), random)) {
    const Digit given = std::exchange(grid.cells[cell], 0);
    if (searchGivens(grid, {.limit = kTooMany}).count.solutions == kTooMany) grid.cells[cell] = given;
  }
  return grid;
}

/// The first box has `rows` whole rows closed to one digit more than its other rows have cells.
Grid pigeonholeGrid(Shape shape, int rows) {
  Grid grid(shape);
  const int otherBoxes = shape.boxRows - 1;
  for (int row = 0; row < rows; ++row) {
    for (int index = 0; index <= (shape.boxRows - rows) * shape.boxColumns; ++index) {
      const int box = 1 + (index + row) % otherBoxes;
      grid.cells[shape.cellAt(row, box * shape.boxColumns + index / otherBoxes)] = index + 1;
    }
  }
  return grid;
}

TEST(SudokuMasks, VectorsCountAsThePlainSolverDoesOnEveryInstructionSet) {
  Random random(4);
  const std::vector<Shape> shapes{{2, 2}, {2, 3}, {3, 2}, {4, 2}, {3, 3}, {3, 4},
                                  {4, 3}, {4, 4}, {2, 5}, {7, 2}, {2, 8}};
  for (std::size_t trial = 0; trial < 8 * shapes.size(); ++trial) {
    const Shape shape = shapes[trial % shapes.size()];
    const Grid puzzle = samples::anyPuzzle(shape, 0.2 + 0.025 * shape.size(), random);
    const std::uint64_t expected = backtrack(puzzle, Strategy::Fewest, 60, {}).count.solutions;
    for (const InstructionSet set : supportedInstructionSets()) {
      ASSERT_EQ(countDistinct(puzzle, {.limit = 60, .instructionSet = set}), expected) << toLine(puzzle);
    }
  }
}

TEST(SudokuMasks, CountsAlikeHoweverSoonItTurnsToLearning) {
  Random random(5);
  for (const Shape shape : {Shape{3, 2}, {3, 3}}) {
    for (int trial = 0; trial < 25; ++trial) {
      const Grid puzzle = samples::anyPuzzle(shape, 0.38, random);
      const std::uint64_t expected = backtrack(puzzle, Strategy::Fewest, 200, {}).count.solutions;
      for (const std::uint64_t patience : {0, 1, 3, 6}) {
        ASSERT_EQ(countDistinct(puzzle, {.limit = 200, .patience = patience}), expected) << toLine(puzzle);
      }
    }
  }
}

TEST(SudokuMasks, LearningCountsAsThePlainSolverDoesWithLargerBoxes) {
  Random random(6);
  for (const Shape shape : {Shape{5, 3}, {2, 9}, {3, 7}, {4, 6}, {5, 5}}) {
    for (int trial = 0; trial < 8; ++trial) {
      const Grid puzzle = samples::anyPuzzle(shape, 0.35 + 0.013 * shape.size(), random);
      ASSERT_EQ(countDistinct(puzzle, {.limit = 100}),
                backtrack(puzzle, Strategy::Fewest, 100, {}).count.solutions)
          << toLine(puzzle);
    }
  }
}

TEST(SudokuMasks, CountsTheSameWhileItForgetsClauses) {
  Random random(1);
  for (int trial = 0; trial < 3; ++trial) {
    const Grid puzzle = tightPuzzle(random);
    const std::uint64_t expected = countDistinct(puzzle, {.limit = 0, .patience = UINT64_MAX});
    EXPECT_GT(expected, 10U);
    for (const std::size_t room : {1, 10, 1000}) {
      EXPECT_EQ(countDistinct(puzzle, {.limit = 0, .patience = 0, .clauseRoom = room}), expected)
          << toLine(puzzle);
    }
  }
}

TEST(SudokuMasks, TriesThePreferredDigitsFirst) {
  Random random(7);
  for (const Shape shape : {Shape{4, 3}, {3, 5}}) {
    const Grid full = samples::randomPuzzle(shape, 1, random);
    const Candidates preferred = candidatesOf(full, Houses(shape));
    EXPECT_EQ(searchGivens(Grid(shape), {.limit = 1, .preferred = preferred}).first, full);
  }
}

TEST(SudokuMasks, StopsInTheMiddleOfACount) {
  for (const Shape shape : {Shape{4, 4}, {3, 5}}) {
    std::atomic<bool> cancelled = false;
    const MaskQuery query{.limit = 0, .onSolution = [&](const Grid&) { cancelled = true; }};
    const Count found = searchGivens(Grid(shape), query, Context().withCancel(cancelled)).count;
    EXPECT_TRUE(found.timedOut && !found.complete);
    EXPECT_LT(found.solutions, 100U);
  }
}

TEST(SudokuMasks, RefutesAShortageOfCells) {
  const Outcome outcome = solve(pigeonholeGrid({5, 5}, 3), {}, {});
  EXPECT_EQ(outcome.verdict, Verdict::None);
  EXPECT_EQ(outcome.nodes, 0U);
  EXPECT_EQ(outcome.reason, "1, 2, 3, 4, 5, 6, 7, 8, 9, A and B have only 10 cells between them in box 1");
  const Count smaller = searchGivens(pigeonholeGrid({4, 4}, 2), {.patience = 100}).count;
  EXPECT_EQ(smaller.verdict(), Verdict::None);
  EXPECT_LE(smaller.nodes, 100U);
}

TEST(SudokuMasks, MatchingKeepsJustTheDigitsOfSomePermutation) {
  constexpr int kPlaces = 5;
  Random random(8);
  for (int trial = 0; trial < 300; ++trial) {
    Candidates places(kPlaces);
    for (Digits& digits : places) digits = random.below(1U << kPlaces);
    Candidates used(kPlaces);
    std::vector<int> digits(kPlaces);
    std::iota(digits.begin(), digits.end(), 1);
    do {
      const auto allows = [](Digits place, int digit) { return (place & only(digit)) != 0; };
      if (!std::equal(places.begin(), places.end(), digits.begin(), allows)) continue;
      for (int place = 0; place < kPlaces; ++place) used[place] |= only(digits[place]);
    } while (std::next_permutation(digits.begin(), digits.end()));
    const bool matched = narrowByMatching(places);
    ASSERT_EQ(matched ? places : Candidates(kPlaces), used);
  }
}

TEST(SudokuMasks, TrueCandidatesAreThoseThatThePlainSolverCanComplete) {
  Random random(9);
  for (const Shape shape : {Shape{3, 4}, {3, 6}}) {
    const Grid puzzle = samples::randomPuzzle(shape, 0.3 + 0.015 * shape.size(), random);
    const TrueCandidates found = candidates(Puzzle{puzzle}, {});
    ASSERT_EQ(found.verdict, Verdict::Multiple);
    for (int cell = 0; cell < shape.cellCount(); cell += 7) {
      for (int digit = 1; digit <= shape.size() && puzzle.cells[cell] == 0; ++digit) {
        Grid tried = puzzle;
        tried.cells[cell] = digit;
        EXPECT_EQ((found.cells[cell] & only(digit)) != 0,
                  backtrack(tried, Strategy::Fewest, 1, {}).first.has_value());
      }
    }
  }
}

std::uint64_t guessesFor(Shape shape, double share, InstructionSet set) {
  Random random(15);
  std::uint64_t nodes = 0;
  for (int trial = 0; trial < 4; ++trial) {
    nodes += searchGivens(samples::randomPuzzle(shape, share, random), {.limit = 50, .instructionSet = set})
                 .count.nodes;
  }
  return nodes;
}

TEST(Signature, SudokuBoxVectors) {
  for (const InstructionSet set : supportedInstructionSets()) {
    EXPECT_EQ(guessesFor({2, 7}, 0.4, set), 276U) << nameOf(set);
    EXPECT_EQ(guessesFor({4, 4}, 0.38, set), 334U) << nameOf(set);
  }
}

TEST(Signature, SudokuClauseLearning) {
  EXPECT_EQ(guessesFor({5, 5}, 0.45, InstructionSet::Baseline), 4604U);
}

}  // namespace
}  // namespace unriddle::sudoku
