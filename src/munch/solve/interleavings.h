// Partial-order reduction over the interleavings of two munchers of unknown speeds. These are far too many to
// list, but timing matters only where both want the same node. So the first muncher runs freely until it is
// about to step on the path that the second would take alone, and the search forks on who gets that node.
// Until then neither has changed the other's moves, so each branch ends in a different pair of paths, and
// every possible pair is reached.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "munch/eaten_trail.h"
#include "munch/pacer.h"

namespace unriddle::munch {

class InterleavingSearch {
 public:
  InterleavingSearch(std::span<const Links> links, const Context& context);

  /// Whether every interleaving eats everything. False also when time runs out.
  bool alwaysWins(const Pair& pair);

  /// Who makes each move (0 or 1) in an interleaving that leaves something, if there is one.
  std::optional<std::vector<int>> losingOrder(const Pair& pair);

  /// Reports each pair that always wins, in both orders, until `found` returns false or time runs out. Of the
  /// loops that differ only in blocked first tries, just the one that faces an edge is reported.
  void forEachWinner(const std::function<bool(const Pair&)>& found);

  std::optional<Pair> anyWinner();

  /// Once this is true, no earlier answer may be trusted but a win.
  [[nodiscard]] bool timedOut() const { return pacer_.stopped(); }
  [[nodiscard]] std::uint64_t trials() const { return trials_; }

 private:
  /// A branch to take up later, in which the second muncher reaches `contested` before the first moves again.
  struct Fork {
    Pair pair;
    std::size_t eaten = 0;
    Node contested = kNoNode;
  };

  void begin(const Pair& pair);
  bool winsInTurn(Pair pair, int early);
  bool winsEveryFork(const Pair& pair);
  void runFirstMuncher(Pair& pair);
  void markLonePath(Plan muncher);
  bool advance(Pair& pair, int who);
  void finish(Pair& pair, int who);
  bool tryPartners(Plan first, const std::function<bool(const Pair&)>& found);
  bool tryPartnerAt(Plan first, Node start, const std::function<bool(const Pair&)>& found);

  WorkPacer pacer_;
  EatenTrail trail_;
  EatenTrail partnerTrail_;  // the search for partners keeps its own, as it calls alwaysWins midway
  std::vector<Fork> forks_;
  std::vector<std::uint8_t> movers_;  // who ate each node of the trail
  std::vector<std::uint64_t> marks_;  // equal to mark_ on the second muncher's lone path
  std::uint64_t mark_ = 0;
  std::uint64_t trials_ = 0;
};

}  // namespace unriddle::munch
