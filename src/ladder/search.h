// Bidirectional breadth-first search, the default: a search from each end, always advancing the one with the
// smaller front. Fronts grow quickly with depth, so two searches of half the depth reach far fewer words than
// one that goes all the way.

#pragma once

#include <cstdint>
#include <vector>

#include <span>
#include "ladder/breadth_first.h"
#include "ladder/shortest_paths.h"
#include "unriddle/core/context.h"
#include "unriddle/core/verdict.h"

namespace unriddle::ladder {

class BidirectionalSearch {
 public:
  /// No word between the ends is rarer than `rarest`.
  explicit BidirectionalSearch(const Graph& graph, Tier rarest = kAvoidedTier)
      : graph_(&graph), fromStart_(graph, rarest), fromEnd_(graph, rarest) {}

  /// Finds the shortest ladders from any of the `starts`.
  Verdict run(std::span<const Node> starts, Node end, const Context& context);

  /// For a search that found a ladder.
  void trace(ShortestPaths& paths) const;

  [[nodiscard]] std::uint64_t wordsReached() const;

 private:
  const Graph* graph_;
  BreadthFirstSearch fromStart_;
  BreadthFirstSearch fromEnd_;
  std::vector<Node> meeting_;
};

}  // namespace unriddle::ladder
