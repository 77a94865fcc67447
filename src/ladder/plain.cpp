#include "ladder/plain.h"

#include <functional>
#include <queue>
#include <tuple>
#include <utility>

namespace unriddle::ladder {
namespace {

/// Never too high, and it falls by at most one along a link, so A* reaches each node first by a shortest way.
std::size_t leastLinksToGo(const Graph& graph, Node node, Letters end) {
  if (node < graph.words()) return 2 * differences(graph.letters(node), end);
  // Any two words of a pattern show its letters: they differ only at its blank.
  const Letters one = graph.letters(graph.links(node)[0]);
  const Letters other = graph.letters(graph.links(node)[1]);
  std::size_t links = 1;
  for (std::size_t place = 0; place < end.size(); ++place) {
    if (one[place] == other[place] && one[place] != end[place]) links += 2;
  }
  return links;
}

/// Records the first arrival at a node. False if it has been reached before.
bool arrive(const Graph& graph, Node node, std::size_t depth, Node end, PlainResult& result) {
  if (result.marks[node] != kUnreached) return false;
  result.marks[node] = markFor(depth);
  if (node < graph.words()) ++result.wordsReached;
  if (node == end) {
    result.verdict = Verdict::Found;
    result.depth = depth;
  }
  return true;
}

}  // namespace

PlainResult breadthFirst(const Graph& graph, std::span<const Node> starts, Node end, const Context& context) {
  PlainResult result;
  result.marks.resize(graph.nodes());
  std::queue<std::pair<Node, std::size_t>> queue;
  for (const Node start : starts) {
    arrive(graph, start, 0, end, result);
    queue.emplace(start, 0);
  }
  for (Pacer pacer(context, 256); !queue.empty() && result.verdict == Verdict::None; queue.pop()) {
    if (pacer.stopped()) result.verdict = Verdict::Timeout;
    const auto [node, depth] = queue.front();
    for (const Node next : graph.links(node)) {
      if (arrive(graph, next, depth + 1, end, result)) queue.emplace(next, depth + 1);
    }
  }
  return result;
}

PlainResult aStar(const Graph& graph, std::span<const Node> starts, Node end, const Context& context) {
  PlainResult result;
  result.marks.resize(graph.nodes());
  // Among equal estimates the shallower goes first, so that every shortest ladder is seen before the end is.
  using Open = std::tuple<std::size_t, std::size_t, Node>;  // estimate, depth, node
  std::priority_queue<Open, std::vector<Open>, std::greater<>> open;
  for (const Node start : starts) open.emplace(0, 0, start);
  for (Pacer pacer(context, 256); !open.empty() && result.verdict == Verdict::None;) {
    if (pacer.stopped()) result.verdict = Verdict::Timeout;
    const auto [estimate, depth, node] = open.top();
    open.pop();
    if (!arrive(graph, node, depth, end, result)) continue;
    for (const Node next : graph.links(node)) {
      if (result.marks[next] != kUnreached) continue;
      open.emplace(depth + 1 + leastLinksToGo(graph, next, graph.letters(end)), depth + 1, next);
    }
  }
  return result;
}

}  // namespace unriddle::ladder
