// Graphs and plans for the tests.
#pragma once

#include <string>
#include <vector>

#include "unriddle/core/random.h"
#include "unriddle/munch/formats.h"
#include "unriddle/munch/graph.h"

namespace unriddle::munch {

inline constexpr std::string_view kTee = "A-B-C/  |/  D";

/// Part of a grid: most cells are nodes, and most neighbours are joined. It may be disconnected.
inline Graph randomGraph(Random& random, int mostRows, int mostColumns) {
  const int rows = random.between(1, mostRows);
  const int columns = random.between(2, mostColumns);
  const double kept = 0.75 + (0.25 * random.fraction());
  std::vector<Cell> cells;
  for (int index = 0; index < rows * columns; ++index) {
    if (index < 2 || random.chance(kept)) cells.push_back({index / columns, index % columns});
  }
  Graph graph(cells);
  for (Node node = 0; node < graph.size(); ++node) {
    for (const Direction direction : {Right, Down}) {
      const Node other = graph.at(beside(graph.cell(node), direction));
      if (other != kNoNode && random.chance(kept)) graph.join(node, other);
    }
  }
  return graph;
}

inline Plan randomPlan(Random& random, const Graph& graph) {
  return {random.below(graph.size()), random.pick(kLoops)};
}

inline Plan planOf(const Graph& graph, std::string_view start, std::string_view loop) {
  return {graph.find(start), Loop::parse(loop)};
}

inline std::string drawn(const Graph& graph) { return writeGraph(graph, Format::Drawing); }

inline std::string spelled(const Graph& graph, const std::vector<Node>& nodes) {
  std::string labels;
  for (const Node node : nodes) labels += graph.label(node);
  return labels;
}

}  // namespace unriddle::munch
