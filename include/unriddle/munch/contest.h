// The contest form: any number of munchers, all at one speed, each dropped at a time of its own.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/core/context.h"
#include "unriddle/munch/graph.h"
#include "unriddle/munch/run.h"

namespace unriddle::munch {

inline constexpr std::int64_t kMaxDropTime = 1'000'000'000'000'000;

struct Drop {
  std::int64_t time = 0;
  Plan plan;

  friend constexpr auto operator<=>(const Drop&, const Drop&) = default;
};

enum class Fate : std::uint8_t {
  BlackHole,  ///< had no move left
  Collision,  ///< arrived on a node together with a muncher that had the right of way
  Lost,       ///< was dropped on a node that was eaten or taken
};

constexpr std::string_view nameOf(Fate fate) {
  constexpr std::array<std::string_view, 3> kNames{"black_hole", "collision", "lost"};
  return kNames[static_cast<std::size_t>(fate)];
}

struct ContestRun {
  Run run;  ///< a path for each drop, in the order given
  std::vector<Fate> fates;
};

/// Plays the drops, which may come in any order. Of two dropped on one node at once, the first listed
/// survives.
ContestRun play(const Graph& graph, std::span<const Drop> drops);
/// Nothing if the context ran out.
std::optional<ContestRun> play(const Graph& graph, std::span<const Drop> drops, const Context& context);

/// Reads an optional count, then a line `TIME X Y LOOP` for each muncher; or a JSON record with a `plan`.
std::vector<Drop> readDrops(std::string_view text, const Graph& graph);
std::string writeDrops(std::span<const Drop> drops, const Graph& graph);

struct FewestOptions {
  std::uint64_t seed = 0;
  /// How many changed plans to try on each piece of the graph; 0 leaves the end to the context.
  std::uint64_t trials = 0;
};

struct Fewest {
  std::vector<Drop> drops;  ///< always eats the whole graph
  int lowerBound = 0;       ///< no plan has fewer munchers
  std::uint64_t trials = 0;
};

/// Looks for few munchers until it meets the lower bound, the trials are spent or the context stops it.
Fewest fewest(const Graph& graph, const FewestOptions& options, const Context& context);

}  // namespace unriddle::munch
