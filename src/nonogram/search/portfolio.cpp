#include "nonogram/search/portfolio.h"

#include <algorithm>
#include <atomic>
#include <optional>
#include <vector>

#include "core/parallel.h"
#include "nonogram/belief/guess.h"
#include "nonogram/learning/clauses.h"
#include "nonogram/search/search.h"

namespace unriddle::nonogram {
namespace {

constexpr Effort kFirstTurn = kMillisecond;
constexpr Effort kLongestTurn = 200 * kMillisecond;

/// Turns grow beyond this only for the method that is likelier to find a first solution.
constexpr Effort kShortTurn = 2 * kMillisecond;

/// With no more blocks than this left to place, that is clause learning.
constexpr int kFewBlocks = 400;

/// With more it is guessing, but only for so long, since there may be no solution.
constexpr Effort kGuessingFavouredFor = 2000 * kMillisecond;

/// Clause learning mends a near miss soon or never.
constexpr Effort kLongestMending = 30 * kMillisecond;

/// More would take too much memory.
constexpr std::int64_t kMostLiterals = 400'000;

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
  Worker(const Puzzle& puzzle, const Board& board, Findings& findings, const Context& context, int rank)
      : puzzle_(&puzzle), board_(&board), findings_(&findings), meter_(context), rank_(rank), random_(rank) {}

  void run(MethodSet methods) {
    for (Effort turn = kFirstTurn; !findings_->done(); turn = std::min(turn + turn / 2, kLongestTurn)) {
      const Favourite favourite = methods.learns ? favouriteNow() : Favourite::None;
      const Effort lesser = favourite == Favourite::None ? turn : std::min(turn, kShortTurn);
      if (methods.guesses && Beliefs::canHold(*puzzle_))
        guess(findings_->hasSolution() ? turn / 8 : favourite == Favourite::Guessing ? turn : lesser);
      if (methods.searches && !findings_->done()) search(lesser / 4);
      if (methods.learns && !findings_->done() && !learn(favourite == Favourite::Learning ? turn : lesser))
        methods = {.guesses = true, .searches = true};
    }
  }

  [[nodiscard]] std::uint64_t nodes() const { return search_ ? search_->nodes() : 0; }

 private:
  enum class Favourite : std::uint8_t { None, Guessing, Learning };

  [[nodiscard]] Favourite favouriteNow() const {
    if (!size_ || findings_->hasSolution()) return Favourite::None;
    if (size_->looseBlocks <= kFewBlocks) return Favourite::Learning;
    return meter_.spent() < kGuessingFavouredFor ? Favourite::Guessing : Favourite::None;
  }

  void guess(Effort turn) {
    if (!guesser_) guesser_.emplace(*puzzle_, *board_, *findings_, meter_, Random(random_.next()), rank_);
    guesser_->advance(turn);
  }

  void search(Effort turn) {
    if (!search_) search_.emplace(*puzzle_, *board_, *findings_, meter_, Random(random_.next()));
    search_->advance(turn);
  }

  /// Saves up its turns until they pay for setting up. A near miss earns it a third of the work that has gone
  /// by since the last. False if the puzzle is too large.
  bool learn(Effort turn) {
    if (!size_) size_ = Clauses::sizeFor(*puzzle_, *board_, meter_);
    if (size_->literals > kMostLiterals) return false;
    const std::optional<Picture> nearMiss = findings_->takeNearMiss();
    saved_ += turn;
    if (!clauses_ && !nearMiss && saved_ < size_->literals * Clauses::kEffortPerLiteral) return true;
    if (!clauses_) clauses_.emplace(*puzzle_, *board_, *findings_, meter_);
    if (nearMiss) {
      clauses_->follow(*nearMiss);
      clauses_->advance(std::min((meter_.spent() - mendedAt_) / 3, kLongestMending));
      mendedAt_ = meter_.spent();
    }
    clauses_->advance(turn);
    return true;
  }

  const Puzzle* puzzle_;
  const Board* board_;
  Findings* findings_;
  Meter meter_;
  int rank_;
  Random random_;
  std::optional<Guesser> guesser_;
  std::optional<Search> search_;
  std::optional<Clauses> clauses_;
  std::optional<Clauses::Size> size_;
  Effort saved_ = 0;
  Effort mendedAt_ = 0;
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
    Worker worker(puzzle, board, findings, untilOver, thread + 1);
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
