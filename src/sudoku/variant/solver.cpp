// Runs the search: a node at a time at first, then bit-sliced where the rules allow it, and then shared among
// threads by work stealing.

#include "sudoku/variant/solver.h"

#include <algorithm>
#include <cassert>
#include <limits>
#include <mutex>
#include <optional>
#include <utility>

#include "core/parallel.h"
#include "sudoku/variant/descent.h"
#include "sudoku/variant/pool.h"
#include "sudoku/variant/sliced.h"
#include "sudoku/variant/templates.h"

namespace unriddle::sudoku {
namespace {

using variant::Descent;
using variant::Mask;
using variant::Pool;
using variant::Search;

constexpr std::uint64_t kNever = std::numeric_limits<std::uint64_t>::max();
constexpr std::uint64_t kGuessesBetweenClocks = 64;
/// Some milliseconds: a search that ends sooner is not worth starting threads for.
constexpr std::uint64_t kGuessesAlone = 8192;

/// The first guesses are made before the weights know anything, so a search that has found no solution starts
/// again after so many.
constexpr std::uint64_t kFirstRestart = 256;
constexpr std::uint64_t kLastRestart = 1024;
/// The bit-sliced search guesses several times as fast, but its weights cannot follow one part of the tree.
/// That costs a killer little, so it changes over at its first restart. Other puzzles may fail for one small
/// cause, which the descent finds far sooner, and they change over only after so many guesses.
constexpr std::uint64_t kGuessesUnsliced = 8192;

bool isMostlyCaged(const rules::Model& model) {
  std::size_t caged = 0;
  for (const rules::DigitSetGroup& group : model.groups) caged += group.sum != 0 ? group.cells.size() : 0;
  return 4 * caged >= 3 * model.start.size();
}

}  // namespace

class VariantSolver::Engine {
 public:
  Engine(const rules::Model& model, InstructionSet set)
      : model_(&model),
        set_(set),
        tables_(variant::tablesOf(model)),
        descent_(tables_, set),
        solution_(model.shape) {
    // A jigsaw needs the descent's locked candidates, which reach beyond two houses.
    if (!tables_.leftovers.empty()) sliceAt_ = kNever;
    if (isMostlyCaged(model)) sliceAt_ = kFirstRestart;
  }

  SolutionCount search(std::span<const Digits> start, const VariantQuery& query, const Context& context) {
    begin(start);
    found_ = {};
    const std::uint64_t budget = query.budget == 0 ? kNever : query.budget;
    const bool mayShare = context.threads() > 1 && query.budget == 0 && query.random == nullptr;
    std::unique_ptr<Search> sliced;
    Search* search = &descent_;
    std::uint64_t pauseAt = kGuessesBetweenClocks;
    while (true) {
      const Search::Halt halt = search->resume(query, found_.nodes, std::min(pauseAt, budget));
      found_.complete = halt == Search::Halt::Exhausted;
      if (halt == Search::Halt::Solution && record(*search, query)) continue;
      if (halt != Search::Halt::Paused) break;
      pauseAt = found_.nodes + kGuessesBetweenClocks;
      found_.timedOut = found_.nodes >= budget || context.stopped();
      if (found_.timedOut) break;
      if (!sliced) {
        const bool restarts = found_.nodes == kFirstRestart || found_.nodes == kLastRestart;
        if (restarts && found_.solutions == 0) restart();
        if (found_.nodes == sliceAt_ && query.random == nullptr) sliced = slice();
        if (sliced) search = sliced.get();
      }
      if (mayShare && found_.nodes >= kGuessesAlone) {
        share(*search, query, context);
        break;
      }
    }
    return found_;
  }

  bool propagate(std::span<Digits> candidates) {
    begin(candidates);
    if (!descent_.propagate()) return false;
    for (std::size_t cell = 0; cell < candidates.size(); ++cell) candidates[cell] &= descent_.current()[cell];
    return true;
  }

 private:
  void begin(std::span<const Digits> start) {
    assert(start.size() == model_->start.size());
    root_ = tables_.root;
    for (std::size_t cell = 0; cell < start.size(); ++cell)
      root_[cell] &= model_->start[cell] == 0 ? 1 : start[cell];
    descent_.begin(root_);
  }

  void restart() {
    const bool isJigsaw = !tables_.leftovers.empty();
    if (isJigsaw && !std::exchange(triedTemplates_, true)) variant::addPeersByTemplates(tables_);
    descent_.begin(root_);
  }

  /// Takes over from the descent; null if the model has no network.
  std::unique_ptr<Search> slice() {
    if (!std::exchange(triedNetwork_, true)) network_ = variant::networkOf(tables_);
    if (!network_) return nullptr;
    using namespace variant;
    return UNRIDDLE_KERNEL_FOR(set_, slicedSearch)(tables_, *network_, descent_.waiting(),
                                                   descent_.weights());
  }

  /// Counts the solution that the search has reached. False once there are enough.
  bool record(Search& search, const VariantQuery& query) {
    if (query.limit != 0 && found_.solutions == query.limit) return false;
    if (query.onSolution) {
      const std::span<const Mask> node = search.solution();
      for (std::size_t cell = 0; cell < solution_.cells.size(); ++cell) {
        solution_.cells[cell] = model_->start[cell] == 0 ? 0 : lowestDigit(node[cell]);
      }
      query.onSolution(solution_);
    }
    return ++found_.solutions != query.limit;
  }

  /// The paused search goes on, and gives work away to the other threads as they ask.
  void share(Search& search, const VariantQuery& query, const Context& context) {
    Pool pool;
    onThreads(context.threads(), [&](int worker) {
      try {
        if (worker == 0) work(search, pool, query, context);
        for (bool wasBusy = worker == 0; const std::unique_ptr<Search> taken = pool.take(wasBusy);
             wasBusy = true)
          work(*taken, pool, query, context);
      } catch (...) {
        pool.close();
        throw;
      }
    });
    found_.complete = !pool.isClosed();
    if (query.limit != 0 && found_.solutions == query.limit) found_.timedOut = false;
  }

  void work(Search& search, Pool& pool, const VariantQuery& query, const Context& context) {
    std::uint64_t guesses = 0;
    std::uint64_t pauseAt = kGuessesBetweenClocks;
    while (!pool.isClosed()) {
      const Search::Halt halt = search.resume(query, guesses, pauseAt);
      if (halt == Search::Halt::Exhausted) break;
      if (halt == Search::Halt::Solution) {
        const std::scoped_lock lock(foundMutex_);
        if (!record(search, query)) pool.close();
      } else {
        pauseAt = guesses + kGuessesBetweenClocks;
        if (pool.isHungry()) pool.put(search.giveAway());
        if (!context.stopped()) continue;
        const std::scoped_lock lock(foundMutex_);
        found_.timedOut = true;
        pool.close();
      }
    }
    const std::scoped_lock lock(foundMutex_);
    found_.nodes += guesses;
  }

  const rules::Model* model_;
  InstructionSet set_;
  variant::Tables tables_;
  Descent descent_;
  std::vector<Mask> root_;
  std::uint64_t sliceAt_ = kGuessesUnsliced;
  /// Made when it is first needed.
  std::optional<variant::Network> network_;
  bool triedNetwork_ = false;
  bool triedTemplates_ = false;

  /// Guards the two below while the search is shared.
  std::mutex foundMutex_;
  SolutionCount found_;
  Grid solution_;
};

VariantSolver::VariantSolver(const rules::Model& model, InstructionSet set)
    : engine_(std::make_unique<Engine>(model, set)) {}
VariantSolver::VariantSolver(VariantSolver&&) noexcept = default;
VariantSolver& VariantSolver::operator=(VariantSolver&&) noexcept = default;
VariantSolver::~VariantSolver() = default;

SolutionCount VariantSolver::search(std::span<const Digits> start, const VariantQuery& query,
                                    const Context& context) {
  return engine_->search(start, query, context);
}

bool VariantSolver::propagate(std::span<Digits> candidates) { return engine_->propagate(candidates); }

}  // namespace unriddle::sudoku
