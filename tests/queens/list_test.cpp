#include "unriddle/queens/list.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "oracle.h"

namespace unriddle::queens {
namespace {

std::vector<Solution> listedSolutions(int size, bool distinct) {
  std::vector<Solution> solutions;
  const auto keep = [&](std::span<const int> rows) {
    solutions.emplace_back(rows.begin(), rows.end());
    return true;
  };
  EXPECT_TRUE(list(size, {.distinct = distinct}, keep).complete);
  return solutions;
}

std::set<Solution> imagesOfSolution(Solution solution) {
  const int size = static_cast<int>(solution.size());
  std::set<Solution> images;
  for (int turn = 0; turn < 4; ++turn) {
    images.insert(solution);
    images.emplace(solution.rbegin(), solution.rend());
    Solution turned(size);
    for (int column = 0; column < size; ++column) turned[size - 1 - solution[column]] = column;
    solution = turned;
  }
  return images;
}

TEST(Trace, FindsWhatTryingEveryPermutationFinds) {
  for (int size = 1; size <= 7; ++size) {
    std::vector<Solution> expected;
    Solution rows(size);
    std::iota(rows.begin(), rows.end(), 0);
    for (bool more = true; more; more = std::next_permutation(rows.begin(), rows.end())) {
      if (isSolution(rows)) expected.push_back(rows);
    }
    EXPECT_EQ(plainSolutions(size), expected) << size;
  }
}

TEST(Trace, CanBeReplayedAndNamesTrueAttackers) {
  Solution board;
  int placements = 0;
  EXPECT_TRUE(trace(8, [&](const Event& event) {
    if (event.move == Move::Place) {
      board.push_back(event.cell.row);
      ++placements;
    } else if (event.move == Move::Remove) {
      board.pop_back();
    } else if (event.move == Move::Prune) {
      const Cell attacker = event.attacker.value_or(event.cell);
      EXPECT_TRUE(board.at(attacker.column) == attacker.row && attack(attacker, event.cell));
    }
    EXPECT_EQ(board, Solution(event.queens.begin(), event.queens.end()));
    return true;
  }));
  EXPECT_TRUE(board.empty());
  EXPECT_EQ(placements, 2056);
}

TEST(List, AgreesWithThePlainSolver) {
  for (int size = 1; size <= 9; ++size) EXPECT_EQ(listedSolutions(size, false), plainSolutions(size)) << size;
}

TEST(List, KeepsTheSmallestOfEachClass) {
  for (int size = 1; size <= 10; ++size) {
    std::set<Solution> smallest;
    for (const Solution& solution : listedSolutions(size, false))
      smallest.insert(*imagesOfSolution(solution).begin());
    EXPECT_EQ(listedSolutions(size, true), std::vector(smallest.begin(), smallest.end())) << size;
    EXPECT_EQ(smallest.size(), kDistinctSolutions[size]);
  }
}

TEST(List, StopsWhenTold) {
  const std::atomic<bool> stop = true;
  const auto goOn = [](std::span<const int>) { return true; };
  EXPECT_FALSE(list(kMaxListedSize, {.distinct = true}, goOn, Context().withCancel(stop)).complete);
  EXPECT_FALSE(trace(
      kMaxListedSize, [](const Event&) { return true; }, Context().withCancel(stop)));
  EXPECT_FALSE(list(8, {}, [](std::span<const int>) { return false; }).complete);
}

}  // namespace
}  // namespace unriddle::queens
