// The default search: a wave from each end, always advancing the one with the smaller front. Fronts grow
// quickly with depth, so two waves of half the depth reach far fewer words than one that goes all the way.

#pragma once

#include <cstdint>
#include <vector>

#include "ladder/corridor.h"
#include "ladder/wave.h"
#include "unriddle/core/context.h"
#include "unriddle/core/verdict.h"

namespace unriddle::ladder {

class TwoEndedSearch {
 public:
  /// No word between the ends is rarer than `rarest`.
  explicit TwoEndedSearch(const Graph& graph, Tier rarest = kAvoidedTier)
      : graph_(&graph), fromStart_(graph, rarest), fromEnd_(graph, rarest) {}

  Verdict run(Node start, Node end, const Context& context);

  /// For a search that found a ladder.
  void trace(Corridor& corridor) const;

  [[nodiscard]] std::uint64_t wordsReached() const;

 private:
  const Graph* graph_;
  Wave fromStart_;
  Wave fromEnd_;
  std::vector<Node> meeting_;
};

}  // namespace unriddle::ladder
