// Model counting with component decomposition: the counts of a cell's colours add up, and those of
// independent parts multiply. The solver runs first, and the count starts out from its solution, so even a
// hard puzzle yields solutions from the start. Probing pays only where there are dead ends, so it is used for
// a while after each.

#include <algorithm>
#include <cassert>
#include <limits>

#include "nonogram/search/parts.h"
#include "nonogram/search/probe.h"
#include "unriddle/nonogram/solve.h"

namespace unriddle::nonogram {
namespace {

using Number = std::uint64_t;

/// Every count is cut off at a cap, and is exact if below it. After a stop, counts are only lower bounds.
class Counter {
 public:
  Counter(const Puzzle& puzzle, const Board& settled, const Picture& solution, Meter& meter)
      : context_(&meter.context()),
        solution_(&solution),
        propagator_(Propagator::make(puzzle, settled, meter)),
        prober_(*propagator_, meter),
        partFinder_(puzzle, meter),
        gains_(settled.cells().size()) {}

  Count count(Number cap) {
    std::vector<int> cells;
    for (const Probe& probe : prober_.probes()) cells.push_back(probe.cell);
    const Number solutions = countAmong(cells, cap, true, 0);
    return {solutions, solutions < cap && !isStopped_, isStopped_ && context_->stopped(), nodes_};
  }

 private:
  static constexpr int kProbedNodes = 16;
  static constexpr int kDeepest = 10'000;  ///< What the stack safely holds.

  /// `fitsSolution` says that these cells still allow the known solution, so there is at least that one.
  Number countAmong(std::span<int> cells, Number cap, bool fitsSolution, int depth) {
    assert(cap >= 1);
    if (fitsSolution && cap == 1) return 1;
    const auto isOpen = [&](int cell) { return !isDecided(propagator_->at(cell)); };
    const std::span open(cells.begin(), std::partition(cells.begin(), cells.end(), isOpen));
    if (open.empty()) return 1;

    std::vector<std::span<int>> parts;
    isStopped_ = isStopped_ || depth > kDeepest ||
                 !finishes([&] { parts = partFinder_.split(open, propagator_->board()); });
    if (isStopped_) return fitsSolution ? 1 : 0;

    Number product = 1;
    for (const std::span<int> part : parts) {
      const Number enough = (cap - 1) / product + 1;
      const Number ways = countPart(part, enough, fitsSolution, depth);
      if (ways == 0) return 0;
      product = ways >= enough ? cap : product * ways;
    }
    return product;
  }

  Number countPart(std::span<int> part, Number cap, bool fitsSolution, int depth) {
    if (fitsSolution && (cap == 1 || isStopped_)) return 1;
    const int cell = choose(part);
    const Candidates known = propagator_->at(cell) & only(solution_->cells()[cell]);
    Number sum = 0;
    for (const Candidates kept : {known, propagator_->at(cell) & ~known}) {
      forEachColour(kept, [&](Colour colour) {
        if (sum == cap || isStopped_) return;
        const auto mark = propagator_->mark();
        if (assume(cell, colour))
          sum += countAmong(part, cap - sum, fitsSolution && kept == known, depth + 1);
        prober_.undo(mark);
      });
    }
    return std::max<Number>(sum, fitsSolution ? 1 : 0);
  }

  /// The cell whose probes settled most; without probes, one that the known solution fills.
  [[nodiscard]] int choose(std::span<const int> part) const {
    return *std::ranges::max_element(part, {}, [&](int cell) {
      return std::pair(probesLeft_ > 0 ? gains_[cell] : 0, solution_->cells()[cell] != kBlank);
    });
  }

  bool assume(int cell, Colour colour) {
    ++nodes_;
    bool stands = false;
    isStopped_ =
        !finishes([&] { stands = prober_.keep(cell, only(colour)) && (probesLeft_ == 0 || probe()); });
    if (!stands) probesLeft_ = kProbedNodes;
    return stands;
  }

  bool probe() {
    const auto mark = propagator_->mark();
    if (prober_.run() == Standing::Contradiction) return false;
    probesLeft_ = propagator_->mark() == mark ? probesLeft_ - 1 : kProbedNodes;
    for (const Probe& probe : prober_.probes()) gains_[probe.cell] = probe.gain;
    return true;
  }

  const Context* context_;
  const Picture* solution_;
  std::unique_ptr<Propagator> propagator_;
  Prober prober_;
  PartFinder partFinder_;
  std::vector<float> gains_;
  int probesLeft_ = 0;  ///< For how many more nodes to probe.
  bool isStopped_ = false;
  std::uint64_t nodes_ = 0;
};

Count countBeyondTwo(const Puzzle& puzzle, Board board, const Picture& solution, Number cap,
                     const Context& context) {
  Count result{.timedOut = true};
  if (deduce(puzzle, board, Logic::Line, context) != Standing::Timeout) {
    Meter meter(context);
    finishes([&] { result = Counter(puzzle, board, solution, meter).count(cap); });
  }
  result.solutions = std::max<Number>(result.solutions, 2);
  return result;
}

}  // namespace

Count count(const Puzzle& puzzle, const CountOptions& options, const Context& context) {
  // Counting one past the limit tells a puzzle with exactly that many solutions from one with more.
  constexpr Number kMost = std::numeric_limits<Number>::max() - 1;
  const Number limit = options.limit == 0 ? kMost : std::min(options.limit, kMost);

  const Outcome outcome = solve(puzzle, {.start = options.start}, context);
  Count result;
  if (outcome.verdict != Verdict::Multiple) {
    result.solutions = outcome.solution ? 1 : 0;
    result.timedOut = outcome.verdict == Verdict::Timeout;
    result.complete = !result.timedOut;
  } else {
    result = countBeyondTwo(puzzle, options.start ? *options.start : openBoard(puzzle), *outcome.solution,
                            limit + 1, context);
  }
  result.solutions = std::min(result.solutions, limit);
  result.nodes += outcome.nodes;
  return result;
}

}  // namespace unriddle::nonogram
