// Nearly every pair already loses when one muncher finishes before the other moves. The search for winners
// tests that first, and shares the first muncher's opening moves among all the places where the second
// starts.
#include "munch/solve/interleavings.h"
#include <array>
#include <cassert>

namespace unriddle::munch {

InterleavingSearch::InterleavingSearch(std::span<const Links> links, const Context& context)
    : pacer_(context), trail_(links), partnerTrail_(links), movers_(links.size()), marks_(links.size()) {}

bool InterleavingSearch::alwaysWins(const Pair& pair) {
  return winsInTurn(pair, 1) && winsInTurn(pair, 0) && winsEveryFork(pair);
}

std::optional<std::vector<int>> InterleavingSearch::losingOrder(const Pair& pair) {
  if (alwaysWins(pair) || timedOut()) return std::nullopt;
  return std::vector<int>(movers_.begin() + 2, movers_.begin() + static_cast<std::ptrdiff_t>(trail_.size()));
}

void InterleavingSearch::begin(const Pair& pair) {
  assert(pair[0].start != pair[1].start);
  trail_.restore(0);
  for (const Plan& muncher : pair) trail_.eat(muncher.start);
}

bool InterleavingSearch::winsInTurn(Pair pair, int early) {
  begin(pair);
  finish(pair, early);
  finish(pair, 1 - early);
  return trail_.left() == 0;
}

bool InterleavingSearch::winsEveryFork(const Pair& pair) {
  begin(pair);
  forks_.assign(1, {pair, trail_.size(), pair[1].start});
  while (!forks_.empty()) {
    Fork fork = forks_.back();
    forks_.pop_back();
    trail_.restore(fork.eaten);
    while (fork.pair[1].start != fork.contested) advance(fork.pair, 1);
    runFirstMuncher(fork.pair);
    finish(fork.pair, 1);
    if (timedOut() || trail_.left() != 0) return false;
  }
  return true;
}

/// Runs the first muncher to its end, and leaves a fork at each node that the second would have taken.
void InterleavingSearch::runFirstMuncher(Pair& pair) {
  markLonePath(pair[1]);
  for (Node next = trail_.next(pair[0]).start; next != kNoNode && !timedOut();
       next = trail_.next(pair[0]).start) {
    const bool contested = marks_[next] == mark_;
    if (contested) forks_.push_back({pair, trail_.size(), next});
    advance(pair, 0);
    if (contested) markLonePath(pair[1]);
  }
}

void InterleavingSearch::markLonePath(Plan muncher) {
  const std::size_t eaten = trail_.size();
  trail_.finish(muncher);
  ++mark_;
  for (const Node node : trail_.since(eaten)) marks_[node] = mark_;
  pacer_.stoppedAfter(trail_.size());
  trail_.restore(eaten);
}

bool InterleavingSearch::advance(Pair& pair, int who) {
  if (!trail_.step(pair[who])) return false;
  movers_[trail_.size() - 1] = static_cast<std::uint8_t>(who);
  return true;
}

void InterleavingSearch::finish(Pair& pair, int who) {
  while (advance(pair, who)) {
  }
}

void InterleavingSearch::forEachWinner(const std::function<bool(const Pair&)>& found) {
  const std::span<const Links> links = partnerTrail_.links();
  for (Node start = 0; start < std::ssize(links); ++start) {
    const Ways ways = waysOf(links[start]);
    for (const Loop loop : kLoops) {
      if (loop.facing(ways) == loop && !tryPartners({start, loop}, found)) return;
    }
  }
}

std::optional<Pair> InterleavingSearch::anyWinner() {
  std::optional<Pair> winner;
  forEachWinner([&](const Pair& pair) {
    winner = pair;
    return false;
  });
  return winner;
}

/// Tries the second muncher on each node of the first one's lone path, and then on each node off it.
bool InterleavingSearch::tryPartners(Plan first, const std::function<bool(const Pair&)>& found) {
  partnerTrail_.restore(0);
  partnerTrail_.eat(first.start);
  Plan muncher = first;
  const auto tryAt = [&](Node start) {
    const std::size_t eaten = partnerTrail_.size();
    partnerTrail_.eat(start);
    partnerTrail_.finish(muncher);
    const bool goOn = tryPartnerAt(first, start, found);
    partnerTrail_.restore(eaten);
    return goOn;
  };
  for (Node next = partnerTrail_.next(muncher).start; next != kNoNode;
       next = partnerTrail_.next(muncher).start) {
    if (!tryAt(next)) return false;
    partnerTrail_.step(muncher);
  }
  for (Node start = 0; start < std::ssize(partnerTrail_.links()); ++start) {
    if (!partnerTrail_.isEaten(start) && !tryAt(start)) return false;
  }
  return true;
}

/// The first muncher has finished on `partnerTrail_`. Tries the loops with which one from `start` eats the
/// rest.
bool InterleavingSearch::tryPartnerAt(Plan first, Node start, const std::function<bool(const Pair&)>& found) {
  const Ways open = partnerTrail_.open(start);
  const std::size_t eaten = partnerTrail_.size();
  ++trials_;
  if (pacer_.stoppedAfter(eaten)) return false;
  if (open == 0 && partnerTrail_.left() != 0) return true;

  std::array<bool, Loop::kCount> finishes{};
  bool any = false;
  for (const Loop loop : kLoops) {
    if (loop.facing(open) != loop) continue;
    partnerTrail_.finish({start, loop});
    any |= finishes[loop.index()] = partnerTrail_.left() == 0;
    partnerTrail_.restore(eaten);
  }
  if (!any) return true;

  const Ways ways = waysOf(partnerTrail_.links()[start]);
  for (const Loop loop : kLoops) {
    if (loop.facing(ways) != loop || !finishes[loop.facing(open).index()]) continue;
    const Pair pair{first, Plan{start, loop}};
    if (alwaysWins(pair) && !found(pair)) return false;
  }
  return !timedOut();
}

}  // namespace unriddle::munch
