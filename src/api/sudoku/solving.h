// What the operations that solve, count, list, find candidates, compare and trace share.

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "api/common/effort.h"
#include "api/sudoku/input.h"
#include "unriddle/sudoku/batch.h"

namespace unriddle::api::sudoku_ops {

/// In the order of sudoku::Strategy.
inline std::vector<std::string> strategyNames() { return {"fast", "fewest", "first"}; }

/// A thread's vector solver, with room for its answers.
class RunSolver {
 public:
  /// Room for all the puzzles in the largest piece of input, so that their answers leave in one write.
  static constexpr std::size_t kLongestRun = 4096;

  /// Each puzzle gets the context's timeout.
  void solve(std::span<const sudoku::Grid9> puzzles, const Context& context);

  std::vector<Verdict> verdicts;
  std::vector<sudoku::Grid9> solutions;
  std::vector<sudoku::Grid9> others;
  std::vector<std::uint64_t> nodes;

 private:
  void solveSome(std::span<const sudoku::Grid9> puzzles, std::size_t first, std::size_t count,
                 const Context& context);

  /// Made by the thread that first needs it.
  std::optional<sudoku::BatchSolver> solver_;
};

}  // namespace unriddle::api::sudoku_ops
