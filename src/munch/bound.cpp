// Paths that cover n nodes with e edges number n - e, and no node has more than two of those edges. The most
// edges that can be chosen under that rule alone is a flow from dark nodes to light ones, found here by
// augmenting paths. It may close rings, which munchers cannot, so the bound is not always reached.
#include "munch/bound.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <limits>

#include "core/format.h"

namespace unriddle::munch {
namespace {

class EdgeChoice {
 public:
  explicit EdgeChoice(const Graph& graph)
      : graph_(graph), chosen_(graph.size()), seenIn_(graph.size()), cameBy_(graph.size()) {}

  /// Gives a dark node one more edge, by swapping edges along a chain that ends on a light node with room.
  bool addEdgeAt(Node dark) {
    if (!hasRoom(dark)) return false;
    seenIn_[dark] = ++search_;
    queue_.assign(1, dark);
    for (std::size_t next = 0; next < queue_.size();) {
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

Piece pieceAround(const Graph& graph, Node first, std::vector<bool>& seen) {
  Piece piece;
  piece.nodes.push_back(first);
  seen[first] = true;
  for (std::size_t next = 0; next < piece.nodes.size(); ++next) {
    const Node node = piece.nodes[next];
    piece.darkLead += isDark(graph, node) ? 1 : -1;
    piece.deadEnds += std::has_single_bit(waysOf(graph.links()[node])) ? 1 : 0;
    for (const Node other : graph.links()[node]) {
      if (other == kNoNode || seen[other]) continue;
      seen[other] = true;
      piece.nodes.push_back(other);
    }
  }
  return piece;
}

}  // namespace

int Piece::leastPaths() const { return std::max({1, (deadEnds + 1) / 2, std::abs(darkLead)}); }

std::vector<Piece> piecesOf(const Graph& graph) {
  std::vector<Piece> pieces;
  std::vector<bool> seen(graph.size());
  for (Node node = 0; node < graph.size(); ++node) {
    if (!seen[node]) pieces.push_back(pieceAround(graph, node, seen));
  }
  return pieces;
}

std::optional<std::string> obstacle(const std::vector<Piece>& pieces, int munchers) {
  const int spare = munchers - static_cast<int>(pieces.size());
  if (spare < 0)
    return format("the graph is in {} pieces, and a muncher cannot leave its own", pieces.size());
  const std::string_view whole = pieces.size() == 1 ? "the graph" : "one piece of the graph";
  for (const Piece& piece : pieces) {
    if (piece.deadEnds > 2 * (spare + 1)) {
      return format("{} has {} dead ends, and a muncher's path has only two ends", whole, piece.deadEnds);
    }
    if (piece.leastPaths() > spare + 1) {
      return format(
          "coloured like a chessboard, {} has {} more nodes of one colour, and a muncher eats the colours in "
          "turn",
          whole, std::abs(piece.darkLead));
    }
  }
  return std::nullopt;
}

std::vector<int> leastPaths(const Graph& graph, const std::vector<Piece>& pieces, const Context& context) {
  EdgeChoice choice(graph);
  Pacer pacer(context, 256);
  std::vector<int> bounds;
  for (const Piece& piece : pieces) {
    auto paths = static_cast<int>(piece.nodes.size());
    for (const Node node : piece.nodes) {
      while (!pacer.stopped() && isDark(graph, node) && choice.addEdgeAt(node)) --paths;
    }
    bounds.push_back(std::max(piece.leastPaths(), pacer.stopped() ? 0 : paths));
  }
  return bounds;
}

}  // namespace unriddle::munch
