#pragma once

#include <cstdint>
#include <functional>

#include "sudoku/masks/search.h"
#include "unriddle/sudoku/trace.h"

namespace unriddle::sudoku {

/// Sees each move of the search, and returns whether to go on.
using Watcher = std::function<bool(const Move&)>;

/// Plain backtracking, for up to `limit` solutions; 0 lifts the limit. The strategy is First or Fewest.
Solutions backtrack(const Grid& puzzle, Strategy strategy, std::uint64_t limit, const Context& context,
                    const Watcher& watcher = {});

/// The same for any rules, which it reads as they are written, not as they are compiled.
Solutions backtrack(const Puzzle& puzzle, Strategy strategy, std::uint64_t limit, const Context& context);

}  // namespace unriddle::sudoku
