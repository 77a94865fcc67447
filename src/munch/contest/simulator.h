// A discrete-time simulation of the contest. A muncher eats a node as it arrives, which is the same as eating
// in the next tick, as nobody moves in between. Ticks in which no muncher is alive are skipped, so late drops
// cost nothing.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <algorithm>
#include <cassert>
#include "munch/eaten_trail.h"
#include "munch/pacer.h"
#include "unriddle/munch/contest.h"

namespace unriddle::munch {

/// Notes nothing, and never stops a play. Other observers hide what they need of it.
struct Observer {
  void dropped(int /*who*/, Node /*node*/) {}
  void moved(int /*who*/, Node /*node*/) {}
  void collided(int /*who*/) {}
  static bool stopsAfter(std::size_t /*moves*/) { return false; }
};

/// Cuts a play short when time is up. On a huge graph, one play would overrun the timeout.
struct PacedObserver : Observer {
  explicit PacedObserver(WorkPacer& workPacer) : pacer(workPacer) {}
  bool stopsAfter(std::size_t moves) { return pacer.stoppedAfter(moves + 1); }

  WorkPacer& pacer;
};

class ContestSimulator {
 public:
  explicit ContestSimulator(std::span<const Links> links) : trail_(links), arrivalAt_(links.size()) {}

  /// Plays drops that are sorted by time. The observer knows a muncher by its place among them.
  const EatenTrail& play(std::span<const Drop> drops, auto&& observer) {
    assert(std::ranges::is_sorted(drops, {}, &Drop::time));
    alive_.clear();
    trail_.restore(0);
    std::int64_t time = 0;
    for (int next = 0; next < std::ssize(drops) || !alive_.empty(); ++time) {
      if (alive_.empty()) time = drops[next].time;
      for (; next < std::ssize(drops) && drops[next].time == time; ++next)
        drop(next, drops[next].plan, observer);
      moveAll(observer);
      for (const Muncher& muncher : alive_) observer.moved(muncher.who, muncher.at.start);
      if (observer.stopsAfter(alive_.size())) break;
    }
    return trail_;
  }

 private:
  struct Muncher {
    Plan at;
    Direction heading = Up;
    int who = 0;
  };

  void drop(int who, Plan plan, auto& observer) {
    if (trail_.isEaten(plan.start)) return;
    trail_.eat(plan.start);
    alive_.push_back({plan, Up, who});
    observer.dropped(who, plan.start);
  }

  void moveAll(auto& observer) {
    chooseMoves();
    std::size_t survivors = 0;
    for (const Muncher muncher : alive_) {
      const Node node = muncher.at.start;
      if (!trail_.isEaten(node)) {
        trail_.eat(node);
        arrivalAt_[node] = static_cast<int>(survivors);
        alive_[survivors++] = muncher;
        continue;
      }
      Muncher& rival = alive_[arrivalAt_[node]];
      const bool prevails = kPrecedence[muncher.heading] < kPrecedence[rival.heading];
      observer.collided(prevails ? rival.who : muncher.who);
      if (prevails) rival = muncher;
    }
    alive_.resize(survivors);
  }

  /// Puts each muncher on the node that it moves to, and removes those in a black hole.
  void chooseMoves() {
    std::size_t movers = 0;
    for (const Muncher muncher : alive_) {
      const Ways open = trail_.open(muncher.at.start);
      if (open == 0) continue;
      const Loop::Move move = muncher.at.loop.move(open);
      alive_[movers++] = {
          {trail_.links()[muncher.at.start][move.direction], move.next}, move.direction, muncher.who};
    }
    alive_.resize(movers);
  }

  /// By direction: up goes before left, then down, then right.
  static constexpr std::array<int, 4> kPrecedence{0, 3, 2, 1};

  EatenTrail trail_;
  std::vector<Muncher> alive_;
  std::vector<int> arrivalAt_;  // for a node entered in this tick, the place in alive_ of who holds it
};

}  // namespace unriddle::munch
