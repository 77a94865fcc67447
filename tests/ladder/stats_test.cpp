#include "unriddle/ladder/stats.h"

#include <gmock/gmock.h>

#include <atomic>

#include "core/text.h"
#include "ladder/breadth_first.h"
#include "ladder/oracle.h"
#include "unriddle/ladder/convert.h"
#include "unriddle/ladder/solve.h"

namespace unriddle::ladder {
namespace {

std::string graphText(const WordList& words, GraphFormat format) {
  std::string text;
  EXPECT_TRUE(writeGraph(words, {}, format, [&](std::string_view piece) { text += piece; }, {}));
  return text;
}

TEST(Stats, CountsAndEdgesAgreeWithBruteForce) {
  Random random(2);
  for (int round = 0; round < 30; ++round) {
    const auto numbers =
        randomNumbers(random, random.between(1, 60), random.between(1, 4), random.between(2, 9));
    const Oracle oracle(numbers);
    std::string edges;
    std::set<std::string> firstOfEachIsland;
    std::size_t diameter = 0;
    std::uint64_t isolated = 0;
    for (const auto& [word, near] : oracle.neighbours) {
      for (const std::string& other : near) {
        if (word < other) edges.append(word).append(" ").append(other).append("\n");
      }
      isolated += near.empty() ? 1 : 0;
      const auto reached = oracle.from(word);
      firstOfEachIsland.insert(reached.begin()->first);
      for (const auto& [other, reach] : reached) diameter = std::max(diameter, reach.steps);
    }
    const WordList words = WordList::read(join(numbers, " "));
    const Stats stats = statsOf(words, {}, {});
    EXPECT_EQ(stats.words, oracle.neighbours.size());
    EXPECT_EQ(stats.edges, splitLines(edges).size());
    EXPECT_EQ(stats.components, firstOfEachIsland.size());
    EXPECT_EQ(stats.isolated, isolated);
    EXPECT_EQ(stats.diameter, diameter);
    EXPECT_EQ(graphText(words, GraphFormat::Edges), edges);
  }
}

TEST(Stats, TheDiameterIsWhatASweepFromEveryWordGives) {
  Random random(3);
  for (int round = 0; round < 60; ++round) {
    const auto numbers = randomNumbers(random, random.between(300, 1200), 5, random.between(5, 7));
    const WordList words = WordList::read(join(numbers, " "));
    const Graph& graph = words.graph(5);
    BreadthFirstSearch bfs(graph);
    std::size_t diameter = 0;
    for (Node word = 0; word < graph.words(); ++word) {
      bfs.flood(word);
      diameter = std::max(diameter, bfs.depth() / 2);
    }
    const Stats stats = statsOf(words, 5, {});
    EXPECT_EQ(stats.diameter, diameter);
    EXPECT_EQ(solve(words, stats.farthest.value_or(Ends()), {}, {}).ladder.size(), diameter + 1);
  }
}

TEST(Stats, FindsTheDiameterOfALargeWellMixedList) {
  // Large enough for the further landmarks and the batches of sweeps. A sweep from every word gives 10.
  Random random(5);
  const WordList words = WordList::read(join(randomNumbers(random, 22000, 5, 10), " "));
  const Stats stats = statsOf(words, 5, {});
  EXPECT_EQ(stats.diameter, 10);
  EXPECT_EQ(solve(words, stats.farthest.value_or(Ends()), {}, {}).ladder.size(), stats.diameter + 1);
}

TEST(Stats, FindsTheDiameterOfARingTooLongForItsLandmarks) {
  // Ones fill the word from the left, and then zeros do; a spur makes the farthest pair unique.
  constexpr std::size_t kLength = 150;
  std::string ring;
  for (std::size_t filled = 0; filled < kLength; ++filled) {
    ring += std::string(filled, '1').append(kLength - filled, '0') + "0 ";
    ring += std::string(filled, '0').append(kLength - filled, '1') + "0 ";
  }
  EXPECT_EQ(statsOf(WordList::read(ring), {}, {}).diameter, kLength);
  ring += std::string(70, '1').append(kLength - 70, '0') + "5";
  EXPECT_EQ(statsOf(WordList::read(ring), {}, {}).diameter, kLength + 1);
}

TEST(Stats, AFullRangeOfNumbersIsAsWideAsItsDigits) {
  const Stats stats = statsOf(WordList::read(allNumbers(5)), {}, {});
  EXPECT_EQ(stats.diameter, 5);
  EXPECT_EQ(stats.edges, 100000 * 45 / 2);
}

TEST(Stats, AStoppedSearchClaimsNoExactDiameter) {
  const std::atomic<bool> cancelled = true;
  EXPECT_FALSE(statsOf(WordList::builtIn(), 5, Context().withCancel(cancelled)).exact);
}

TEST(Convert, DotQuotesEveryWordAndKeepsTheIsolatedOnes) {
  EXPECT_EQ(graphText(WordList::read("node nod\\ graph"), GraphFormat::Dot),
            "graph ladder {\n  \"nod\\\\\" -- \"node\";\n  \"graph\";\n}\n");
}

}  // namespace
}  // namespace unriddle::ladder
