// Every interleaving is played out, one move at a time. Nothing is remembered and nothing is skipped.
#include "munch/plain.h"

#include <algorithm>

namespace unriddle::munch::plain {
namespace {

struct Walker {
  Node node = kNoNode;
  Loop::Order loop{};
  int place = 0;
};

/// Goes once round the loop, and makes the first move that leads to an uneaten node.
bool moveOn(const Graph& graph, const std::vector<int>& eaten, Walker& walker) {
  for (int tries = 0; tries < 4; ++tries) {
    const Node next = graph.links()[walker.node][walker.loop[walker.place]];
    walker.place = (walker.place + 1) % 4;
    if (next != kNoNode && eaten[next] == 0) {
      walker.node = next;
      return true;
    }
  }
  return false;
}

bool winsFromHere(const Graph& graph, std::vector<int>& eaten, std::vector<Walker>& walkers) {
  bool anyMove = false;
  for (Walker& walker : walkers) {
    const Walker before = walker;
    if (!moveOn(graph, eaten, walker)) continue;
    anyMove = true;
    eaten[walker.node] = 1;
    if (!winsFromHere(graph, eaten, walkers)) return false;
    eaten[walker.node] = 0;
    walker = before;
  }
  return anyMove || std::find(eaten.begin(), eaten.end(), 0) == eaten.end();
}

}  // namespace

bool alwaysWins(const Graph& graph, const std::vector<Plan>& plans) {
  std::vector<int> eaten(graph.size());
  std::vector<Walker> walkers;
  for (const Plan& plan : plans) {
    eaten[plan.start] = 1;
    walkers.push_back({plan.start, plan.loop.order()});
  }
  return winsFromHere(graph, eaten, walkers);
}

std::uint64_t countWinners(const Graph& graph, int munchers) {
  std::vector<Plan> plans;
  for (Node start = 0; start < graph.size(); ++start) {
    for (const Loop loop : kLoops) plans.push_back({start, loop});
  }
  std::uint64_t winners = 0;
  for (const Plan& first : plans) {
    if (munchers == 1) {
      winners += alwaysWins(graph, {first}) ? 1 : 0;
      continue;
    }
    for (const Plan& second : plans)
      winners += first.start < second.start && alwaysWins(graph, {first, second}) ? 1 : 0;
  }
  return winners;
}

}  // namespace unriddle::munch::plain
