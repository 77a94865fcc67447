#include "api/sudoku/solving.h"

namespace unriddle::api::sudoku_ops {

void RunSolver::solve(std::span<const sudoku::Grid9> puzzles, const Context& context) {
  if (!solver_) solver_.emplace();
  verdicts.resize(puzzles.size());
  solutions.resize(puzzles.size());
  others.resize(puzzles.size());
  nodes.resize(puzzles.size());
  solveSome(puzzles, 0, puzzles.size(), context);
  // The run has shared one timeout, so a puzzle that it left undecided is still owed its own.
  for (std::size_t index = 0; index < puzzles.size() && puzzles.size() > 1; ++index) {
    if (verdicts[index] == Verdict::Timeout && !context.cancelled()) solveSome(puzzles, index, 1, context);
  }
}

void RunSolver::solveSome(std::span<const sudoku::Grid9> puzzles, std::size_t first, std::size_t count,
                          const Context& context) {
  const auto some = [&](auto& all) { return std::span(all).subspan(first, count); };
  solver_->solve(puzzles.subspan(first, count), {some(verdicts), some(solutions), some(others), some(nodes)},
                 context.forPuzzle());
}

}  // namespace unriddle::api::sudoku_ops
