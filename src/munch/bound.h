// Lower bounds on the number of munchers. Whatever their loops and timing, munchers split the graph into
// paths, so a bound on the number of paths is a bound on munchers.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "unriddle/core/context.h"
#include "unriddle/munch/graph.h"

namespace unriddle::munch {

/// Colours the nodes like a chessboard. Every edge joins the two colours.
inline bool isDark(const Graph& graph, Node node) {
  return ((graph.cell(node).row ^ graph.cell(node).column) & 1) == 0;
}

/// A connected part of a graph.
struct Piece {
  std::vector<Node> nodes;
  int deadEnds = 0;  ///< nodes with one edge
  int darkLead = 0;  ///< dark nodes less light ones

  /// Each dead end ends a path, and a path has at most one more node of one colour than of the other.
  [[nodiscard]] int leastPaths() const;
};

std::vector<Piece> piecesOf(const Graph& graph);

/// Why this many munchers cannot eat the graph, if one of those simple counts shows it.
std::optional<std::string> obstacle(const std::vector<Piece>& pieces, int munchers);

/// A bound for each piece that is at least Piece::leastPaths, and is just that if the context stops it.
std::vector<int> leastPaths(const Graph& graph, const std::vector<Piece>& pieces, const Context& context);

}  // namespace unriddle::munch
