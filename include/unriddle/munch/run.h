// Following munchers that all start at once.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "unriddle/core/context.h"
#include "unriddle/core/verdict.h"
#include "unriddle/munch/graph.h"

namespace unriddle::munch {

struct Run {
  std::vector<std::vector<Node>> paths;  ///< for each muncher, from its start to its black hole
  std::vector<int> order;                ///< which muncher, from 0, made each move
  std::vector<Node> left;                ///< the uneaten nodes

  [[nodiscard]] bool munched() const { return left.empty(); }
};

/// All at one speed. Of those that reach a node at once, the one from lower down retreats, or at equal height
/// the one from the left. It takes its next open direction in the same tick.
Run run(const Graph& graph, std::span<const Plan> plans);

/// The munchers move in the given order, where one in a black hole passes, and then go on at one speed.
Run runInOrder(const Graph& graph, std::span<const Plan> plans, std::span<const int> order);
/// Nothing if the context ran out.
std::optional<Run> runInOrder(const Graph& graph, std::span<const Plan> plans, std::span<const int> order,
                              const Context& context);

struct Loss {
  Verdict verdict = Verdict::None;  ///< Found, None if every interleaving wins, or Timeout
  std::vector<int> order;           ///< for runInOrder
};

/// Looks for an interleaving in which the pair leaves something uneaten.
Loss findLoss(const Graph& graph, const Pair& pair, const Context& context);

}  // namespace unriddle::munch
