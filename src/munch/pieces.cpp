// Two-pass connected-component labelling, with union-find. Nodes are in reading order, so both passes go
// straight through memory.
#include "munch/pieces.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "core/format.h"

namespace unriddle::munch {
namespace {

/// For each node an earlier one of its piece, or itself if it is the first.
std::vector<Node> earlierNodes(const Graph& graph) {
  std::vector<Node> earlier(graph.size());
  const auto firstOf = [&](Node node) {
    while (earlier[node] != node) node = earlier[node] = earlier[earlier[node]];
    return node;
  };
  for (Node node = 0; node < graph.size(); ++node) {
    const Links& links = graph.links()[node];
    const Node above = links[Up] == kNoNode ? node : firstOf(links[Up]);
    const Node before = links[Left] == kNoNode ? node : firstOf(links[Left]);
    earlier[node] = earlier[std::max(above, before)] = std::min(above, before);
  }
  return earlier;
}

}  // namespace

int Piece::leastPaths() const { return std::max({1, (deadEnds + 1) / 2, std::abs(darkLead)}); }

std::vector<Piece> piecesOf(const Graph& graph) {
  std::vector<Piece> pieces;
  std::vector<Node> labels = earlierNodes(graph);  // each becomes its piece's number in turn
  for (Node node = 0; node < graph.size(); ++node) {
    const bool first = labels[node] == node;
    labels[node] = first ? static_cast<Node>(pieces.size()) : labels[labels[node]];
    if (first) pieces.emplace_back();
    if (node == 0) pieces[0].nodes.reserve(graph.size());  // mostly it is the only one
    Piece& piece = pieces[labels[node]];
    piece.nodes.push_back(node);
    piece.darkLead += isDark(graph, node) ? 1 : -1;
    piece.deadEnds += std::has_single_bit(waysOf(graph.links()[node])) ? 1 : 0;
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

}  // namespace unriddle::munch
