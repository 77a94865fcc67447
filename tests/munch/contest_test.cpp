#include "unriddle/munch/contest.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "munch/graphs.h"
#include "support/files.h"
#include "unriddle/core/error.h"

namespace unriddle::munch {
namespace {

struct Contestant {
  Loop::Order loop{};
  int place = 0;
  int rank = 0;  // of its last move: up, left, down, right
};

/// The contest's rules, tick by tick. Returns the number of nodes eaten.
std::size_t refereeContest(const Graph& graph, const std::vector<Drop>& drops) {
  const std::map<Direction, int> ranks{{Up, 0}, {Left, 1}, {Down, 2}, {Right, 3}};
  std::set<Node> eaten;
  std::map<Node, Contestant> alive;
  for (int tick = 0; tick < 10 + graph.size(); ++tick) {
    for (const Drop& drop : drops) {
      if (drop.time == tick && !eaten.contains(drop.plan.start))
        alive.emplace(drop.plan.start, Contestant{drop.plan.loop.order()});
    }
    for (const auto& [node, muncher] : alive) eaten.insert(node);
    std::map<Node, Contestant> arrived;
    for (auto [node, muncher] : alive) {
      for (int tries = 0; tries < 4; ++tries) {
        const Direction direction = muncher.loop[muncher.place++ % 4];
        const Node next = graph.links()[node][direction];
        if (next == kNoNode || eaten.contains(next)) continue;
        muncher.rank = ranks.at(direction);
        if (!arrived.contains(next) || muncher.rank < arrived[next].rank) arrived[next] = muncher;
        break;
      }
    }
    alive = arrived;
  }
  return eaten.size();
}

/// The fewest paths that cover the graph, by trying every way to go on from `head` or to begin anew.
int fewestPaths(const Graph& graph, unsigned covered, Node head,
                std::map<std::pair<unsigned, Node>, int>& known) {
  if (covered + 1 == 1U << graph.size()) return 0;
  if (const auto found = known.find({covered, head}); found != known.end()) return found->second;
  int least = graph.size();
  for (Node node = 0; node < graph.size(); ++node) {
    if ((covered >> node & 1) != 0) continue;
    const bool goesOn =
        head != kNoNode && std::count(graph.links()[head].begin(), graph.links()[head].end(), node) > 0;
    least = std::min(least, (goesOn ? 0 : 1) + fewestPaths(graph, covered | 1U << node, node, known));
  }
  return known[{covered, head}] = least;
}

TEST(Contest, PlayAgreesWithTheRules) {
  Random random(4);
  int collisions = 0;
  for (int round = 0; round < 1500; ++round) {
    const Graph graph = randomGraph(random, 5, 5);
    std::vector<Drop> drops(random.between(1, 6));
    for (Drop& drop : drops) drop = {random.below(4), randomPlan(random, graph)};
    const ContestRun played = play(graph, drops);
    std::size_t eaten = 0;
    for (const std::vector<Node>& path : played.run.paths) eaten += path.size();
    ASSERT_EQ(eaten, refereeContest(graph, drops)) << drawn(graph) << writeDrops(drops, graph);
    ASSERT_EQ(eaten + played.run.left.size(), graph.size());
    collisions += static_cast<int>(std::count(played.fates.begin(), played.fates.end(), Fate::Collision));
  }
  EXPECT_GT(collisions, 100);
}

TEST(Contest, FatesAreToldInThePlansOrder) {
  const Graph tee = readGraph(kTee);
  const ContestRun played = play(tee, readDrops("1000000000000000 1 1 LURD\n0 0 1 LURD\n0 1 0 LURD\n", tee));
  EXPECT_EQ(played.fates, (std::vector{Fate::Lost, Fate::Collision, Fate::BlackHole}));
  EXPECT_EQ(spelled(tee, played.run.paths[2]), "DBC");
}

TEST(Contest, BadPlansAreRefused) {
  const Graph tee = readGraph(kTee);
  for (const char* text :
       {"", "2\n0 0 1 LURD", "0 0 0 LURD", "-1 0 1 LURD", "0 0 1 LURL", "0 0 1", "0 0 1 LURD\n1"}) {
    EXPECT_THROW(readDrops(text, tee), InputError) << text;
  }
  EXPECT_EQ(writeDrops(readDrops(" \n# mine\ntime,x,y,loop\n3,0,1,lurd\n", tee), tee), "1\n3 0 1 LURD\n");
}

TEST(Contest, FewestEatsEverythingAndItsBoundIsTrue) {
  Random random(5);
  int optimal = 0;
  for (std::uint64_t round = 0; round < 40; ++round) {
    const Graph graph = randomGraph(random, 3, 4);
    const Fewest found = fewest(graph, {.seed = round, .trials = 2000}, Context().withThreads(2));
    std::map<std::pair<unsigned, Node>, int> known;
    ASSERT_TRUE(play(graph, found.drops).run.munched()) << drawn(graph);
    ASSERT_LE(found.lowerBound, fewestPaths(graph, 0, kNoNode, known)) << drawn(graph);
    optimal += std::ssize(found.drops) == found.lowerBound ? 1 : 0;
  }
  EXPECT_GT(optimal, 34);
}

TEST(Contest, AStoppedSearchStillHasAPlan) {
  const Graph grid = Graph::grid(40, 40);
  const Fewest found = fewest(grid, {}, Context().withDeadline(0));
  EXPECT_TRUE(play(grid, found.drops).run.munched());
  EXPECT_EQ(found.lowerBound, 1);
}

TEST(Reference, ContestGraphs) {
  SKIP_WITHOUT_DATA();
  for (const auto& [name, most] : {std::pair{"munch/contest-1", 28}, {"munch/contest-2", 14}}) {
    const Graph graph = readGraph(test::readFile(test::dataPath(name) + ".txt"));
    EXPECT_TRUE(play(graph, readDrops(test::readFile(test::dataPath(name) + ".plan"), graph)).run.munched());
    const Fewest found = fewest(graph, {.seed = 1, .trials = 150'000}, {});
    EXPECT_LE(found.drops.size(), most);
    EXPECT_TRUE(play(graph, readDrops(writeDrops(found.drops, graph), graph)).run.munched());
  }
}

}  // namespace
}  // namespace unriddle::munch
