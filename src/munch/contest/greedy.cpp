#include "munch/contest/greedy.h"

#include <algorithm>
#include <bit>

#include "munch/eaten_trail.h"

namespace unriddle::munch {
namespace {

class GreedyPlanner {
 public:
  GreedyPlanner(std::span<const Links> links, bool tidy, WorkPacer& pacer)
      : trail_(links), tidy_(tidy), pacer_(pacer) {}

  /// The tidy plan is only a second opinion, so it gives up, with no drops, when the pacer stops.
  std::vector<Drop> eatAll() {
    for (Node node = 0; node < std::ssize(trail_.links()); ++node) {
      if (isDeadEnd(node)) deadEnds_.push_back(node);
    }
    std::vector<Drop> drops;
    while (trail_.left() != 0) {
      if (tidy_ && pacer_.stopped()) return {};
      const std::size_t eaten = trail_.size();
      const Node start = nextStart();
      trail_.eat(start);
      drops.push_back({static_cast<std::int64_t>(eaten), {start, bestLoop(start)}});
      trail_.finish(drops.back().plan);
      if (!pacer_.stopped()) forEachDeadEndBeside(eaten, [&](Node node) { deadEnds_.push_back(node); });
    }
    return drops;
  }

 private:
  [[nodiscard]] bool isDeadEnd(Node node) const {
    return !trail_.isEaten(node) && std::popcount(trail_.open(node)) <= 1;
  }

  /// Beside the path that follows the first `eaten` nodes, once for each side on which the path passes it.
  template <class Visit>
  void forEachDeadEndBeside(std::size_t eaten, const Visit& visit) const {
    for (const Node node : trail_.since(eaten)) {
      for (const Node neighbour : trail_.links()[node]) {
        if (isDeadEnd(neighbour)) visit(neighbour);
      }
    }
  }

  Node nextStart() {
    while (trail_.isEaten(firstUneaten_)) ++firstUneaten_;
    while (!deadEnds_.empty() && trail_.isEaten(deadEnds_.back())) deadEnds_.pop_back();
    return deadEnds_.empty() ? firstUneaten_ : deadEnds_.back();
  }

  Loop bestLoop(Node start) {
    const std::size_t eaten = trail_.size();
    const Ways open = trail_.open(start);
    Loop best = hurried_;
    double bestScore = 0;
    for (const Loop loop : kLoops) {
      if (pacer_.stopped()) break;
      if (loop.facing(open) != loop) continue;
      trail_.finish({start, loop});
      double price = 2;
      if (tidy_) forEachDeadEndBeside(eaten, [&](Node /*node*/) { ++price; });
      const double score = static_cast<double>(trail_.since(eaten - 1).size()) / price;
      if (score > bestScore) {
        bestScore = score;
        best = loop;
      }
      pacer_.stoppedAfter(trail_.size() - eaten + 1);
      trail_.restore(eaten);
    }
    return best;
  }

  EatenTrail trail_;
  bool tidy_;
  WorkPacer& pacer_;
  Loop hurried_ =
      Loop::parse("DLRU");  // in open country it sweeps along two rows, which is kind to the cache
  std::vector<Node> deadEnds_;
  Node firstUneaten_ = 0;
};

}  // namespace

std::vector<Drop> greedyDrops(std::span<const Links> links, WorkPacer& pacer) {
  std::vector<Drop> hasty = GreedyPlanner(links, false, pacer).eatAll();
  if (hasty.size() == 1 || pacer.stopped()) return hasty;
  std::vector<Drop> tidy = GreedyPlanner(links, true, pacer).eatAll();
  return !tidy.empty() && tidy.size() < hasty.size() ? tidy : hasty;
}

}  // namespace unriddle::munch
