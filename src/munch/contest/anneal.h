// Simulated annealing over a fixed number of drops. A change moves one drop in space or time or gives it
// another loop, and is judged by how many nodes the plan then leaves. Whenever it leaves none, the plan is
// kept and the muncher that ate least is taken out. Munchers overlap in time, so one may also serve to turn
// another aside.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "munch/contest/simulator.h"
#include "munch/pacer.h"
#include "unriddle/core/context.h"
#include "unriddle/core/random.h"

namespace unriddle::munch {

class Annealer {
 public:
  /// Begins with drops that eat everything, sorted by time, and never aims below `least` munchers.
  Annealer(std::span<const Links> links, std::vector<Drop> drops, int least, Random random);

  /// Tries up to this many changes, and returns how many it tried. Once the context has stopped it, only
  /// `best` is of use.
  std::uint64_t anneal(std::uint64_t trials, const Context& context);

  [[nodiscard]] const std::vector<Drop>& best() const { return best_; }

 private:
  void keepAndTakeOneOut(WorkPacer& pacer);
  void tryOneChange(WorkPacer& pacer);
  [[nodiscard]] Drop changed(Drop drop);
  [[nodiscard]] Node near(Node node);

  std::span<const Links> links_;
  ContestSimulator simulator_;
  Random random_;
  std::size_t least_;
  std::vector<Drop> best_;
  std::vector<Drop> drops_;
  std::vector<Drop> trial_;
  std::vector<Node> left_;  // what drops_ leaves
};

}  // namespace unriddle::munch
