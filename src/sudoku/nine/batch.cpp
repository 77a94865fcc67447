#include "unriddle/sudoku/batch.h"

#include <algorithm>
#include <cassert>
#include <limits>

#include "sudoku/masks/search.h"
#include "sudoku/nine/count.h"
#include "sudoku/nine/solver.h"

namespace unriddle::sudoku {

Position9::Position9(std::span<const Digit, 81> givens) : words_{} {
  for (int word = 0; word < 27; ++word) {
    const auto field = [&](int band) {
      const int digit = givens[27 * band + word];
      return (digit == 0 ? kWholeCell : only(digit)) << 10 * band;
    };
    words_[word] = field(0) | field(1) | field(2);
  }
}

class BatchSolver::Engine : public nine::Solver {
 public:
  using Solver::Solver;

  void count(nine::Job job, std::span<std::uint8_t> counts) {
    assert(job.limit == 1 || job.limit == 2);
    const Context unlimited;
    job.context = &unlimited;
    const std::span<const nine::Tally> tallies = run(job);
    assert(counts.size() >= tallies.size());
    std::transform(tallies.begin(), tallies.end(), counts.begin(),
                   [](const nine::Tally& tally) { return static_cast<std::uint8_t>(tally.solutions); });
  }
};

BatchSolver::BatchSolver(InstructionSet set) : engine_(std::make_unique<Engine>(set)) {}
BatchSolver::BatchSolver(BatchSolver&&) noexcept = default;
BatchSolver& BatchSolver::operator=(BatchSolver&&) noexcept = default;
BatchSolver::~BatchSolver() = default;

void BatchSolver::solve(std::span<const Grid9> puzzles, const Answers9& answers, const Context& context) {
  assert(answers.verdicts.size() >= puzzles.size());
  assert(answers.nodes.empty() || answers.nodes.size() >= puzzles.size());
  const std::span<const nine::Tally> tallies = engine_->run(
      {.puzzles = puzzles, .context = &context, .solutions = answers.solutions, .others = answers.others});
  for (std::size_t index = 0; index < tallies.size(); ++index) {
    answers.verdicts[index] = verdictOf(tallies[index].solutions, tallies[index].abandoned);
    if (!answers.nodes.empty()) answers.nodes[index] = tallies[index].guesses;
  }
}

void BatchSolver::count(std::span<const Position9> positions, int limit, std::span<std::uint8_t> counts,
                        std::span<Grid9> solutions) {
  engine_->count({.positions = positions, .limit = static_cast<std::uint32_t>(limit), .solutions = solutions},
                 counts);
}

void BatchSolver::count(std::span<const Grid9> puzzles, int limit, std::span<std::uint8_t> counts,
                        std::span<Grid9> solutions) {
  engine_->count({.puzzles = puzzles, .limit = static_cast<std::uint32_t>(limit), .solutions = solutions},
                 counts);
}

Count BatchSolver::count(const Position9& position, std::uint64_t limit, const Context& context) {
  if (limit == 0) limit = std::numeric_limits<std::uint64_t>::max();
  return nine::countSolutions(*engine_, position, limit, context);
}

}  // namespace unriddle::sudoku
