// The tuned 9x9 solver. It searches many puzzles at once, one in each vector lane, so it is at its best on
// batches of 16 and more. A call has no set-up to speak of.

#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "unriddle/core/context.h"
#include "unriddle/core/instruction_set.h"
#include "unriddle/core/verdict.h"
#include "unriddle/sudoku/grid.h"
#include "unriddle/sudoku/solve.h"

namespace unriddle::sudoku {

/// The candidates that a search starts from. A given is a cell with one candidate; the solver takes its digit
/// from its peers, so givens can be put in and taken out one by one.
class Position9 {
 public:
  /// The empty grid.
  Position9() { words_.fill(kWholeCell | kWholeCell << 10 | kWholeCell << 20); }
  explicit Position9(std::span<const Digit, 81> givens);

  /// Leaves `digit` as the cell's only candidate.
  void give(int cell, int digit) {
    remove(cell, kWholeCell);
    add(cell, only(digit));
  }
  /// Gives the cell all nine candidates back.
  void clear(int cell) { add(cell, kWholeCell); }
  void strike(int cell, int digit) { remove(cell, only(digit)); }
  void allow(int cell, int digit) { add(cell, only(digit) | kOpen); }

  [[nodiscard]] Digits candidatesOf(int cell) const {
    return words_[cell % 27] >> shiftOf(cell) & (kOpen - 1);
  }

  /// The solver's own form: word w holds cells w, w + 27 and w + 54, in ten bits each.
  [[nodiscard]] const std::array<std::uint32_t, 27>& words() const { return words_; }

 private:
  /// The tenth bit marks a cell that may have several candidates.
  static constexpr std::uint32_t kOpen = 1U << 9;
  static constexpr std::uint32_t kWholeCell = 2 * kOpen - 1;

  static constexpr int shiftOf(int cell) { return cell / 27 * 10; }
  void add(int cell, std::uint32_t bits) { words_[cell % 27] |= bits << shiftOf(cell); }
  void remove(int cell, std::uint32_t bits) { words_[cell % 27] &= ~(bits << shiftOf(cell)); }

  std::array<std::uint32_t, 27> words_;
};

/// Where a batch's answers go, each at its puzzle's index. All but `verdicts` may be left empty.
struct Answers9 {
  std::span<Verdict> verdicts;
  /// Set where the verdict is unique or multiple.
  std::span<Grid9> solutions;
  /// A second solution, set where the verdict is multiple.
  std::span<Grid9> others;
  std::span<std::uint64_t> nodes;
};

/// Keep one for each thread and reuse it: it owns the search's memory.
class BatchSolver {
 public:
  explicit BatchSolver(InstructionSet set = bestInstructionSet());
  BatchSolver(BatchSolver&&) noexcept;
  BatchSolver& operator=(BatchSolver&&) noexcept;
  ~BatchSolver();

  /// Solves each puzzle and proves whether its solution is the only one. The context's time is for the whole
  /// call: the puzzles left undecided at its end get the verdict timeout.
  void solve(std::span<const Grid9> puzzles, const Answers9& answers, const Context& context);

  /// Sets counts[i] to the number of solutions of positions[i], or to `limit` (1 or 2) if there are more.
  /// Where there is a solution, one goes to solutions[i], unless that span is left empty.
  void count(std::span<const Position9> positions, int limit, std::span<std::uint8_t> counts,
             std::span<Grid9> solutions = {});

  /// The same, from givens.
  void count(std::span<const Grid9> puzzles, int limit, std::span<std::uint8_t> counts,
             std::span<Grid9> solutions = {});

  /// Counts one position's solutions, up to `limit`; 0 lifts the limit.
  Count count(const Position9& position, std::uint64_t limit, const Context& context);

 private:
  class Engine;
  std::unique_ptr<Engine> engine_;
};

}  // namespace unriddle::sudoku
