// The tuned solver for a compiled model. Set up once, it searches from any candidates, and keeps what it has
// learnt of where the puzzle is tight. On one thread it does the same on every machine.

#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "sudoku/model/model.h"
#include "unriddle/core/context.h"
#include "unriddle/core/count.h"
#include "unriddle/core/instruction_set.h"
#include "unriddle/core/random.h"

namespace unriddle::sudoku {

struct VariantQuery {
  /// The search ends at this many solutions; 0 lifts the limit.
  std::uint64_t limit = 2;
  /// It also ends after this many guesses, as if it had timed out; 0 lifts that. A budget means one thread.
  std::uint64_t budget = 0;
  /// If set, guesses take a random digit, which gives a random solution.
  Random* random = nullptr;
  /// If not empty: for each cell, the digits that a guess should try first.
  std::span<const Digits> preferred;
  /// If set, it is given each solution, on one thread at a time.
  std::function<void(const Grid&)> onSolution;
};

class VariantSolver {
 public:
  /// The model must outlive the solver. Its `start` is not used but to tell which cells exist.
  explicit VariantSolver(const rules::Model& model, InstructionSet set = bestInstructionSet());
  VariantSolver(VariantSolver&&) noexcept;
  VariantSolver& operator=(VariantSolver&&) noexcept;
  ~VariantSolver();

  /// `start` has each cell's candidates, as Model::start does.
  SolutionCount search(std::span<const Digits> start, const VariantQuery& query, const Context& context);

  /// Deduces all that the solver can without a guess. False if that shows that there is no solution.
  bool propagate(std::span<Digits> candidates);

 private:
  class Engine;
  std::unique_ptr<Engine> engine_;
};

}  // namespace unriddle::sudoku
