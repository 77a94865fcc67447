// Maximum bipartite 2-matching, by augmenting paths. Paths that cover n nodes with e edges number n - e, and
// no node has more than two of those edges. The most edges that can be chosen under that rule alone is a flow
// from dark nodes to light ones. It may close rings, which munchers cannot, so the bound is not always
// reached.
#include "munch/contest/path_cover.h"

#include <algorithm>
#include <bit>
#include <limits>

#include <cassert>
#include <optional>
#include "munch/pacer.h"

namespace unriddle::munch {
namespace {

class TwoMatching {
 public:
  explicit TwoMatching(const Graph& graph)
      : graph_(graph), chosen_(graph.size()), seenIn_(graph.size()), cameBy_(graph.size()) {}

  /// Gives a dark node one more edge, by swapping edges along a chain that ends on a light node with room.
  bool addEdgeAt(Node dark, WorkPacer& pacer) {
    assert(isDark(graph_, dark));
    if (!hasRoom(dark)) return false;
    seenIn_[dark] = ++search_;
    queue_.assign(1, dark);
    for (std::size_t next = 0; next < queue_.size();) {
      if (pacer.stoppedAfter(1)) return false;
      const Node node = queue_[next++];
      if (!isDark(graph_, node) && hasRoom(node)) {
        swapChain(node, dark);
        return true;
      }
      reachFrom(node);
    }
    for (const Node node : queue_) seenIn_[node] = kHopeless;
    return false;
  }

 private:
  /// No later chain can leave the nodes of a failed search, so they are never searched again.
  static constexpr int kHopeless = std::numeric_limits<int>::max();

  [[nodiscard]] bool hasRoom(Node node) const { return std::popcount(chosen_[node]) < 2; }

  void reachFrom(Node node) {
    const Ways ways = isDark(graph_, node) ? ~chosen_[node] : chosen_[node];
    for (const Direction direction : kDirections) {
      const Node other = graph_.links()[node][direction];
      if (other == kNoNode || (ways & way(direction)) == 0 || seenIn_[other] >= search_) continue;
      seenIn_[other] = search_;
      cameBy_[other] = direction;
      queue_.push_back(other);
    }
  }

  void swapChain(Node end, Node start) {
    while (end != start) {
      const Direction direction = cameBy_[end];
      chosen_[end] ^= way(opposite(direction));
      end = graph_.links()[end][opposite(direction)];
      chosen_[end] ^= way(direction);
    }
  }

  const Graph& graph_;
  std::vector<Ways> chosen_;
  std::vector<int> seenIn_;
  std::vector<Direction> cameBy_;
  std::vector<Node> queue_;
  int search_ = 0;
};

}  // namespace

std::vector<int> pathCoverBounds(const Graph& graph, const std::vector<Piece>& pieces,
                                 const Context& context) {
  WorkPacer pacer(context);
  std::optional<TwoMatching> matching;  // on a huge graph, even to set it up takes a while
  if (!pacer.stoppedAfter(graph.size())) matching.emplace(graph);
  std::vector<int> bounds;
  for (const Piece& piece : pieces) {
    auto paths = static_cast<int>(piece.nodes.size());
    for (const Node node : piece.nodes) {
      if (pacer.stoppedAfter(1)) break;
      while (isDark(graph, node) && matching->addEdgeAt(node, pacer)) --paths;
    }
    bounds.push_back(std::max(piece.leastPaths(), pacer.stopped() ? 0 : paths));
  }
  return bounds;
}

}  // namespace unriddle::munch
