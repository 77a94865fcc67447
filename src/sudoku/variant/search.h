// What the solver asks of a search that one thread runs.

#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "sudoku/variant/solver.h"
#include "sudoku/variant/tables.h"

namespace unriddle::sudoku::variant {

class Search {
 public:
  virtual ~Search() = default;

  enum class Halt : std::uint8_t { Solution, Exhausted, Paused };
  /// Searches on until it has a solution, nothing waits, or `guesses` has reached `pauseAt`.
  virtual Halt resume(const VariantQuery& query, std::uint64_t& guesses, std::uint64_t pauseAt) = 0;
  /// The cells of the solution at which it has halted.
  virtual std::span<const Mask> solution() = 0;
  /// While paused: takes out a part of its work for another thread, or returns null.
  virtual std::unique_ptr<Search> giveAway() = 0;

 protected:
  Search() = default;
  Search(const Search&) = default;
  Search& operator=(const Search&) = default;
};

}  // namespace unriddle::sudoku::variant
