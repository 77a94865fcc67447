// Plain backtracking, move by move, for those who want to watch a search work.

#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "unriddle/sudoku/solve.h"

namespace unriddle::sudoku {

struct Move {
  enum class Kind : std::uint8_t {
    Place,
    Stuck,  ///< No digit fits the cell.
    Remove,
  };

  Kind kind = Kind::Place;
  int cell = 0;
  /// 0 when stuck.
  int digit = 0;
  /// How many digits fitted the cell. Placing one of several is a guess.
  int choices = 0;
  /// How many other cells the search has filled.
  int depth = 0;
};

struct TraceOptions {
  /// First or Fewest.
  Strategy strategy = Strategy::Fewest;
  /// The most moves to make; 0 lifts the limit.
  std::uint64_t limit = 10'000;
  /// If set, it is given each move, and Trace::moves stays empty.
  std::function<void(const Move&)> onMove = nullptr;
};

struct Trace {
  std::vector<Move> moves;
  /// Found, none or timeout; nothing if the limit came first.
  std::optional<Verdict> verdict;
  /// Whether the moves lead to a solution, or show that there is none.
  bool complete = false;
  std::optional<Grid> solution;
  /// Why there is no solution.
  std::string reason;
  std::uint64_t nodes = 0;
};

/// The moves up to the first solution.
Trace trace(const Grid& puzzle, const TraceOptions& options, const Context& context);

}  // namespace unriddle::sudoku
