// The connected components of a graph, and the simple counts that show how many munchers each needs at least.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "unriddle/munch/graph.h"

namespace unriddle::munch {

/// Colours the nodes like a chessboard. Every edge joins the two colours.
inline bool isDark(const Graph& graph, Node node) {
  return ((graph.cell(node).row ^ graph.cell(node).column) & 1) == 0;
}

/// A connected component.
struct Piece {
  std::vector<Node> nodes;  ///< rising
  int deadEnds = 0;         ///< nodes with one edge
  int darkLead = 0;         ///< dark nodes less light ones

  /// Each dead end ends a path, and a path has at most one more node of one colour than of the other.
  [[nodiscard]] int leastPaths() const;
};

std::vector<Piece> piecesOf(const Graph& graph);

/// Why this many munchers cannot eat the graph, if one of those simple counts shows it.
std::optional<std::string> obstacle(const std::vector<Piece>& pieces, int munchers);

}  // namespace unriddle::munch
