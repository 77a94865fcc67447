// The two words of a graph whose shortest ladder is longest.

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "unriddle/core/context.h"
#include "unriddle/ladder/graph.h"

namespace unriddle::ladder {

struct Farthest {
  std::size_t steps = 0;
  std::optional<std::pair<Node, Node>> pair;  ///< Nothing if no pair is more than `beyond` apart.
  bool timedOut = false;
};

/// Looks only for pairs that are more than `beyond` steps apart, and is content with `enough`.
Farthest findFarthest(const Graph& graph, std::size_t beyond, std::size_t enough, const Context& context);

}  // namespace unriddle::ladder
