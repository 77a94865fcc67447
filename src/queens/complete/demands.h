// Exact reasoning about some of the empty lines, each of which demands a queen on one of its open cells. If
// these lines alone cannot be served, the position has no solution, whatever the size of the board.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "queens/complete/position.h"
#include "unriddle/core/context.h"

namespace unriddle::queens {

struct Demand {
  Line line;
  std::vector<Cell> cells;
};

/// Looks for rows, or columns, whose open cells lie on fewer lines of another kind than they are themselves,
/// and says so in a sentence. Searches take exponential time to find out that much.
std::optional<std::string> findShortage(const std::vector<Demand>& demands, int size, const Context& context);

/// Serves the demands by clause learning, with queens that do not attack each other. Gives up after so many
/// `conflicts`.
Attempt serveByClauses(const std::vector<Demand>& demands, int size, int conflicts, const Context& context);

}  // namespace unriddle::queens
