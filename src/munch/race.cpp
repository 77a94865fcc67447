// Nearly every pair already loses when one muncher finishes before the other moves. The search for winners
// tests that first, and shares the first muncher's opening moves among all the places where the second
// starts.
#include "munch/race.h"

namespace unriddle::munch {

Race::Race(std::span<const Links> links, const Context& context)
    : pacer_(context), plate_(links), sieve_(links), movers_(links.size()), marks_(links.size()) {}

bool Race::alwaysWins(const Pair& pair) {
  return winsInTurn(pair, 1) && winsInTurn(pair, 0) && winsEveryFork(pair);
}

std::optional<std::vector<int>> Race::losingOrder(const Pair& pair) {
  if (alwaysWins(pair) || timedOut()) return std::nullopt;
  return std::vector<int>(movers_.begin() + 2, movers_.begin() + static_cast<std::ptrdiff_t>(plate_.bites()));
}

void Race::begin(const Pair& pair) {
  plate_.restore(0);
  for (const Plan& muncher : pair) plate_.eat(muncher.start);
}

bool Race::winsInTurn(Pair pair, int early) {
  begin(pair);
  finish(pair, early);
  finish(pair, 1 - early);
  return plate_.left() == 0;
}

bool Race::winsEveryFork(const Pair& pair) {
  begin(pair);
  forks_.assign(1, {pair, plate_.bites(), pair[1].start});
  while (!forks_.empty()) {
    Fork fork = forks_.back();
    forks_.pop_back();
    plate_.restore(fork.bites);
    while (fork.pair[1].start != fork.contested) advance(fork.pair, 1);
    runFirstMuncher(fork.pair);
    finish(fork.pair, 1);
    if (timedOut() || plate_.left() != 0) return false;
  }
  return true;
}

/// Runs the first muncher to its end, and leaves a fork at each node that the second would have taken.
void Race::runFirstMuncher(Pair& pair) {
  markLonePath(pair[1]);
  for (Node next = plate_.next(pair[0]).start; next != kNoNode && !timedOut();
       next = plate_.next(pair[0]).start) {
    const bool contested = marks_[next] == mark_;
    if (contested) forks_.push_back({pair, plate_.bites(), next});
    advance(pair, 0);
    if (contested) markLonePath(pair[1]);
  }
}

void Race::markLonePath(Plan muncher) {
  const std::size_t bites = plate_.bites();
  plate_.finish(muncher);
  ++mark_;
  for (const Node node : plate_.trail(bites)) marks_[node] = mark_;
  pacer_.stoppedAfter(plate_.bites());
  plate_.restore(bites);
}

bool Race::advance(Pair& pair, int who) {
  if (!plate_.step(pair[who])) return false;
  movers_[plate_.bites() - 1] = static_cast<std::uint8_t>(who);
  return true;
}

void Race::finish(Pair& pair, int who) {
  while (advance(pair, who)) {
  }
}

void Race::forEachWinner(const std::function<bool(const Pair&)>& found) {
  const std::span<const Links> links = sieve_.links();
  for (Node start = 0; start < std::ssize(links); ++start) {
    const Ways ways = waysOf(links[start]);
    for (const Loop loop : kLoops) {
      if (loop.facing(ways) == loop && !tryPartners({start, loop}, found)) return;
    }
  }
}

std::optional<Pair> Race::anyWinner() {
  std::optional<Pair> winner;
  forEachWinner([&](const Pair& pair) {
    winner = pair;
    return false;
  });
  return winner;
}

/// Tries the second muncher on each node of the first one's lone path, and then on each node off it.
bool Race::tryPartners(Plan first, const std::function<bool(const Pair&)>& found) {
  sieve_.restore(0);
  sieve_.eat(first.start);
  Plan muncher = first;
  const auto tryAt = [&](Node start) {
    const std::size_t bites = sieve_.bites();
    sieve_.eat(start);
    sieve_.finish(muncher);
    const bool goOn = tryPartnerAt(first, start, found);
    sieve_.restore(bites);
    return goOn;
  };
  for (Node next = sieve_.next(muncher).start; next != kNoNode; next = sieve_.next(muncher).start) {
    if (!tryAt(next)) return false;
    sieve_.step(muncher);
  }
  for (Node start = 0; start < std::ssize(sieve_.links()); ++start) {
    if (!sieve_.isEaten(start) && !tryAt(start)) return false;
  }
  return true;
}

/// The first muncher has finished on the sieve. Tries the loops with which one from `start` eats the rest.
bool Race::tryPartnerAt(Plan first, Node start, const std::function<bool(const Pair&)>& found) {
  const Ways open = sieve_.open(start);
  const std::size_t bites = sieve_.bites();
  ++trials_;
  if (pacer_.stoppedAfter(bites)) return false;
  if (open == 0 && sieve_.left() != 0) return true;

  std::array<bool, Loop::kCount> finishes{};
  bool any = false;
  for (const Loop loop : kLoops) {
    if (loop.facing(open) != loop) continue;
    sieve_.finish({start, loop});
    any |= finishes[loop.index()] = sieve_.left() == 0;
    sieve_.restore(bites);
  }
  if (!any) return true;

  const Ways ways = waysOf(sieve_.links()[start]);
  for (const Loop loop : kLoops) {
    if (loop.facing(ways) != loop || !finishes[loop.facing(open).index()]) continue;
    const Pair pair{first, Plan{start, loop}};
    if (alwaysWins(pair) && !found(pair)) return false;
  }
  return !timedOut();
}

}  // namespace unriddle::munch
