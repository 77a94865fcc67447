// One run, recorded move by move. At one speed, all munchers choose their moves together and then take them
// in order of precedence; those that find their node just taken choose again.
#include "unriddle/munch/run.h"

#include <algorithm>
#include <numeric>

#include "core/format.h"
#include "core/text.h"
#include "munch/pacer.h"
#include "munch/solve/interleavings.h"
#include "unriddle/core/error.h"

namespace unriddle::munch {
namespace {

class Runner {
 public:
  Runner(const Graph& graph, std::span<const Plan> plans)
      : graph_(graph), trail_(graph.links()), munchers_(plans.begin(), plans.end()), wishes_(plans.size()) {
    checkStarts(graph, plans);
    for (const Plan& plan : plans) {
      trail_.eat(plan.start);
      run_.paths.push_back({plan.start});
    }
  }

  void step(int who) {
    if (who < 0 || who >= std::ssize(munchers_)) {
      throw InputError(format("the order names muncher {}, but the run has {}", who + 1,
                              counted(munchers_.size(), "muncher")));
    }
    if (const Plan wish = trail_.next(munchers_[who]); wish.start != kNoNode) take(who, wish);
  }

  std::optional<Run> finish(const Context& context) && {
    WorkPacer pacer(context, kMovesOfShortRun);
    std::vector<int> alive(munchers_.size());
    std::iota(alive.begin(), alive.end(), 0);
    std::vector<int> waiting;
    while (!alive.empty()) {
      if (pacer.stoppedAfter(alive.size())) return std::nullopt;
      std::sort(alive.begin(), alive.end(), [&](int one, int other) { return precedes(one, other); });
      waiting.swap(alive);
      while (!waiting.empty()) moveTogether(waiting, alive);
    }
    run_.left = trail_.leftovers();
    return std::move(run_);
  }

 private:
  [[nodiscard]] bool precedes(int one, int other) const {
    const Cell first = graph_.cell(munchers_[one].start);
    const Cell second = graph_.cell(munchers_[other].start);
    return first.row != second.row ? first.row < second.row : first.column > second.column;
  }

  /// Those that move join `moved`, those that retreat stay `waiting`, and those in a black hole are gone.
  void moveTogether(std::vector<int>& waiting, std::vector<int>& moved) {
    for (const int who : waiting) wishes_[who] = trail_.next(munchers_[who]);
    std::size_t retreated = 0;
    for (const int who : waiting) {
      if (!trail_.isEaten(wishes_[who].start)) {
        take(who, wishes_[who]);
        moved.push_back(who);
      } else if (wishes_[who].start != kNoNode) {
        waiting[retreated++] = who;
      }
    }
    waiting.resize(retreated);
  }

  void take(int who, Plan wish) {
    trail_.eat(wish.start);
    munchers_[who] = wish;
    run_.paths[who].push_back(wish.start);
    run_.order.push_back(who);
  }

  const Graph& graph_;
  EatenTrail trail_;
  std::vector<Plan> munchers_;
  std::vector<Plan> wishes_;
  Run run_;
};

}  // namespace

Run run(const Graph& graph, std::span<const Plan> plans) { return runInOrder(graph, plans, {}); }

Run runInOrder(const Graph& graph, std::span<const Plan> plans, std::span<const int> order) {
  return runInOrder(graph, plans, order, {}).value();
}

std::optional<Run> runInOrder(const Graph& graph, std::span<const Plan> plans, std::span<const int> order,
                              const Context& context) {
  if (stopsHugeGraph(context, graph.size())) return std::nullopt;
  Runner runner(graph, plans);
  for (const int who : order) runner.step(who);
  return std::move(runner).finish(context);
}

Loss findLoss(const Graph& graph, const Pair& pair, const Context& context) {
  checkStarts(graph, pair);
  InterleavingSearch search(graph.links(), context);
  if (std::optional<std::vector<int>> order = search.losingOrder(pair))
    return {Verdict::Found, std::move(*order)};
  return {search.timedOut() ? Verdict::Timeout : Verdict::None, {}};
}

}  // namespace unriddle::munch
