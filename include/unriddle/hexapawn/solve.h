// Best play from any position: the winner hurries and the loser delays.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "unriddle/core/context.h"
#include "unriddle/hexapawn/position.h"

namespace unriddle::hexapawn {

struct SolveOptions {
  /// The most that the table of positions may take. It starts small and grows as needed; once at this cap,
  /// the search forgets its cheapest results, which costs time and never correctness.
  std::size_t megabytes = 1024;
};

/// Holds only what was proved. The winner is proved first, so a search that is stopped may know it alone.
struct Outcome {
  std::optional<Side> winner;
  std::optional<int> plies;  ///< the single moves left; nothing if the search was stopped
  std::vector<Move> line;    ///< a best game, of that length
  std::uint64_t nodes = 0;
};

Outcome solve(const Position& position, const SolveOptions& options = {}, const Context& context = {});

struct Value {
  Side winner = Side::White;
  int plies = 0;

  friend bool operator==(const Value&, const Value&) = default;
};

/// Plain minimax over every position that can follow. For boards of about 20 squares at most.
Value solvePlainly(const Position& position);

}  // namespace unriddle::hexapawn
