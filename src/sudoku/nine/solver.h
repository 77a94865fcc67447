// Gives each 9x9 job to the kernels that suit it.

#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "sudoku/nine/job.h"
#include "unriddle/core/instruction_set.h"

namespace unriddle::sudoku::nine {

struct Workspace;

/// From the candidates of 81 cells.
Position9 positionOf(std::span<const Digits> candidates);

class Solver {
 public:
  explicit Solver(InstructionSet set = bestInstructionSet());
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  ~Solver();

  /// Provides the job's tallies, which are good until the next call. One that is abandoned ran out of time.
  std::span<const Tally> run(Job job);

 private:
  /// Up to this many puzzles are searched one by one.
  static constexpr std::size_t kMostAlone = 3;

  void searchTogether(const Job& job);

  InstructionSet set_;
  /// So that a lone puzzle allocates nothing.
  std::array<Tally, kMostAlone> fewTallies_{};
  std::vector<Tally> tallies_;
  /// Made when first needed, since a lone puzzle takes less time than this does.
  std::unique_ptr<Workspace> workspace_;
  std::vector<std::size_t> harder_;
  Backlog left_;
};

}  // namespace unriddle::sudoku::nine
