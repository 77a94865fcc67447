// True candidates, the backbone of a puzzle, by batches of searches. Each cell asks for a solution that gives
// it a digit which none has given it yet. Where there is none, the cell has all its candidates.

#include "sudoku/nine/candidates.h"

#include <array>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "sudoku/nine/solver.h"
#include "unriddle/sudoku/houses.h"

namespace unriddle::sudoku::nine {
namespace {

class CandidateBatches {
 public:
  CandidateBatches(const Grid& puzzle, const Outcome& twoSolutions)
      : result_{Verdict::Multiple, candidatesOf(puzzle, Houses(puzzle.shape)), twoSolutions.nodes},
        possible_(positionOf(result_.cells)) {
    see(twoSolutions.solution->cells);
    see(twoSolutions.other->cells);
  }

  TrueCandidates run(const Context& context) && {
    while (result_.verdict != Verdict::Timeout && ask()) {
      solutions_.resize(questions_.size());
      takeAnswers(
          solver_.run({.positions = questions_, .limit = 1, .context = &context, .solutions = solutions_}));
    }
    return std::move(result_);
  }

 private:
  void see(std::span<const Digit> solution) {
    for (std::size_t cell = 0; cell < seen_.size(); ++cell) seen_[cell] |= only(solution[cell]);
  }

  static void strike(Position9& position, int cell, Digits digits) {
    for (; digits != 0; digits &= digits - 1) position.strike(cell, lowestDigit(digits));
  }

  /// False if no cell has a question left.
  bool ask() {
    asking_.clear();
    questions_.clear();
    for (int tried = 0; tried < 81 && asking_.size() < kMostQuestions; ++tried) {
      cell_ = (cell_ + kStride) % 81;
      if (result_.cells[cell_] == seen_[cell_]) continue;
      asking_.push_back(cell_);
      strike(questions_.emplace_back(possible_), cell_, seen_[cell_]);
    }
    return !asking_.empty();
  }

  void takeAnswers(std::span<const Tally> tallies) {
    for (std::size_t index = 0; index < tallies.size(); ++index) {
      const int cell = asking_[index];
      result_.nodes += tallies[index].guesses;
      if (tallies[index].solutions != 0) {
        see(solutions_[index]);
      } else if (tallies[index].abandoned) {
        result_.verdict = Verdict::Timeout;
      } else {
        strike(possible_, cell, result_.cells[cell] & ~seen_[cell]);
        result_.cells[cell] = seen_[cell];
      }
    }
  }

  /// With more in a batch, too many would be answered by the solutions of the others.
  static constexpr std::size_t kMostQuestions = 32;
  /// Cells take turns to ask in steps of this, so that those of one batch lie far apart.
  static constexpr int kStride = 31;

  /// Its cells have the candidates that are not ruled out, and so has `possible_`.
  TrueCandidates result_;
  Position9 possible_;
  std::array<Digits, 81> seen_{};
  int cell_ = 0;
  std::vector<int> asking_;
  std::vector<Position9> questions_;
  std::vector<Grid9> solutions_;
  Solver solver_;
};

}  // namespace

TrueCandidates trueCandidates(const Grid& puzzle, const Outcome& twoSolutions, const Context& context) {
  return CandidateBatches(puzzle, twoSolutions).run(context);
}

}  // namespace unriddle::sudoku::nine
