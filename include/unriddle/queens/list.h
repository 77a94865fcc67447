// Plain backtracking: a queen in each column from the left, trying the rows from the top. It meets the
// solutions in lexicographic order, and can show each of its moves.

#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "unriddle/core/cell.h"
#include "unriddle/core/context.h"
#include "unriddle/queens/board.h"

namespace unriddle::queens {

/// A column's rows are the bits of one word.
inline constexpr int kMaxListedSize = 32;

struct ListOptions {
  bool distinct = false;  ///< keep only the smallest of each class under the board's eight symmetries
};

/// Takes a solution, and says whether to go on.
using SolutionVisitor = std::function<bool(std::span<const int> solution)>;

struct Listing {
  bool complete = false;    ///< neither the visitor nor the context cut it short
  std::uint64_t nodes = 0;  ///< the queens placed on the way
};

/// Visits the solutions in lexicographic order.
Listing list(int size, const ListOptions& options, const SolutionVisitor& visit, const Context& context = {});

enum class Move : std::uint8_t {
  Place,   ///< a queen goes on a safe cell
  Prune,   ///< a cell is attacked, so every board that starts this way is passed over
  Remove,  ///< a queen is taken back, as all that follows from her has been tried
  Solved,  ///< the queen just placed was the last
};

std::string_view nameOf(Move move);

struct Event {
  Move move = Move::Place;
  Cell cell;
  std::optional<Cell> attacker;  ///< for `Prune`
  std::span<const int> queens;   ///< the rows of the queens on the board after the move
};

using EventVisitor = std::function<bool(const Event& event)>;

/// Visits each move of the search. False if the visitor or the context cut it short.
bool trace(int size, const EventVisitor& visit, const Context& context = {});

}  // namespace unriddle::queens
