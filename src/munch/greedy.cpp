#include "munch/greedy.h"

#include <algorithm>
#include <bit>

#include "munch/plate.h"

namespace unriddle::munch {
namespace {

class Glutton {
 public:
  Glutton(std::span<const Links> links, bool tidy) : plate_(links), tidy_(tidy) {}

  std::vector<Drop> eatAll() {
    for (Node node = 0; node < std::ssize(plate_.links()); ++node) {
      if (isDeadEnd(node)) deadEnds_.push_back(node);
    }
    std::vector<Drop> drops;
    while (plate_.left() != 0) {
      const std::size_t bites = plate_.bites();
      const Node start = nextStart();
      plate_.eat(start);
      drops.push_back({static_cast<std::int64_t>(bites), {start, bestLoop(start)}});
      plate_.finish(drops.back().plan);
      forEachDeadEndBeside(bites, [&](Node node) { deadEnds_.push_back(node); });
    }
    return drops;
  }

 private:
  [[nodiscard]] bool isDeadEnd(Node node) const {
    return !plate_.isEaten(node) && std::popcount(plate_.open(node)) <= 1;
  }

  /// Beside the path that began with this bite, once for each side on which the path passes it.
  template <class Visit>
  void forEachDeadEndBeside(std::size_t bite, const Visit& visit) const {
    for (const Node node : plate_.trail(bite)) {
      for (const Node neighbour : plate_.links()[node]) {
        if (isDeadEnd(neighbour)) visit(neighbour);
      }
    }
  }

  Node nextStart() {
    while (plate_.isEaten(firstUneaten_)) ++firstUneaten_;
    while (!deadEnds_.empty() && plate_.isEaten(deadEnds_.back())) deadEnds_.pop_back();
    return deadEnds_.empty() ? firstUneaten_ : deadEnds_.back();
  }

  Loop bestLoop(Node start) {
    const std::size_t bites = plate_.bites();
    const Ways open = plate_.open(start);
    Loop best;
    double bestScore = 0;
    for (const Loop loop : kLoops) {
      if (loop.facing(open) != loop) continue;
      plate_.finish({start, loop});
      double price = 2;
      if (tidy_) forEachDeadEndBeside(bites, [&](Node /*node*/) { ++price; });
      const double score = static_cast<double>(plate_.trail(bites - 1).size()) / price;
      if (score > bestScore) {
        bestScore = score;
        best = loop;
      }
      plate_.restore(bites);
    }
    return best;
  }

  Plate plate_;
  bool tidy_;
  std::vector<Node> deadEnds_;
  Node firstUneaten_ = 0;
};

}  // namespace

std::vector<Drop> greedyDrops(std::span<const Links> links) {
  std::vector<Drop> hasty = Glutton(links, false).eatAll();
  if (hasty.size() == 1) return hasty;
  std::vector<Drop> tidy = Glutton(links, true).eatAll();
  return tidy.size() < hasty.size() ? tidy : hasty;
}

}  // namespace unriddle::munch
