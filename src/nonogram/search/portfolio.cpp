#include "nonogram/search/portfolio.h"

#include <algorithm>
#include <atomic>
#include <optional>
#include <vector>

#include "core/parallel.h"
#include "nonogram/belief/guess.h"
#include "nonogram/search/clauses.h"
#include "nonogram/search/search.h"

namespace unriddle::nonogram {
namespace {

constexpr Effort kFirstTurn = kMillisecond;
constexpr Effort kLongestTurn = 100 * kMillisecond;

/// A puzzle this small that guessing has long failed on will most likely fall to clause learning.
constexpr std::int64_t kFewClauses = 60'000;

/// More clauses would take too much memory, and too long to free after a timeout.
constexpr std::int64_t kMostClauses = 600'000;

/// The methods that take turns on one thread.
struct MethodSet {
  bool guesses = false;
  bool searches = false;
  bool learns = false;
};

std::vector<MethodSet> methodSetsFor(Method method, int threads) {
  if (method == Method::Clauses) return {{.learns = true}};
  std::vector<MethodSet> sets(threads, {.guesses = true, .searches = true});
  if (method == Method::Search) return sets;
  if (threads == 1) return {{.guesses = true, .searches = true, .learns = true}};
  sets[1] = {.learns = true};
  if (threads > 2) {
    sets[0] = {.guesses = true};
    sets[2] = {.searches = true};
  }
  return sets;
}

/// Every thread keeps its own copy of the open cells, so a vast puzzle gets fewer.
int threadsFor(const Board& board, int colours, int allowed) {
  constexpr std::int64_t kMostCandidates = 2'000'000;
  constexpr int kMostThreads = 16;
  const auto affordable = static_cast<int>(kMostCandidates / (std::ssize(board.cells()) * (colours + 1)));
  return std::clamp(std::min(affordable, allowed), 1, kMostThreads);
}

/// One set of methods at work. A method is set up only at its first turn, since many puzzles end before that.
class Worker {
 public:
  Worker(const Puzzle& puzzle, const Board& board, Findings& findings, const Context& context, int seed)
      : puzzle_(&puzzle), board_(&board), findings_(&findings), meter_(context), random_(seed + 1) {}

  void run(MethodSet methods) {
    for (Effort turn = kFirstTurn; !findings_->done(); turn = std::min(turn + turn / 2, kLongestTurn)) {
      if (methods.guesses && Beliefs::canHold(*puzzle_)) guess(findings_->hasSolution() ? turn / 8 : turn);
      if (methods.searches && !findings_->done()) search(turn / 3);
      if (methods.learns && !findings_->done() && !learn(turn)) methods = {.guesses = true, .searches = true};
    }
  }

  [[nodiscard]] std::uint64_t nodes() const { return search_ ? search_->nodes() : 0; }

 private:
  void guess(Effort turn) {
    if (!guesser_) guesser_.emplace(*puzzle_, *board_, *findings_, meter_, Random(random_.next()));
    guesser_->advance(turn);
  }

  void search(Effort turn) {
    if (!search_) search_.emplace(*puzzle_, *board_, *findings_, meter_, Random(random_.next()));
    search_->advance(turn);
  }

  /// Saves up its turns until they pay for writing the clauses. False if there would be too many.
  bool learn(Effort turn) {
    if (clauses_) {
      const bool isFavoured = turn == kLongestTurn && *clausesNeeded_ <= kFewClauses;
      clauses_->advance(isFavoured ? 4 * turn : turn);
      return true;
    }
    if (!clausesNeeded_) clausesNeeded_ = Clauses::sizeFor(*puzzle_, *board_, meter_);
    if (*clausesNeeded_ > kMostClauses) return false;
    saved_ += turn;
    if (saved_ >= *clausesNeeded_ * Clauses::kEffortPerClause) {
      clauses_.emplace(*puzzle_, *board_, *findings_, meter_);
    }
    return true;
  }

  const Puzzle* puzzle_;
  const Board* board_;
  Findings* findings_;
  Meter meter_;
  Random random_;
  std::optional<Guesser> guesser_;
  std::optional<Search> search_;
  std::optional<Clauses> clauses_;
  std::optional<std::int64_t> clausesNeeded_;
  Effort saved_ = 0;
};

}  // namespace

std::uint64_t runPortfolio(const Puzzle& puzzle, const Board& board, Method method, Findings& findings,
                           const Context& context) {
  const std::vector<MethodSet> sets =
      methodSetsFor(method, threadsFor(board, puzzle.colours(), context.threads()));
  std::atomic<bool> isOver = false;
  const Context untilOver = context.withCancel(isOver);
  std::atomic<std::uint64_t> nodes = 0;
  onThreads(static_cast<int>(sets.size()), [&](int thread) {
    Worker worker(puzzle, board, findings, untilOver, thread);
    try {
      finishes([&] { worker.run(sets[thread]); });
    } catch (...) {
      isOver = true;
      throw;
    }
    isOver = true;
    nodes += worker.nodes();
  });
  return nodes;
}

}  // namespace unriddle::nonogram
