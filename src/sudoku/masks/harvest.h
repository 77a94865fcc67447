// What one query has found so far. The solvers add to it in turn.

#pragma once

#include <utility>

#include "sudoku/masks/search.h"

namespace unriddle::sudoku {

class Harvest {
 public:
  Harvest(const MaskQuery& query, const Context& context)
      : query_(&query), pacer_(context, kStepsBetweenClocks) {}

  [[nodiscard]] const MaskQuery& query() const { return *query_; }
  [[nodiscard]] const Count& count() const { return found_.count; }
  /// Whether there are enough solutions, or the time is up.
  [[nodiscard]] bool isOver() const {
    return found_.count.timedOut || (query_->limit != 0 && found_.count.solutions == query_->limit);
  }

  /// The grid is made only if someone wants it.
  template <class MakeGrid>
  void addSolution(const MakeGrid& makeGrid) {
    found_.add(makeGrid);
    if (query_->onSolution) query_->onSolution(makeGrid());
  }
  void addGuess() {
    ++found_.count.nodes;
    watchClock();
  }
  /// For work that makes no guess.
  void watchClock() { found_.count.timedOut = pacer_.stopped(); }

  Solutions finish() && {
    found_.count.complete = !isOver();
    return std::move(found_);
  }

 private:
  static constexpr std::uint32_t kStepsBetweenClocks = 64;

  const MaskQuery* query_;
  Pacer pacer_;
  Solutions found_;
};

}  // namespace unriddle::sudoku
