// Graphs that one muncher can eat and two cannot. The single node, on which two
// cannot even stand, is not counted as one.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "unriddle/core/context.h"
#include "unriddle/munch/graph.h"

namespace unriddle::munch {

inline constexpr int kMaxSurveyNodes = 30;

struct Survey {
  std::uint64_t suspects = 0;  ///< the graphs on which two munchers had to be searched for
  std::vector<Graph> graphs;   ///< every one of this size, up to turns and mirrors
};

/// Examines every graph of this many nodes that one muncher can eat. Nothing if the context stops it.
std::optional<Survey> survey(int nodes, const Context& context = {});

/// Finds such a graph at random and shrinks it, then surveys the smaller sizes. Reports each new smallest. It
/// ends when the context stops it, or when the last one is proved the smallest, and returns the lower bound.
int hunt(std::uint64_t seed, const Context& context, const std::function<void(const Graph&)>& found);

}  // namespace unriddle::munch
