// Random search, greedy shrinking and exhaustive enumeration. One suspect differs little from the one before,
// so the pairs that won lately are tried first (move to front), and a full search for two munchers is seldom
// needed. A hunt samples large suspects until one has no winning pair, cuts nodes out of it while it stays
// so, and then surveys each smaller size from the bottom up.
#include "unriddle/munch/hunt.h"

#include <algorithm>
#include <map>

#include "core/format.h"
#include "core/parallel.h"
#include "munch/hunt/suspects.h"
#include "munch/solve/interleavings.h"
#include "munch/symmetry.h"
#include "unriddle/core/error.h"
#include "unriddle/core/random.h"
#include "unriddle/munch/formats.h"
#include "unriddle/munch/solve.h"

namespace unriddle::munch {
namespace {

constexpr int kOpeningMoves = 6;

class SuspectTester {
 public:
  SuspectTester(int nodes, const Context& context) : suspects_(nodes), pairs_(suspects_.links(), context) {}

  /// Examines up to `most` suspects with this opening, and stops early once it holds `enough` graphs.
  void test(const Suspects::Opening& opening, std::size_t enough, std::uint64_t most = UINT64_MAX) {
    if (found_.graphs.size() >= enough || timedOut()) return;
    suspects_.forEach(opening, [&] {
      ++found_.suspects;
      if (!twoCanEat() && !timedOut()) found_.graphs.push_back(graphOf(suspects_.cells(), suspects_.links()));
      return found_.graphs.size() < enough && --most > 0 && !timedOut();
    });
  }

  [[nodiscard]] const Survey& found() const { return found_; }
  [[nodiscard]] bool timedOut() const { return pairs_.timedOut(); }

 private:
  static constexpr std::size_t kRecentWinners = 32;

  bool twoCanEat() {
    const auto wins = std::find_if(recent_.begin(), recent_.end(),
                                   [&](const Pair& pair) { return pairs_.alwaysWins(pair); });
    if (wins != recent_.end()) {
      std::rotate(recent_.begin(), wins, wins + 1);
      return true;
    }
    const std::optional<Pair> winner = pairs_.anyWinner();
    if (!winner) return false;
    if (recent_.size() == kRecentWinners) recent_.pop_back();
    recent_.insert(recent_.begin(), *winner);
    return true;
  }

  Suspects suspects_;
  InterleavingSearch pairs_;
  std::vector<Pair> recent_;
  Survey found_;
};

/// One image of each graph, the one with the fewest rows and then the least drawing.
std::vector<Graph> withoutImages(const std::vector<Graph>& graphs) {
  using Key = std::pair<int, std::string>;
  std::map<Key, Graph> distinct;
  for (const Graph& graph : graphs) {
    std::map<Key, Graph> images;
    for (const Symmetry symmetry : kSymmetries) {
      const Graph image = imageOf(graph, symmetry);
      images.emplace(Key{image.rows(), writeGraph(image, Format::Drawing)}, image);
    }
    distinct.insert(*images.begin());
  }
  std::vector<Graph> kept;
  kept.reserve(distinct.size());
  for (auto& [key, graph] : distinct) kept.push_back(std::move(graph));
  return kept;
}

/// Tries suspects of 22 to 26 nodes with random openings.
std::optional<Graph> sample(Random& random, const Context& context) {
  constexpr std::uint64_t kSuspectsForEachOpening = 300;
  const std::vector<Suspects::Opening> openings = Suspects::openings(kOpeningMoves + 2);
  while (!context.stopped()) {
    SuspectTester tester(random.between(22, 26), context);
    tester.test(random.pick(openings), 1, kSuspectsForEachOpening);
    if (!tester.found().graphs.empty()) return tester.found().graphs.front();
  }
  return std::nullopt;
}

/// The graph without two nodes, which may be the same, and without their edges.
Graph without(const Graph& graph, Node one, Node other) {
  const auto renumbered = [&](Node node) {
    return node == one || node == other
               ? kNoNode
               : node - (node > one ? 1 : 0) - (node > other && other != one ? 1 : 0);
  };
  std::vector<Cell> cells;
  std::vector<Links> links;
  for (Node node = 0; node < graph.size(); ++node) {
    if (renumbered(node) == kNoNode) continue;
    cells.push_back(graph.cell(node));
    links.push_back(graph.links()[node]);
    for (Node& neighbour : links.back()) neighbour = renumbered(neighbour);
  }
  return graphOf(cells, links);
}

std::optional<Graph> shrunk(const Graph& graph, const Context& context) {
  for (Node one = 0; one < graph.size(); ++one) {
    for (Node other = one; other < graph.size() && !context.stopped(); ++other) {
      Graph smaller = without(graph, one, other);
      if (solve(smaller).verdict == Verdict::Found &&
          solve(smaller, {.munchers = 2}).verdict == Verdict::None) {
        return smaller;
      }
    }
  }
  return std::nullopt;
}

/// The first graph of this size, taking the openings in random order.
std::optional<Graph> firstOfSize(int nodes, Random& random, const Context& context) {
  std::vector<Suspects::Opening> openings = Suspects::openings(std::min(kOpeningMoves, nodes - 1));
  random.shuffle(openings);
  SuspectTester tester(nodes, context);
  for (const Suspects::Opening& opening : openings) tester.test(opening, 1);
  if (tester.found().graphs.empty()) return std::nullopt;
  return tester.found().graphs.front();
}

}  // namespace

std::optional<Survey> survey(int nodes, const Context& context) {
  if (nodes < 2 || nodes > kMaxSurveyNodes) {
    throw InputError(format("a survey is of graphs with 2 to {} nodes, not {}", kMaxSurveyNodes, nodes));
  }
  const std::vector<Suspects::Opening> openings = Suspects::openings(std::min(kOpeningMoves, nodes - 1));
  std::vector<Survey> parts(openings.size());
  parallelFor(openings.size(), context.threads(), [&](std::size_t index, int /*worker*/) {
    if (context.stopped()) return;
    SuspectTester tester(nodes, context);
    tester.test(openings[index], SIZE_MAX);
    parts[index] = tester.found();
    context.report(static_cast<double>(index), static_cast<double>(openings.size()));
  });
  if (context.stopped()) return std::nullopt;

  Survey whole;
  for (const Survey& part : parts) {
    whole.suspects += part.suspects;
    whole.graphs.insert(whole.graphs.end(), part.graphs.begin(), part.graphs.end());
  }
  whole.graphs = withoutImages(whole.graphs);
  return whole;
}

int hunt(std::uint64_t seed, const Context& context, const std::function<void(const Graph&)>& found) {
  Random random(seed);
  int lowerBound = 2;
  int smallest = 0;
  for (std::optional<Graph> graph = sample(random, context); graph; graph = shrunk(*graph, context)) {
    smallest = graph->size();
    found(*graph);
  }
  for (; lowerBound < smallest; ++lowerBound) {
    if (const std::optional<Graph> graph = firstOfSize(lowerBound, random, context)) {
      found(*graph);
      break;
    }
    if (context.stopped()) break;
  }
  return lowerBound;
}

}  // namespace unriddle::munch
