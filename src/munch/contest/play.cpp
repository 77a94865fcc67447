// A contest plan played in full, with each muncher's path and fate.
#include "unriddle/munch/contest.h"

#include <algorithm>
#include <numeric>

#include "munch/contest/simulator.h"
#include "unriddle/core/error.h"

namespace unriddle::munch {
namespace {

struct RunRecorder : PacedObserver {
  using PacedObserver::PacedObserver;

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

ContestRun play(const Graph& graph, std::span<const Drop> drops) { return play(graph, drops, {}).value(); }

std::optional<ContestRun> play(const Graph& graph, std::span<const Drop> drops, const Context& context) {
  for (const Drop& drop : drops) {
    if (drop.plan.start < 0 || drop.plan.start >= graph.size() || drop.time < 0 || drop.time > kMaxDropTime) {
      throw InputError("a drop needs a node of the graph and a time from 0 to 10^15");
    }
  }
  if (stopsHugeGraph(context, graph.size())) return std::nullopt;
  WorkPacer pacer(context, kMovesOfShortRun);
  RunRecorder recorder(pacer);
  recorder.result.run.paths.resize(drops.size());
  recorder.result.fates.resize(drops.size(), Fate::Lost);
  recorder.listedAs.resize(drops.size());
  std::iota(recorder.listedAs.begin(), recorder.listedAs.end(), 0);
  std::sort(recorder.listedAs.begin(), recorder.listedAs.end(), [&](int one, int other) {
    return std::pair(drops[one].time, one) < std::pair(drops[other].time, other);
  });
  std::vector<Drop> byTime;
  byTime.reserve(drops.size());
  for (const int place : recorder.listedAs) byTime.push_back(drops[place]);

  ContestSimulator simulator(graph.links());
  recorder.result.run.left = simulator.play(byTime, recorder).leftovers();
  if (pacer.stopped()) return std::nullopt;
  return std::move(recorder.result);
}

}  // namespace unriddle::munch
