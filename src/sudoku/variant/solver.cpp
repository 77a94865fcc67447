// Runs the search: alone at first, with restarts, and then shared among threads by work stealing.

#include "sudoku/variant/solver.h"

#include <algorithm>
#include <atomic>
#include <cassert>
#include <condition_variable>
#include <limits>
#include <mutex>
#include <utility>

#include "core/parallel.h"
#include "sudoku/variant/descent.h"

namespace unriddle::sudoku {
namespace {

using variant::Descent;
using variant::Mask;

constexpr std::uint64_t kNever = std::numeric_limits<std::uint64_t>::max();
constexpr std::uint64_t kGuessesBetweenClocks = 64;
/// A few milliseconds: a search that ends sooner is not worth starting threads for.
constexpr std::uint64_t kGuessesAlone = 4096;

/// The first guesses are made before the weights know anything, so the search starts again at these numbers
/// of guesses, unless it has found a solution.
constexpr std::uint64_t kFirstRestart = 200;
constexpr std::uint64_t kRestartGrowth = 4;
constexpr std::uint64_t kLastRestart = 1000;

/// Nodes that wait for a thread.
class Pool {
 public:
  explicit Pool(int busy) : busy_(busy) {}

  [[nodiscard]] bool isHungry() const { return hunger_.load(std::memory_order_relaxed) > 0; }
  [[nodiscard]] bool isClosed() const { return closed_.load(std::memory_order_relaxed); }

  void put(std::vector<Mask> node) {
    if (node.empty()) return;
    const std::scoped_lock lock(mutex_);
    nodes_.push_back(std::move(node));
    --hunger_;
    changed_.notify_one();
  }

  /// Waits for a node. There is none once the pool is closed, or no thread has any left to give.
  std::vector<Mask> take(bool wasBusy) {
    std::unique_lock lock(mutex_);
    if (wasBusy && --busy_ == 0) changed_.notify_all();
    ++hunger_;
    changed_.wait(lock, [&] { return closed_ || !nodes_.empty() || busy_ == 0; });
    if (closed_ || nodes_.empty()) return {};
    ++busy_;
    std::vector<Mask> node = std::move(nodes_.back());
    nodes_.pop_back();
    return node;
  }

  void close() {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
    changed_.notify_all();
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<std::vector<Mask>> nodes_;
  int busy_;
  /// The threads that wait, less the nodes that wait for them.
  std::atomic<int> hunger_ = 0;
  std::atomic<bool> closed_ = false;
};

}  // namespace

class VariantSolver::Engine {
 public:
  Engine(const rules::Model& model, InstructionSet set)
      : model_(&model),
        set_(set),
        tables_(variant::tablesOf(model)),
        descent_(tables_, set),
        solution_(model.shape) {}

  SolutionCount search(std::span<const Digits> start, const VariantQuery& query, const Context& context) {
    begin(start);
    found_ = {};
    const std::uint64_t budget = query.budget == 0 ? kNever : query.budget;
    const bool mayShare = context.threads() > 1 && query.budget == 0 && query.random == nullptr;
    std::uint64_t restartAt = kFirstRestart;
    while (true) {
      const std::uint64_t pauseAt = std::min(
          {found_.nodes - found_.nodes % kGuessesBetweenClocks + kGuessesBetweenClocks, budget, restartAt});
      const Descent::Halt halt = descent_.resume(query, found_.nodes, pauseAt);
      found_.complete = halt == Descent::Halt::Exhausted;
      if (halt == Descent::Halt::Solution) {
        restartAt = kNever;
        if (record(descent_, query)) continue;
      }
      if (halt != Descent::Halt::Paused) break;
      found_.timedOut = found_.nodes >= budget || context.stopped();
      if (found_.timedOut) break;
      if (found_.nodes >= restartAt) {
        restartAt *= kRestartGrowth;
        if (restartAt > kLastRestart) restartAt = kNever;
        descent_.begin(root_);
      } else if (mayShare && found_.nodes >= kGuessesAlone) {
        share(query, context);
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

  /// Counts the solution that the descent has reached. False once there are enough.
  bool record(const Descent& descent, const VariantQuery& query) {
    if (query.limit != 0 && found_.solutions == query.limit) return false;
    if (query.onSolution) {
      const std::span<const Mask> node = descent.current();
      for (std::size_t cell = 0; cell < solution_.cells.size(); ++cell) {
        solution_.cells[cell] = model_->start[cell] == 0 ? 0 : lowestDigit(node[cell]);
      }
      query.onSolution(solution_);
    }
    return ++found_.solutions != query.limit;
  }

  /// The paused search goes on, and gives nodes away to the other threads as they ask.
  void share(const VariantQuery& query, const Context& context) {
    Pool pool(1);
    Descent trained(tables_, set_);
    trained.adoptWeights(descent_);
    onThreads(context.threads(), [&](int worker) {
      try {
        if (worker == 0) return work(descent_, true, pool, query, context);
        Descent descent(tables_, set_);
        descent.adoptWeights(trained);
        work(descent, false, pool, query, context);
      } catch (...) {
        pool.close();
        throw;
      }
    });
    found_.complete = !pool.isClosed();
    if (query.limit != 0 && found_.solutions == query.limit) found_.timedOut = false;
  }

  void work(Descent& descent, bool isBusy, Pool& pool, const VariantQuery& query, const Context& context) {
    std::uint64_t guesses = 0;
    std::uint64_t pauseAt = kGuessesBetweenClocks;
    for (Descent::Halt halt = isBusy ? Descent::Halt::Paused : Descent::Halt::Exhausted; !pool.isClosed();) {
      if (halt == Descent::Halt::Exhausted) {
        const std::vector<Mask> node = pool.take(std::exchange(isBusy, true));
        if (node.empty()) break;
        descent.begin(node);
      }
      halt = descent.resume(query, guesses, pauseAt);
      if (halt == Descent::Halt::Solution) {
        const std::scoped_lock lock(foundMutex_);
        if (!record(descent, query)) pool.close();
      } else if (halt == Descent::Halt::Paused) {
        pauseAt += kGuessesBetweenClocks;
        if (pool.isHungry()) pool.put(descent.giveAway());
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
