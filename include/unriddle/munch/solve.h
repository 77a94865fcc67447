// Winning plans for one muncher or two.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "unriddle/core/context.h"
#include "unriddle/core/verdict.h"
#include "unriddle/munch/graph.h"

namespace unriddle::munch {

struct SolveOptions {
  int munchers = 1;         ///< 1 or 2; two must win under every interleaving of their moves
  bool all = false;         ///< count every winning plan instead of stopping at the first
  std::size_t limit = 100;  ///< how many of them to list; 0 lists all
};

struct Outcome {
  Verdict verdict = Verdict::None;       ///< Found, None or Timeout
  std::string reason;                    ///< with None, why
  std::vector<std::vector<Plan>> plans;  ///< each with a start and a loop for every muncher
  /// Exact under `all`, unless time ran out. Two munchers are alike, so swapping them makes no new plan.
  std::uint64_t count = 0;
  std::uint64_t trials = 0;
};

Outcome solve(const Graph& graph, const SolveOptions& options = {}, const Context& context = {});

}  // namespace unriddle::munch
