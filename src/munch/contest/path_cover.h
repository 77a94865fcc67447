// A lower bound for minimum path cover. Whatever their loops and timing, munchers split the graph into paths,
// so a bound on the number of paths is a bound on munchers.
#pragma once

#include <vector>

#include "munch/pieces.h"
#include "unriddle/core/context.h"

namespace unriddle::munch {

/// A bound for each piece that is at least Piece::leastPaths, and is just that if the context stops it.
std::vector<int> pathCoverBounds(const Graph& graph, const std::vector<Piece>& pieces,
                                 const Context& context);

}  // namespace unriddle::munch
