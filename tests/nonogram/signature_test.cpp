// Node-count signatures: a change that alters one of these has altered the search, and must mean to. Methods
// take turns by effort counted, and beliefs use only exactly rounded arithmetic, so one thread gives the same
// numbers on every instruction set.

#include <gtest/gtest.h>

#include <cstdint>

#include "nonogram/learning/clauses.h"
#include "nonogram/pictures.h"
#include "nonogram/search/search.h"
#include "unriddle/nonogram/solve.h"

namespace unriddle::nonogram {
namespace {

/// What `work(puzzle, board, findings, meter, round)` counts while it settles some random puzzles.
template <class Work>
std::uint64_t countedOnRandom(int side, int colours, double density, Work work) {
  std::uint64_t nodes = 0;
  Random random(15);
  const Context context;
  for (int round = 0; round < 4; ++round) {
    const Puzzle puzzle = seeded::puzzle(random, side, side, colours, density);
    Board board = openBoard(puzzle);
    deduce(puzzle, board, Logic::Line, context);
    Findings findings(board);
    Meter meter(context);
    nodes += work(puzzle, board, findings, meter, round);
  }
  return nodes;
}

TEST(Signature, NonogramSearch) {
  const auto nodes = [](const Puzzle& puzzle, const Board& board, Findings& findings, Meter& meter,
                        int round) {
    Search search(puzzle, board, findings, meter, Random(round));
    search.advance(kEndless);
    return search.nodes();
  };
  EXPECT_EQ(countedOnRandom(20, 1, 0.35, nodes), 343U);
  EXPECT_EQ(countedOnRandom(16, 2, 0.25, nodes), 239U);
}

TEST(Signature, NonogramClauses) {
  const auto conflicts = [](const Puzzle& puzzle, const Board& board, Findings& findings, Meter& meter, int) {
    Clauses clauses(puzzle, board, findings, meter);
    clauses.advance(kEndless);
    return clauses.conflicts();
  };
  EXPECT_EQ(countedOnRandom(20, 1, 0.35, conflicts), 883U);
  EXPECT_EQ(countedOnRandom(16, 2, 0.25, conflicts), 338U);
}

/// Guessing has no nodes, so a hash of the pictures that it finds stands for them.
std::uint64_t hashOfSolutions(int puzzles, int side, double density) {
  std::uint64_t hash = 0;
  Random random(15);
  for (int round = 0; round < puzzles; ++round) {
    const Puzzle puzzle = seeded::puzzle(random, side, side, 1, density);
    const Picture solution = solve(puzzle, {Method::Search}, {}).solution.value();
    EXPECT_TRUE(solves(solution, puzzle));
    for (const Colour cell : solution.cells()) hash = mixBits(hash + cell + 1);
  }
  return hash;
}

TEST(Signature, NonogramPortfolio) { EXPECT_EQ(hashOfSolutions(6, 25, 0.35), 8867951684743340787U); }

// These are large and hard enough for attempts to be slowed and reheated.
TEST(Signature, NonogramLargeNoise) { EXPECT_EQ(hashOfSolutions(2, 36, 0.44), 1719656205451065048U); }

TEST(Signature, NonogramCount) {
  Count total;
  Random random(15);
  for (int round = 0; round < 6; ++round) {
    const Count counted = count(seeded::puzzle(random, 12, 12, 1, 0.3), {.limit = 5000}, {});
    total.solutions += counted.solutions;
    total.nodes += counted.nodes;
  }
  EXPECT_EQ(total.solutions, 25872U);
  EXPECT_EQ(total.nodes, 51309U);
}

}  // namespace
}  // namespace unriddle::nonogram
