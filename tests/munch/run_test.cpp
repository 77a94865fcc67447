#include "unriddle/munch/run.h"

#include <gtest/gtest.h>

#include "munch/graphs.h"
#include "munch/plain.h"
#include "unriddle/core/error.h"

namespace unriddle::munch {
namespace {

TEST(Running, TheLoopKeepsItsPlace) {
  const Graph graph = readGraph("A-B-C/| | |/D-E-F");
  // Beginning the loop afresh after each move would go left twice, from F to D.
  EXPECT_EQ(spelled(graph, run(graph, std::array{planOf(graph, "F", "LURD")}).paths[0]), "FEBC");
  EXPECT_EQ(spelled(graph, run(graph, std::array{planOf(graph, "F", "LURD")}).left), "AD");
}

TEST(Running, TheOneFromTheLeftRetreats) {
  const Graph graph = readGraph("A-B-C/|   |/D   E");
  const auto both = run(graph, Pair{planOf(graph, "A", "RDLU"), planOf(graph, "C", "LDRU")});
  EXPECT_EQ(spelled(graph, both.paths[0]), "AD");
  EXPECT_EQ(spelled(graph, both.paths[1]), "CB");
}

TEST(Running, TheOneFromLowerDownRetreats) {
  const Graph graph = readGraph("A-B/  |/  C-D");
  const auto both = run(graph, Pair{planOf(graph, "C", "URDL"), planOf(graph, "A", "URDL")});
  EXPECT_EQ(spelled(graph, both.paths[0]), "CD");
  EXPECT_EQ(spelled(graph, both.paths[1]), "AB");
  EXPECT_TRUE(both.munched());
}

TEST(Running, BadStartsAndOrdersAreRefused) {
  const Graph tee = readGraph(kTee);
  EXPECT_THROW(run(tee, Pair{Plan{1}, Plan{1}}), InputError);
  EXPECT_THROW(run(tee, std::array{Plan{4}}), InputError);
  EXPECT_THROW(runInOrder(tee, Pair{Plan{0}, Plan{1}}, std::array{2}), InputError);
}

TEST(Running, ALossIsFoundExactlyWhenTheRefereeSeesOne) {
  Random random(2);
  int wins = 0;
  int lossesHiddenAtOneSpeed = 0;
  for (int round = 0; round < 300; ++round) {
    const Graph graph = randomGraph(random, 4, 4);
    for (int trial = 0; trial < 60; ++trial) {
      const Pair pair{randomPlan(random, graph), randomPlan(random, graph)};
      if (pair[0].start == pair[1].start) continue;
      const Loss loss = findLoss(graph, pair, {});
      const auto shown = runInOrder(graph, pair, loss.order);
      ASSERT_EQ(loss.verdict == Verdict::None, plain::alwaysWins(graph, {pair[0], pair[1]})) << drawn(graph);
      ASSERT_EQ(shown.munched(), loss.verdict == Verdict::None) << drawn(graph);
      ASSERT_EQ(runInOrder(graph, pair, shown.order).paths, shown.paths);
      wins += shown.munched() ? 1 : 0;
      lossesHiddenAtOneSpeed += !shown.munched() && run(graph, pair).munched() ? 1 : 0;
    }
  }
  EXPECT_GT(wins, 100);
  EXPECT_GT(lossesHiddenAtOneSpeed, 100);
}

/// The plans that the documentation gives for whole families of grids.
TEST(Running, FamiliesOfGridsAreEaten) {
  const auto eats = [](int rows, int columns, std::string_view start, std::string_view loop) {
    const Graph grid = Graph::grid(rows, columns);
    return run(grid, std::array{planOf(grid, start, loop)}).munched();
  };
  for (int rows = 1; rows <= 60; ++rows) {
    EXPECT_TRUE(eats(rows, 1, "r1c1", "URDL") && eats(rows, 2, "r1c1", "URDL")) << rows;
    if (rows % 2 == 0) {
      EXPECT_TRUE(eats(rows, 3, "r1c1", "DULR") && eats(rows, 5, "r1c2", "LRUD")) << rows;
      continue;
    }
    for (int columns = 1; columns <= 31; columns += 2)
      EXPECT_TRUE(eats(rows, columns, "r1c1", "URDL")) << rows << 'x' << columns;
  }
}

}  // namespace
}  // namespace unriddle::munch
