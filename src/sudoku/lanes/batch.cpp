// Runs the vector search, and passes the puzzles that it gives up to the search that learns clauses.

#include "unriddle/sudoku/batch.h"

#include <algorithm>
#include <cassert>
#include <limits>
#include <vector>

#include "sudoku/lanes/job.h"
#include "sudoku/masks/search.h"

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

class BatchSolver::Engine {
 public:
  explicit Engine(InstructionSet set) : search_(kernelFor(set)) {}

  /// The tallies are good until the next call. One that is still abandoned has run out of time.
  std::span<const lanes::Tally> run(lanes::Job job) {
    const std::size_t size = job.puzzles.size() + job.positions.size();
    assert(job.puzzles.empty() || job.positions.empty());
    assert(job.solutions.empty() || job.solutions.size() >= size);
    assert(job.others.empty() || job.others.size() >= size);
    if (tallies_.size() < size) tallies_.resize(size);
    job.tallies = std::span(tallies_).first(size);
    if (job.context == nullptr) job.context = &unlimited_;
    search_(job, workspace_);
    for (std::size_t index = 0; index < size; ++index) {
      if (job.tallies[index].abandoned && !job.context->stopped()) searchByMasks(job, index);
    }
    return job.tallies;
  }

  void count(const lanes::Job& job, std::span<std::uint8_t> counts) {
    assert(job.limit == 1 || job.limit == 2);
    const std::span<const lanes::Tally> tallies = run(job);
    assert(counts.size() >= tallies.size());
    std::transform(tallies.begin(), tallies.end(), counts.begin(),
                   [](const lanes::Tally& tally) { return static_cast<std::uint8_t>(tally.solutions); });
  }

 private:
  using Kernel = void (*)(const lanes::Job&, lanes::Workspace&);

  static Kernel kernelFor(InstructionSet set) {
    namespace baseline = lanes::baseline;
    namespace avx2 = lanes::avx2;
    namespace avx512 = lanes::avx512;
    return UNRIDDLE_KERNEL_FOR(set, search);
  }

  static void searchByMasks(const lanes::Job& job, std::size_t index) {
    const Position9 start = job.puzzles.empty() ? job.positions[index] : Position9(job.puzzles[index]);
    Candidates candidates(81);
    for (int cell = 0; cell < 81; ++cell) candidates[cell] = start.candidatesOf(cell);
    const Solutions found = searchMasks(Houses(Shape{}), candidates, {.limit = job.limit}, *job.context);

    lanes::Tally& tally = job.tallies[index];
    tally.solutions = found.count.solutions;
    tally.guesses += found.count.nodes;
    tally.abandoned = found.count.timedOut;
    for (const auto& [grid, grids] : {std::pair(&found.first, job.solutions), {&found.second, job.others}}) {
      if (*grid && !grids.empty()) std::copy_n((*grid)->cells.begin(), 81, grids[index].begin());
    }
  }

  Kernel search_;
  Context unlimited_;
  std::vector<lanes::Tally> tallies_;
  lanes::Workspace workspace_;
};

BatchSolver::BatchSolver(InstructionSet set) : engine_(std::make_unique<Engine>(set)) {}
BatchSolver::BatchSolver(BatchSolver&&) noexcept = default;
BatchSolver& BatchSolver::operator=(BatchSolver&&) noexcept = default;
BatchSolver::~BatchSolver() = default;

void BatchSolver::solve(std::span<const Grid9> puzzles, const Answers9& answers, const Context& context) {
  assert(answers.verdicts.size() >= puzzles.size());
  assert(answers.nodes.empty() || answers.nodes.size() >= puzzles.size());
  const std::span<const lanes::Tally> tallies = engine_->run(
      {.puzzles = puzzles, .context = &context, .solutions = answers.solutions, .others = answers.others});
  for (std::size_t index = 0; index < tallies.size(); ++index) {
    answers.verdicts[index] = verdictOf(tallies[index].solutions, tallies[index].abandoned);
    if (!answers.nodes.empty()) answers.nodes[index] = tallies[index].guesses;
  }
}

void BatchSolver::count(std::span<const Position9> positions, int limit, std::span<std::uint8_t> counts,
                        std::span<Grid9> solutions) {
  engine_->count({.positions = positions, .limit = static_cast<std::uint64_t>(limit), .solutions = solutions},
                 counts);
}

void BatchSolver::count(std::span<const Grid9> puzzles, int limit, std::span<std::uint8_t> counts,
                        std::span<Grid9> solutions) {
  engine_->count({.puzzles = puzzles, .limit = static_cast<std::uint64_t>(limit), .solutions = solutions},
                 counts);
}

Count BatchSolver::count(const Position9& position, std::uint64_t limit, const Context& context) {
  if (limit == 0) limit = std::numeric_limits<std::uint64_t>::max();
  const lanes::Tally tally =
      engine_->run({.positions = {&position, 1}, .limit = limit, .context = &context})[0];
  return {.solutions = tally.solutions,
          .complete = !tally.abandoned && tally.solutions < limit,
          .timedOut = tally.abandoned,
          .nodes = tally.guesses};
}

}  // namespace unriddle::sudoku
