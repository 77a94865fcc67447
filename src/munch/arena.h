// The contest's clock. A muncher eats a node as it arrives, which is the same as eating in the next tick, as
// nobody moves in between. Ticks in which no muncher is alive are skipped, so late drops cost nothing.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "munch/plate.h"
#include "unriddle/munch/contest.h"

namespace unriddle::munch {

/// Is told nothing of a play, for searches that look only at what is left.
struct NoWitness {
  void dropped(int /*who*/, Node /*node*/) {}
  void moved(int /*who*/, Node /*node*/) {}
  void collided(int /*who*/) {}
};

class Arena {
 public:
  explicit Arena(std::span<const Links> links) : plate_(links), arrivalAt_(links.size()) {}

  /// Plays drops that are sorted by time. The witness knows a muncher by its place among them.
  template <class Witness = NoWitness>
  const Plate& play(std::span<const Drop> drops, Witness&& witness = {}) {
    plate_.restore(0);
    std::int64_t time = 0;
    for (int next = 0; next < std::ssize(drops) || !alive_.empty(); ++time) {
      if (alive_.empty()) time = drops[next].time;
      for (; next < std::ssize(drops) && drops[next].time == time; ++next)
        drop(next, drops[next].plan, witness);
      moveAll(witness);
      for (const Muncher& muncher : alive_) witness.moved(muncher.who, muncher.at.start);
    }
    return plate_;
  }

 private:
  struct Muncher {
    Plan at;
    Direction heading = Up;
    int who = 0;
  };

  template <class Witness>
  void drop(int who, Plan plan, Witness& witness) {
    if (plate_.isEaten(plan.start)) return;
    plate_.eat(plan.start);
    alive_.push_back({plan, Up, who});
    witness.dropped(who, plan.start);
  }

  template <class Witness>
  void moveAll(Witness& witness) {
    chooseMoves();
    std::size_t survivors = 0;
    for (const Muncher muncher : alive_) {
      const Node node = muncher.at.start;
      if (!plate_.isEaten(node)) {
        plate_.eat(node);
        arrivalAt_[node] = static_cast<int>(survivors);
        alive_[survivors++] = muncher;
        continue;
      }
      Muncher& rival = alive_[arrivalAt_[node]];
      const bool prevails = kPrecedence[muncher.heading] < kPrecedence[rival.heading];
      witness.collided(prevails ? rival.who : muncher.who);
      if (prevails) rival = muncher;
    }
    alive_.resize(survivors);
  }

  /// Puts each muncher on the node that it moves to, and removes those in a black hole.
  void chooseMoves() {
    std::size_t movers = 0;
    for (const Muncher muncher : alive_) {
      const Ways open = plate_.open(muncher.at.start);
      if (open == 0) continue;
      const Loop::Move move = muncher.at.loop.move(open);
      alive_[movers++] = {
          {plate_.links()[muncher.at.start][move.direction], move.next}, move.direction, muncher.who};
    }
    alive_.resize(movers);
  }

  /// By direction: up goes before left, then down, then right.
  static constexpr std::array<int, 4> kPrecedence{0, 3, 2, 1};

  Plate plate_;
  std::vector<Muncher> alive_;
  std::vector<int> arrivalAt_;  // for a node entered in this tick, the place in alive_ of who holds it
};

}  // namespace unriddle::munch
