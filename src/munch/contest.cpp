// A contest plan played in full, with each muncher's path and fate.
#include "unriddle/munch/contest.h"

#include <algorithm>
#include <numeric>

#include "munch/arena.h"
#include "unriddle/core/error.h"

namespace unriddle::munch {
namespace {

struct Chronicle {
  std::vector<int> listedAs;  // for each drop in order of time, its place in the plan
  ContestRun result;

  void dropped(int who, Node node) {
    result.run.paths[listedAs[who]].push_back(node);
    result.fates[listedAs[who]] = Fate::BlackHole;
  }
  void moved(int who, Node node) {
    result.run.paths[listedAs[who]].push_back(node);
    result.run.order.push_back(listedAs[who]);
  }
  void collided(int who) { result.fates[listedAs[who]] = Fate::Collision; }
};

}  // namespace

ContestRun play(const Graph& graph, std::span<const Drop> drops) {
  for (const Drop& drop : drops) {
    if (drop.plan.start < 0 || drop.plan.start >= graph.size() || drop.time < 0 || drop.time > kMaxDropTime) {
      throw InputError("a drop needs a node of the graph and a time from 0 to 10^15");
    }
  }
  Chronicle chronicle;
  chronicle.result.run.paths.resize(drops.size());
  chronicle.result.fates.resize(drops.size(), Fate::Lost);
  chronicle.listedAs.resize(drops.size());
  std::iota(chronicle.listedAs.begin(), chronicle.listedAs.end(), 0);
  std::sort(chronicle.listedAs.begin(), chronicle.listedAs.end(), [&](int one, int other) {
    return std::pair(drops[one].time, one) < std::pair(drops[other].time, other);
  });
  std::vector<Drop> byTime;
  byTime.reserve(drops.size());
  for (const int place : chronicle.listedAs) byTime.push_back(drops[place]);

  Arena arena(graph.links());
  chronicle.result.run.left = arena.play(byTime, chronicle).leftovers();
  return std::move(chronicle.result);
}

}  // namespace unriddle::munch
