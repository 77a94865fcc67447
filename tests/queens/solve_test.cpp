#include "unriddle/queens/solve.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <utility>

#include "core/text.h"
#include "oracle.h"
#include "queens/complete/backtrack.h"
#include "queens/complete/demands.h"
#include "support/files.h"
#include "unriddle/core/random.h"
#include "unriddle/queens/check.h"

namespace unriddle::queens {
namespace {

void expectVerdict(const Board& board, bool solvable, std::uint64_t seed = 0) {
  const Outcome outcome = solve(board, {.seed = seed});
  ASSERT_EQ(outcome.verdict, solvable ? Verdict::Found : Verdict::None);
  EXPECT_EQ(outcome.reason.empty(), solvable);
  if (!solvable) return;
  ASSERT_EQ(outcome.solution.size(), board.size);
  EXPECT_TRUE(isSolution(outcome.solution));
  EXPECT_TRUE(suits(outcome.solution, board));
}

Board randomBoard(int size, int queens, int blocked, Random& random) {
  Board board{.size = size};
  for (int i = 0; i < queens; ++i) board.queens.push_back({random.below(size), random.below(size)});
  for (int i = 0; i < blocked; ++i) board.blocked.push_back({random.below(size), random.below(size)});
  return board;
}

/// Each exact method must be right alone, though `solve` seldom needs more than the first.
void expectExactMethodsSay(const Board& board, bool solvable) {
  const Position position(board);
  std::vector<Demand> demands;
  for (const int column : position.emptyColumns) {
    const Line line{Direction::Column, column};
    demands.push_back({line, position.openCells(line, board.size)});
  }
  EXPECT_FALSE(solvable && findShortage(demands, board.size, {}));
  for (const Attempt& attempt :
       {backtrackFailFirst(position, 1'000'000, {}), serveByClauses(demands, board.size, -1, {})}) {
    EXPECT_EQ(attempt.verdict, solvable ? Verdict::Found : Verdict::None);
    Board filled = board;
    filled.queens.insert(filled.queens.end(), attempt.queens.begin(), attempt.queens.end());
    EXPECT_EQ(check(filled).solved, solvable);
  }
}

TEST(Solve, AgreesWithTheListOfAllSolutions) {
  Random random(1);
  for (int size = 1; size <= 9; ++size) {
    const std::vector<Solution> solutions = plainSolutions(size);
    for (int round = 0; round < 40; ++round) {
      const Board board = randomBoard(size, random.below(3), random.below(size * size / 2 + 1), random);
      const bool solvable = std::any_of(solutions.begin(), solutions.end(),
                                        [&](const Solution& one) { return suits(one, board); });
      expectVerdict(board, solvable, round);
      if (check(board).conflicts.empty()) expectExactMethodsSay(board, solvable);
    }
  }
}

TEST(Solve, FillsEmptyBoards) {
  for (int size = 1; size <= 80; ++size) expectVerdict({.size = size}, size != 2 && size != 3);
  expectVerdict({.size = 200'000}, true);
}

TEST(Solve, FollowsItsSeed) {
  EXPECT_EQ(solve({.size = 8}, {.seed = 1}).solution, (Solution{5, 0, 4, 1, 7, 2, 6, 3}));
  EXPECT_NE(solve({.size = 50}, {.seed = 1}).solution, solve({.size = 50}, {.seed = 2}).solution);
}

TEST(Solve, RestoresTheLastQueensOfALargeSolution) {
  constexpr int kSize = 2000;
  const std::vector<Cell> queens = cellsOf(solve({.size = kSize}).solution);
  for (const int missing : {0, 1, 30, 64, 150}) {
    expectVerdict({.size = kSize, .queens = {queens.begin() + missing, queens.end()}}, true, 5);
  }
}

TEST(Solve, FillsABoardWhoseRowsAreShuffledInRuns) {
  constexpr int kSize = (1 << 24) + 37;
  const Outcome outcome = solve({.size = kSize, .queens = {{5, 9}}}, {.seed = 1});
  ASSERT_EQ(outcome.solution.size(), kSize);
  EXPECT_EQ(outcome.solution[9], 5);
  EXPECT_LT(outcome.nodes, 4U * kSize);
  std::vector<std::uint8_t> lines(std::size_t{5} * kSize / 8 + 1);
  int attacks = 0;
  int column = 0;
  for (const int row : outcome.solution) {
    for (const int line : {row, kSize + row + column, 4 * kSize + row - column}) {
      std::uint8_t& eight = lines[line / 8];
      attacks += eight >> line % 8 & 1;
      eight |= 1 << line % 8;
    }
    ++column;
  }
  EXPECT_EQ(attacks, 0);
}

TEST(Solve, ReasonsAboutTightLinesOfALargeBoard) {
  Board board{.size = 3000};
  const auto leaveOnly = [&](Cell open) {
    for (int column = 0; column < board.size; ++column) {
      if (column != open.column) board.blocked.push_back({open.row, column});
    }
  };
  leaveOnly({7, 500});
  expectVerdict(board, true);
  leaveOnly({9, 502});
  EXPECT_EQ(solve(board).reason, "rows 8 and 10 need 2 queens, but their open cells lie on only 1 diagonal");
  board.blocked.push_back({7, 500});
  EXPECT_EQ(solve(board).reason, "every cell of row 8 is attacked or blocked");
}

TEST(Solve, SeesThatTooManyColumnsShareTooFewRows) {
  Board board{.size = 40};
  for (int row = 0; row <= 20; ++row) {
    for (int column = 0; column < 20; ++column) board.blocked.push_back({row, column});
  }
  EXPECT_THAT(solve(board).reason,
              testing::HasSubstr("need 20 queens, but their open cells lie on only 19 rows"));
}

TEST(Solve, NeverCallsAStoppedSearchAProof) {
  const std::atomic<bool> stop = true;
  EXPECT_EQ(solve({.size = 3}, {}, Context().withCancel(stop)).verdict, Verdict::Timeout);
  EXPECT_EQ(backtrackFailFirst(Position({.size = 20}), 5, {}).verdict, Verdict::Timeout);
}

Board referenceBoard(const test::Row& row) {
  Board board{.size = std::stoi(row.at("n"))};
  const auto numbersIn = [&](const std::string& name) {
    std::vector<int> numbers;
    for (const std::string_view word :
         splitWords(row.contains(name) ? std::string_view(row.at(name)) : "", " ,")) {
      if (word != "-") numbers.push_back(std::stoi(std::string(word)));
    }
    return numbers;
  };
  const std::vector<int> queens = numbersIn("queens");
  for (std::size_t i = 0; i < queens.size(); i += 2) board.queens.push_back({queens[i], queens[i + 1]});
  const auto block = [&](int line, int column) {
    if (column >= 0 && column < board.size) board.blocked.push_back({line, column});
  };
  for (const int sum : numbersIn("sum_diagonals")) {
    for (int line = 0; line < board.size; ++line) block(line, sum - line);
  }
  for (const int difference : numbersIn("difference_diagonals")) {
    for (int line = 0; line < board.size; ++line) block(line, line - difference);
  }
  return board;
}

TEST(Solve, DecidesTheReferenceInstances) {
  SKIP_WITHOUT_DATA();
  for (const std::string file : {"placed-queens", "excluded-diagonals"}) {
    for (const test::Row& row : test::readTable(test::dataPath("queens/completion/" + file + ".tsv"))) {
      const Board board = referenceBoard(row);
      if (!board.blocked.empty() && board.size > 15) continue;  // the benchmark runs the slower ones
      SCOPED_TRACE(row.at("name"));
      expectVerdict(board, row.at("answer") == "sat");
    }
  }
}

TEST(Check, BlamesJustTheQueensThatAttack) {
  Random random(2);
  for (int round = 0; round < 300; ++round) {
    const Board board = randomBoard(7, random.below(8), 0, random);
    std::vector<Cell> expected;
    for (const Cell queen : inReadingOrder(board.queens)) {
      const auto threatens = [&](Cell other) { return other != queen && attack(queen, other); };
      if (std::any_of(board.queens.begin(), board.queens.end(), threatens)) expected.push_back(queen);
    }
    std::vector<Cell> blamed;
    for (const Conflict& conflict : check(board).conflicts) {
      blamed.push_back(conflict.queen);
      for (const Cell target : conflict.attacks) EXPECT_TRUE(attack(conflict.queen, target));
    }
    EXPECT_EQ(blamed, expected);
  }
}

TEST(Check, NamesTheNearestQueenOnEachLine) {
  const Checked result = check({.size = 8, .queens = {{0, 0}, {0, 4}, {0, 7}, {2, 2}}, .blocked = {{0, 0}}});
  EXPECT_EQ(describe(result.conflicts.at(0)),
            "r1c1 stands on a blocked cell and attacks r1c5 along row 1 and r3c3 along a diagonal");
}

}  // namespace
}  // namespace unriddle::queens
