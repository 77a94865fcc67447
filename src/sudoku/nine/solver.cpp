#include "sudoku/nine/solver.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "sudoku/masks/search.h"
#include "sudoku/nine/lanes/search.h"
#include "sudoku/nine/lone/search.h"
#include "sudoku/nine/sliced/search.h"

namespace unriddle::sudoku::nine {
namespace {

/// Slicing pays from this many puzzles that need guesses.
constexpr std::size_t kFewestSliced = 64;

/// Slicing needs a byte shuffle, which only the baseline of x86-64 lacks.
constexpr bool slicesWell([[maybe_unused]] InstructionSet set) {
#ifdef __x86_64__
  return set != InstructionSet::Baseline;
#else
  return true;
#endif
}

/// For the puzzles that the kernels give up.
void searchByMasks(const Job& job, std::size_t index) {
  const Position9 start = job.puzzles.empty() ? job.positions[index] : Position9(job.puzzles[index]);
  Candidates candidates(81);
  for (int cell = 0; cell < 81; ++cell) candidates[cell] = start.candidatesOf(cell);
  const Solutions found = searchMasks(Houses(Shape{}), candidates, {.limit = job.limit}, *job.context);

  Tally& tally = job.tallies[index];
  tally.solutions = static_cast<std::uint32_t>(found.count.solutions);
  tally.guesses += found.count.nodes;
  tally.abandoned = found.count.timedOut;
  for (const auto& [grid, grids] : {std::pair(&found.first, job.solutions), {&found.second, job.others}}) {
    if (*grid && !grids.empty()) std::copy_n((*grid)->cells.begin(), 81, grids[index].begin());
  }
}

}  // namespace

Position9 positionOf(std::span<const Digits> candidates) {
  Position9 position;
  for (int cell = 0; cell < 81; ++cell) {
    for (Digits lost = Shape{}.allDigits() & ~candidates[cell]; lost != 0; lost &= lost - 1) {
      position.strike(cell, lowestDigit(lost));
    }
  }
  return position;
}

Solver::Solver(InstructionSet set) : set_(set) {}
Solver::~Solver() = default;

std::span<const Tally> Solver::run(Job job) {
  const std::size_t size = job.puzzles.size() + job.positions.size();
  assert(job.puzzles.empty() || job.positions.empty());
  assert(job.solutions.empty() || job.solutions.size() >= size);
  assert(job.others.empty() || job.others.size() >= size);
  if (size <= kMostAlone) {
    fewTallies_ = {};
    job.tallies = std::span(fewTallies_).first(size);
    for (std::size_t index = 0; index < size; ++index) UNRIDDLE_KERNEL_FOR(set_, searchLone)(job, index);
  } else {
    tallies_.clear();
    tallies_.resize(size);
    job.tallies = tallies_;
    searchTogether(job);
  }
  for (std::size_t index = 0; index < size; ++index) {
    if (job.tallies[index].abandoned && !job.context->stopped()) searchByMasks(job, index);
  }
  return job.tallies;
}

void Solver::searchTogether(const Job& job) {
  if (!workspace_) workspace_ = std::make_unique<Workspace>();
  // The sliced kernel knows only filled cells, so it would forget the candidates that a position has lost.
  const auto searchLanes = UNRIDDLE_KERNEL_FOR(set_, searchLanes);
  if (job.puzzles.size() < kFewestSliced || !slicesWell(set_)) return searchLanes(job, *workspace_, {});

  // Lanes settle the easy puzzles, and finish what the sliced kernel leaves.
  harder_.clear();
  left_.clear();
  searchLanes(job, *workspace_, {.harder = &harder_});
  if (harder_.size() >= kFewestSliced) {
    UNRIDDLE_KERNEL_FOR(set_, searchSliced)(job, harder_, left_);
  } else {
    for (const std::size_t puzzle : harder_)
      left_.push_back({puzzle, Position9(job.puzzles[puzzle]).words()});
  }
  searchLanes(job, *workspace_, {.from = &left_});
}

}  // namespace unriddle::sudoku::nine
