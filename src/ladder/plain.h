// Breadth-first search and A*, the two textbook searches, which go out from the start alone. They are here to
// be read and compared.

#pragma once

#include <cstdint>
#include <vector>

#include <span>
#include "ladder/breadth_first.h"
#include "unriddle/core/context.h"
#include "unriddle/core/verdict.h"

namespace unriddle::ladder {

struct PlainResult {
  Verdict verdict = Verdict::None;
  std::vector<Mark> marks;  ///< Every node of every shortest ladder has its mark.
  std::size_t depth = 0;    ///< The end's.
  std::uint64_t wordsReached = 0;
};

/// Visits the nodes in order of their distance from the start.
PlainResult breadthFirst(const Graph& graph, std::span<const Node> starts, Node end, const Context& context);

/// Visits them in order of that distance plus the least that can remain: a step for each wrong letter.
PlainResult aStar(const Graph& graph, std::span<const Node> starts, Node end, const Context& context);

}  // namespace unriddle::ladder
