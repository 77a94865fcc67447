#include "unriddle/munch/hunt.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "munch/graphs.h"
#include "munch/hunt/suspects.h"
#include "munch/plain.h"
#include "munch/symmetry.h"
#include "unriddle/munch/run.h"
#include "unriddle/munch/solve.h"

namespace unriddle::munch {
namespace {

/// Whether the referee accepts a second muncher that takes over the plan's walk at some node.
bool someRelayWins(const Graph& graph, Plan plan) {
  const std::vector<Node> walk = run(graph, std::array{plan}).paths[0];
  Loop loop = plan.loop;
  for (std::size_t step = 0; step + 1 < walk.size(); ++step) {
    const Ways ahead = way(*directionBetween(graph.cell(walk[step]), graph.cell(walk[step + 1])));
    if (step > 0 && plain::alwaysWins(graph, {plan, {walk[step], loop.facing(ahead)}})) return true;
    loop = loop.move(ahead).next;
  }
  return false;
}

std::set<std::string> suspectsAndImages(int nodes) {
  std::set<std::string> drawings;
  Suspects suspects(nodes);
  for (const Suspects::Opening& opening : Suspects::openings(3)) {
    suspects.forEach(opening, [&] {
      const Graph graph = graphOf(suspects.cells(), suspects.links());
      EXPECT_EQ(solve(graph).verdict, Verdict::Found);
      for (const Symmetry symmetry : kSymmetries) drawings.insert(drawn(imageOf(graph, symmetry)));
      return true;
    });
  }
  return drawings;
}

/// A compact part of a 4x4 grid, with a few edges left out.
Graph denseGraph(Random& random, int nodes) {
  std::vector<Cell> cells;
  cells.reserve(16);
  for (int index = 0; index < 16; ++index) cells.push_back({index / 4, index % 4});
  while (std::ssize(cells) > nodes) {
    const auto among = random.chance(0.7) ? 3 : std::ssize(cells);
    cells.erase(cells.begin() + random.below(among));
  }
  const Graph full = Graph::joined(cells);
  std::vector<Links> links(full.links().begin(), full.links().end());
  for (int cuts = random.below(4); cuts > 0; --cuts) {
    const Direction direction = random.chance(0.5) ? Right : Down;
    links[random.below(nodes)][direction] = kNoNode;
  }
  return graphOf(cells, links);
}

// The proof of the lower bound rests on this: a graph is passed over only if a relay eats it.
TEST(Hunt, EveryGraphThatNoRelayEatsIsASuspect) {
  Random random(3);
  int checked = 0;
  for (const int nodes : {11, 12, 13}) {
    const std::set<std::string> suspects = suspectsAndImages(nodes);
    for (int round = 0; round < 400; ++round) {
      const Graph graph = denseGraph(random, nodes);
      for (const std::vector<Plan>& plan : solve(graph, {.all = true, .limit = 0}).plans) {
        if (someRelayWins(graph, plan[0])) continue;
        ASSERT_TRUE(suspects.contains(drawn(graph))) << drawn(graph);
        ++checked;
      }
    }
  }
  EXPECT_GT(checked, 100);
}

TEST(Hunt, TheSurveyFindsNoneThatIsSmall) {
  for (int nodes = 2; nodes <= 15; ++nodes)
    EXPECT_TRUE(survey(nodes, Context().withThreads(2))->graphs.empty()) << nodes;
  EXPECT_FALSE(survey(15, Context().withDeadline(0)));
}

TEST(Hunt, ReachesEighteenNodesAndTheRefereeAgrees) {
  std::vector<Graph> found;
  EXPECT_EQ(hunt(1, {}, [&](const Graph& graph) { found.push_back(graph); }), 18);
  ASSERT_FALSE(found.empty());
  EXPECT_EQ(found.back().size(), 18);
  for (std::size_t index = 0; index < found.size(); ++index) {
    EXPECT_TRUE(index == 0 || found[index].size() < found[index - 1].size());
    EXPECT_GT(plain::countWinners(found[index], 1), 0) << drawn(found[index]);
    EXPECT_EQ(solve(found[index], {.munchers = 2}).verdict, Verdict::None) << drawn(found[index]);
  }
  EXPECT_EQ(plain::countWinners(found.back(), 2), 0) << drawn(found.back());
}

}  // namespace
}  // namespace unriddle::munch
