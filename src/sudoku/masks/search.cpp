// Depth-first search on bit masks, guided by a SAT solver when it stalls. Depth-first search is by far the
// quicker where solutions are near, but one bad early guess can trap it in a barren subtree for hours. So
// when it has guessed for too long without a solution, it asks CaDiCaL before entering any further node:
// either that node has no solution and is skipped, or the search is handed one to walk to. Each solution is
// still reached once.

#include "sudoku/masks/search.h"

#include <algorithm>
#include <cassert>
#include <deque>
#include <tuple>
#include <utility>

#include "sudoku/masks/clauses.h"
#include "sudoku/masks/matching.h"

namespace unriddle::sudoku {
namespace {

class MaskSearch {
 public:
  MaskSearch(const Houses& houses, const MaskQuery& query, const Context& context)
      : houses_(&houses), deducer_(houses), query_(&query), context_(&context) {}

  Solutions run(Candidates start) {
    start_ = std::move(start);
    if (deducer_.settle(start_)) {
      Candidates cells = start_;
      explore(cells, 0);
      if (shouldRestart()) {
        restarted_ = true;
        cells = start_;
        explore(cells, 0);
      }
    }
    found_.count.complete = refuted_ || !mustStop();
    return std::move(found_);
  }

 private:
  [[nodiscard]] bool stalled() const { return fruitlessGuesses_ >= query_->patience; }
  /// With no solution counted yet, CaDiCaL does best with a free hand, from the start.
  [[nodiscard]] bool shouldRestart() const { return stalled() && found_.count.solutions == 0 && !restarted_; }
  [[nodiscard]] bool mustStop() const {
    return refuted_ || found_.count.timedOut || (query_->limit != 0 && found_.count.solutions == query_->limit);
  }

  /// Searches below a settled node, and uses its cells up.
  void explore(Candidates& cells, std::size_t depth) {
    const std::size_t guessesAbove = guesses_.size();
    if (depth == children_.size()) children_.emplace_back();
    Candidates& child = children_[depth];
    while (!mustStop() && !shouldRestart()) {
      const int cell = chooseCell(cells);
      if (cell < 0) {
        record(cells);
        break;
      }
      if (stalled() && guide_.empty() && !querySat()) break;
      if (++found_.count.nodes % kGuessesBetweenClocks == 0) found_.count.timedOut = context_->stopped();
      ++fruitlessGuesses_;
      if (found_.count.nodes == kGuessesBeforeMatching) refuted_ = !hasMatchings(start_, *houses_);

      const Digits digit = guide_.empty() ? digitToTry(cell, cells[cell]) : guide_[cell];
      assert((digit & cells[cell]) != 0);
      guesses_.push_back({.cell = cell, .digit = digit});
      child = cells;
      if (deducer_.restrict(child, cell, digit)) explore(child, depth + 1);
      guesses_.back().holds = false;
      if (!deducer_.restrict(cells, cell, ~digit)) break;
    }
    guesses_.resize(guessesAbove);
  }

  [[nodiscard]] Digits digitToTry(int cell, Digits digits) const {
    if (!query_->preferred.empty() && (digits & query_->preferred[cell]) != 0)
      digits &= query_->preferred[cell];
    return digits & -digits;
  }

  /// An open cell with the fewest candidates and, among those, the most open cells in its houses; -1 if none.
  [[nodiscard]] int chooseCell(const Candidates& cells) const {
    std::array<int, std::size_t{3} * kMaxSize> openIn{};
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
      if (isSingle(cells[cell])) continue;
      for (const int house : houses_->housesOf(cell)) ++openIn[house];
    }
    int best = -1;
    std::pair bestRank{kMaxSize + 1, 0};
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
      if (isSingle(cells[cell])) continue;
      const auto [row, column, box] = houses_->housesOf(cell);
      const std::pair rank{std::popcount(cells[cell]), -(openIn[row] + openIn[column] + openIn[box])};
      if (rank < bestRank) std::tie(best, bestRank) = std::pair(cell, rank);
    }
    return best;
  }

  /// Whether a solution lies below the present guesses. If so, it becomes the guide.
  bool querySat() {
    if (!clauses_) clauses_.emplace(*houses_, start_);
    const sat::Result result = clauses_->solve(guesses_, *context_);
    found_.count.timedOut = result == sat::Result::Unknown;
    if (result != sat::Result::Satisfiable) return false;
    guide_ = clauses_->solution();
    fruitlessGuesses_ = 0;
    return true;
  }

  void record(const Candidates& cells) {
    const auto makeGrid = [&] {
      Grid grid(houses_->shape());
      std::transform(cells.begin(), cells.end(), grid.cells.begin(), lowestDigit);
      return grid;
    };
    found_.add(makeGrid);
    if (query_->onSolution) query_->onSolution(makeGrid());
    guide_.clear();
    fruitlessGuesses_ = 0;
  }

  static constexpr std::uint64_t kGuessesBetweenClocks = 64;
  /// Guessing and clause learning both take exponential time to find that k digits have fewer than k cells.
  /// Matching finds it at once, and costs about as much as these guesses, which most puzzles never reach.
  static constexpr std::uint64_t kGuessesBeforeMatching = 32;

  const Houses* houses_;
  Deducer deducer_;
  const MaskQuery* query_;
  const Context* context_;

  Candidates start_;
  /// For each depth, room for the node below it.
  std::deque<Candidates> children_;
  std::vector<Guess> guesses_;
  std::uint64_t fruitlessGuesses_ = 0;
  bool restarted_ = false;
  bool refuted_ = false;
  std::optional<Clauses> clauses_;
  /// The solution that the search is walking to, if any.
  Candidates guide_;
  Solutions found_;
};

}  // namespace

Solutions searchMasks(const Houses& houses, Candidates start, const MaskQuery& query,
                      const Context& context) {
  assert(std::ssize(start) == houses.shape().cellCount());
  return MaskSearch(houses, query, context).run(std::move(start));
}

}  // namespace unriddle::sudoku
