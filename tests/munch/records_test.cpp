// The commands' reading of each other's output, and searches that are stopped at once.
#include <gmock/gmock.h>

#include <array>
#include <atomic>

#include "munch/graphs.h"
#include "munch/pieces.h"
#include "support/files.h"
#include "support/json.h"
#include "unriddle/munch/contest.h"
#include "unriddle/munch/formats.h"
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

TEST(Stopped, FewestStillEatsEachPieceOfAHugeGraph) {
  const std::string row = std::string(500, '#') + '.' + std::string(600, '#') + '\n';
  std::string cells;
  for (int line = 0; line < 1000; ++line) cells += row;
  const Graph graph = readGraph(cells);
  const Fewest found = fewest(graph, {}, Context().withDeadline(0));
  EXPECT_TRUE(play(graph, found.drops).run.munched());
  EXPECT_LE(found.lowerBound, std::ssize(found.drops));
}

TEST(Stopped, ALargeGraphIsNotReadWrittenOrFollowedButASmallOneIs) {
  const Context stopped = Context().withDeadline(0);
  const Graph wide = Graph::grid(1, 140'000);
  const Graph small = Graph::grid(3, 4);
  for (const Format format : {Format::Cells, Format::Drawing, Format::Contest}) {
    EXPECT_FALSE(writeGraph(wide, format, stopped));
    EXPECT_FALSE(readGraph(writeGraph(wide, format), format, stopped));
    EXPECT_EQ(readGraph(writeGraph(small, format, stopped).value(), format, stopped).value().edges(), 17);
  }
  const std::string cells = writeGraph(wide, Format::Cells);
  EXPECT_TRUE(lossInConverting(cells, Format::Cells, wide, cells, Format::Cells, stopped));

  const Graph longer = Graph::grid(1, 1'100'000);
  const std::array plans{Plan{0, Loop()}};
  const std::array drops{Drop{0, plans[0]}};
  EXPECT_FALSE(runInOrder(longer, plans, {}, stopped));
  EXPECT_FALSE(play(longer, drops, stopped));
  EXPECT_TRUE(runInOrder(wide, plans, {}, stopped).value().munched());
}

TEST(Stopped, ATimeoutTakesThePlaceOfTheWholeAnswer) {
  const test::Finished run = test::runUnriddle(
      {"munch", "run", "1x600000", "--start", "r1c1", "--loop", "RULD", "--timeout", "0.000001", "--json"});
  EXPECT_EQ(run.out, "{\"verdict\":\"timeout\"}\n");
  EXPECT_EQ(run.status, 3);

  const test::ScratchFolder folder;
  const std::string cells = std::string(140'000, '#') + '\n';
  const std::string file = folder.file("graph.txt", cells);
  for (const std::string& input : {std::string("1x140000"), file}) {
    EXPECT_EQ(
        test::runUnriddle({"munch", "convert", input, "--to", "drawing", "--timeout", "0.000001", "-o", file})
            .status,
        3);
    EXPECT_TRUE(test::readFile(file) == cells);
  }
  EXPECT_EQ(test::runJson({"munch", "solve", file, "--timeout", "0.000001"}).at(0).at("munchable"), nullptr);
  EXPECT_EQ(test::runJson({"munch", "fewest", file, "--timeout", "0.000001"}).at(0).at("munchers"), 1);
}

}  // namespace
}  // namespace unriddle::munch
