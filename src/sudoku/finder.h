// Searches one puzzle again and again, from any candidates, with the solver that suits it.

#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sudoku/variant/solver.h"
#include "unriddle/sudoku/houses.h"

namespace unriddle::sudoku {

class Finder {
 public:
  /// The puzzle must be valid.
  explicit Finder(const Puzzle& puzzle);
  Finder(const Finder&) = delete;
  Finder& operator=(const Finder&) = delete;

  /// Each cell's given, or the digits that it may hold.
  [[nodiscard]] const std::vector<Digits>& start() const { return model_.start; }

  /// The query has no budget, and is not random.
  SolutionCount search(std::span<const Digits> from, const VariantQuery& query, const Context& context);
  /// False if there is plainly no solution.
  bool propagate(std::span<Digits> cells);

 private:
  /// Without the variant solver it has only `start`, and `houses_` serves.
  rules::Model model_;
  std::optional<VariantSolver> solver_;
  std::optional<Houses> houses_;
};

}  // namespace unriddle::sudoku
