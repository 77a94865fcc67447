#include "unriddle/munch/solve.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "munch/graphs.h"
#include "munch/plain.h"
#include "support/files.h"
#include "unriddle/munch/shapes.h"

namespace unriddle::munch {
namespace {

/// Returns how many graphs could be munched.
int compareWithReferee(int munchers, int rounds, int mostRows, int mostColumns) {
  Random random(munchers);
  int munchable = 0;
  for (int round = 0; round < rounds; ++round) {
    const Graph graph = randomGraph(random, mostRows, mostColumns);
    const Outcome all = solve(graph, {.munchers = munchers, .all = true, .limit = 50});
    const Outcome first = solve(graph, {.munchers = munchers});
    EXPECT_EQ(all.count, plain::countWinners(graph, munchers)) << drawn(graph);
    EXPECT_EQ(all.plans.size(), std::min<std::uint64_t>(all.count, 50));
    EXPECT_EQ(std::adjacent_find(all.plans.begin(), all.plans.end()), all.plans.end());
    EXPECT_EQ(first.verdict, all.count > 0 ? Verdict::Found : Verdict::None);
    for (const Outcome* outcome : {&all, &first}) {
      for (const std::vector<Plan>& plan : outcome->plans)
        EXPECT_TRUE(plain::alwaysWins(graph, plan)) << drawn(graph);
    }
    munchable += all.count > 0 ? 1 : 0;
  }
  return munchable;
}

TEST(Solving, OneMuncherAgreesWithTheReferee) { EXPECT_GT(compareWithReferee(1, 1000, 6, 6), 200); }

TEST(Solving, TwoMunchersAgreeWithTheReferee) { EXPECT_GT(compareWithReferee(2, 40, 3, 4), 20); }

TEST(Solving, ReasonsNameTheObstacle) {
  EXPECT_THAT(solve(readGraph(kTee)).reason, testing::HasSubstr("3 dead ends"));
  EXPECT_THAT(solve(readGraph("#.#")).reason, testing::HasSubstr("2 pieces"));
  EXPECT_THAT(solve(readGraph("###./####/####/.###")).reason, testing::HasSubstr("chessboard"));
  EXPECT_EQ(solve(readGraph("#.#"), {.munchers = 2, .all = true}).count, 24 * 24);
  EXPECT_EQ(solve(readGraph("#"), {.munchers = 2}).verdict, Verdict::None);
}

TEST(Solving, AStoppedSearchProvesNothing) {
  const Context stopped = Context().withDeadline(0);
  EXPECT_EQ(solve(Graph::grid(40, 40), {}, stopped).verdict, Verdict::Timeout);
  EXPECT_EQ(solve(Graph::grid(8, 8), {.munchers = 2}, stopped).verdict, Verdict::Timeout);
  EXPECT_FALSE(countShapes(6, stopped));
}

TEST(Solving, ShapesAreTheFreePolyominoes) {
  const std::array<std::uint64_t, 7> published{1, 2, 5, 12, 35, 108, 369};
  for (int cells = 2; cells <= 8; ++cells)
    EXPECT_EQ(countShapes(cells, Context().withThreads(2))->shapes, published[cells - 2]);
}

TEST(Reference, Graphs) {
  SKIP_WITHOUT_DATA();
  for (const test::Row& row : test::readTable(test::dataPath("munch/expected.tsv"))) {
    const Graph graph = readGraph(test::readFile(test::dataPath("munch/" + row.at("file"))));
    EXPECT_EQ(graph.size(), std::stoi(row.at("nodes")));
    EXPECT_EQ(solve(graph, {.all = true}).count, std::stoull(row.at("plans")));
    EXPECT_EQ(solve(graph, {.munchers = 2}).verdict == Verdict::Found, row.at("two") == "yes");
  }
}

TEST(Reference, Grids) {
  SKIP_WITHOUT_DATA();
  for (const test::Row& row : test::readTable(test::dataPath("munch/grids.tsv"))) {
    const Graph grid = Graph::grid(std::stoi(row.at("rows")), std::stoi(row.at("cols")));
    EXPECT_EQ(solve(grid, {.all = true}).count, std::stoull(row.at("plans"))) << drawn(grid);
    if (row.at("two") == "-") continue;
    EXPECT_EQ(solve(grid, {.munchers = 2}).verdict == Verdict::Found, row.at("two") == "yes") << drawn(grid);
  }
}

TEST(Reference, Shapes) {
  SKIP_WITHOUT_DATA();
  for (const test::Row& row : test::readTable(test::dataPath("munch/shapes.tsv"))) {
    const ShapeCounts counts = *countShapes(std::stoi(row.at("cells")));
    EXPECT_EQ(counts.shapes, std::stoull(row.at("shapes")));
    EXPECT_EQ(counts.one, std::stoull(row.at("one")));
    EXPECT_EQ(counts.two, std::stoull(row.at("two")));
    EXPECT_EQ(counts.always, std::stoull(row.at("always")));
    EXPECT_EQ(counts.oneButNotTwo, std::stoull(row.at("one_but_not_two")));
  }
}

}  // namespace
}  // namespace unriddle::munch
