// True candidates, the backbone of a puzzle. A puzzle with few solutions has them listed. Otherwise each
// candidate that no solution has shown yet is tried by itself, in a search that prefers other such
// candidates, so that one solution settles many.

#include <algorithm>
#include <utility>

#include "sudoku/finder.h"
#include "sudoku/nine/candidates.h"
#include "unriddle/sudoku/solve.h"

namespace unriddle::sudoku {
namespace {

class CandidateSearch {
 public:
  CandidateSearch(const Puzzle& puzzle, const Context& context)
      : finder_(puzzle), context_(&context), possible_(finder_.start()), unseen_(possible_) {}

  TrueCandidates run() && {
    const Count listed = listIfFew();
    result_.verdict = listed.verdict();
    if (listed.complete) {
      for (std::size_t cell = 0; cell < possible_.size(); ++cell) possible_[cell] &= ~unseen_[cell];
    } else {
      finder_.propagate(possible_);
      if (listed.timedOut || !tryEachUnseen()) result_.verdict = Verdict::Timeout;
    }
    result_.cells = std::move(possible_);
    return std::move(result_);
  }

 private:
  /// "Few" is as many as take about as long to list as the first two took to find.
  Count listIfFew() {
    constexpr std::uint64_t kSolutionsPerGuess = 2;
    const Count two = search(possible_, 2);
    if (two.complete || two.timedOut) return two;
    return search(possible_, 2 + kSolutionsPerGuess * two.nodes);
  }

  /// False if the time ran out.
  bool tryEachUnseen() {
    for (std::size_t cell = 0; cell < possible_.size(); ++cell) {
      while (const Digits untried = possible_[cell] & unseen_[cell]) {
        std::vector<Digits> from = possible_;
        from[cell] = untried;
        const Count found = search(from, 1, unseen_);
        if (found.timedOut || context_->stopped()) return false;
        if (found.solutions != 0) continue;
        possible_[cell] &= ~untried;
        finder_.propagate(possible_);
      }
    }
    return true;
  }

  Count search(std::span<const Digits> from, std::uint64_t limit, std::vector<Digits> preferred = {}) {
    const auto see = [this](const Grid& solution) {
      for (std::size_t cell = 0; cell < unseen_.size(); ++cell) {
        if (solution.cells[cell] != 0) unseen_[cell] &= ~only(solution.cells[cell]);
      }
    };
    const Count found =
        finder_.search(from, {.limit = limit, .preferred = preferred, .onSolution = see}, *context_);
    result_.nodes += found.nodes;
    return found;
  }

  Finder finder_;
  const Context* context_;
  /// The candidates that are not ruled out, and those that no solution has shown.
  std::vector<Digits> possible_;
  std::vector<Digits> unseen_;
  TrueCandidates result_;
};

}  // namespace

TrueCandidates candidates(const Puzzle& puzzle, const Context& context) {
  validate(puzzle);
  if (isClassic(puzzle)) {
    // The classic solvers are the quickest to settle the usual cases.
    const Outcome outcome = solve(puzzle.givens, {}, context);
    if (outcome.verdict == Verdict::Unique || outcome.verdict == Verdict::None) {
      std::vector<Digits> cells(puzzle.givens.cells.size());
      if (outcome.solution) std::ranges::transform(outcome.solution->cells, cells.begin(), only);
      return {outcome.verdict, std::move(cells), outcome.nodes};
    }
    if (outcome.other && puzzle.givens.shape == Shape{})
      return nine::trueCandidates(puzzle.givens, outcome, context);
  }
  return CandidateSearch(puzzle, context).run();
}

}  // namespace unriddle::sudoku
