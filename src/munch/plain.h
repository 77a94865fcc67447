// The rules, written as plainly as they can be: a referee for the tuned solvers, and a place to start
// reading.
#pragma once

#include <cstdint>
#include <vector>

#include "unriddle/munch/graph.h"

namespace unriddle::munch::plain {

/// Whether these munchers eat everything, under every interleaving of their moves.
bool alwaysWins(const Graph& graph, const std::vector<Plan>& plans);

/// The winning plans for one muncher, or the unordered pairs of them for two.
std::uint64_t countWinners(const Graph& graph, int munchers);

}  // namespace unriddle::munch::plain
