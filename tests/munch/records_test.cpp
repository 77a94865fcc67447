// The commands' reading of each other's output, and searches that are stopped at once.
#include <gmock/gmock.h>

#include <atomic>

#include "munch/graphs.h"
#include "munch/pieces.h"
#include "support/files.h"
#include "support/json.h"
#include "unriddle/munch/contest.h"
#include "unriddle/munch/solve.h"

namespace unriddle::munch {
namespace {

TEST(MunchInput, CommandsReadOurJson) {
  const std::string graphs = test::runUnriddle({"munch", "convert", "2x2", "A-B-C", "--json"}).out;
  EXPECT_EQ(test::runUnriddle({"munch", "solve"}, graphs).out,
            test::runUnriddle({"munch", "solve", "2x2", "A-B-C"}).out);
  for (const char* verb : {"fewest", "solve"}) {
    const std::string plan = test::runUnriddle({"munch", verb, "5x6", "--json"}).out;
    EXPECT_EQ(test::runJson({"munch", "check", "5x6", "--plan", "-"}, plan).at(0)["munched"], true) << verb;
  }
}

TEST(MunchInput, StatsRepeatNoKey) {
  EXPECT_THAT(test::runUnriddle({"munch", "convert", "2x2", "--to", "cells", "--json", "--stats"}).out,
              testing::AllOf(testing::HasSubstr(R"("nodes":4,)"),
                             testing::Not(testing::ContainsRegex("nodes.*nodes"))));
}

TEST(MunchConvert, WorksInPlaceOnlyIfNothingIsLost) {
  const test::ScratchFolder folder;
  const auto converted = [&](std::string_view text, const std::string& to) {
    const std::string file = folder.file("graph", text);
    test::runUnriddle({"munch", "convert", file, "--to", to, "-o", file});
    return test::readFile(file);
  };
  EXPECT_EQ(converted("o-o\n", "cells"), "##\n");
  for (const char* text : {"A-B\n", R"({"graph":"o-o","nodes":2})", "# mine\nnodeid,xloc,yloc\n0,0,0\n",
                           "nodeid,xloc,yloc\n0,5,5\n"})
    EXPECT_EQ(converted(text, "cells"), text);
}

TEST(Pieces, AreClosedUnderEdgesAndEachConnected) {
  Random random(2);
  for (int trial = 0; trial < 300; ++trial) {
    const Graph graph = randomGraph(random, 9, 9);
    std::size_t covered = 0;
    for (const Piece& piece : piecesOf(graph)) {
      std::vector<Node> reached{piece.nodes.front()};
      for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Node other : graph.links()[reached[next]]) {
          if (other != kNoNode && std::ranges::count(reached, other) == 0) reached.push_back(other);
        }
      }
      std::ranges::sort(reached);
      ASSERT_EQ(piece.nodes, reached) << drawn(graph);
      covered += reached.size();
    }
    ASSERT_EQ(covered, graph.size());
  }
}

TEST(Stopped, FewestStillEatsALargeGraph) {
  const std::atomic<bool> stop = true;
  const Graph grid = Graph::grid(300, 301);
  const Fewest found = fewest(grid, {}, Context().withCancel(stop));
  EXPECT_TRUE(play(grid, found.drops).run.munched());
  EXPECT_EQ(found.trials, 0);
  EXPECT_EQ(solve(grid, {}, Context().withCancel(stop)).verdict, Verdict::Timeout);
}

}  // namespace
}  // namespace unriddle::munch
