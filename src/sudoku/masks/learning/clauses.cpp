#include "sudoku/masks/learning/clauses.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace unriddle::sudoku::learning {

Clauses::Index Clauses::add(std::span<const Literal> literals, Keep keep) {
  return store(literals, keep == Keep::ForEver ? kPermanent : kUsed);
}

Clauses::Index Clauses::store(std::span<const Literal> literals, std::uint16_t flags) {
  assert(literals.size() >= 2);
  const auto clause = static_cast<Index>(arena_.size());
  arena_.insert(arena_.end(), {static_cast<std::uint16_t>(literals.size()), flags});
  arena_.insert(arena_.end(), literals.begin(), literals.end());
  clauses_.push_back(clause);
  watches_[literals[0]].push_back({clause, literals[1]});
  watches_[literals[1]].push_back({clause, literals[0]});
  return clause;
}

std::optional<Clauses::Index> Clauses::propagate(Literal failed, Trail& trail) {
  std::vector<Watch>& watches = watches_[failed];
  std::optional<Index> conflict;
  auto kept = watches.begin();
  auto next = kept;
  for (const auto end = watches.end(); next != end;) {
    const Watch watch = *kept++ = *next++;
    if (trail.holds(watch.blocker)) continue;
    Literal* const literals = &arena_[watch.clause + kHeader];
    const Literal other = literals[0] ^ literals[1] ^ failed;
    kept[-1].blocker = other;
    if (trail.holds(other)) continue;
    Literal* const last = literals + arena_[watch.clause + kSize];
    Literal* spare = literals + 2;
    while (spare != last && trail.fails(*spare)) ++spare;
    if (spare == last) {
      if (trail.fails(other)) {
        conflict = watch.clause;
        break;
      }
      trail.assign(other, {Reason::Kind::Clause, watch.clause});
    } else if (trail.holds(*spare)) {
      kept[-1].blocker = *spare;
    } else {
      literals[0] = other;
      literals[1] = std::exchange(*spare, failed);
      watches_[literals[1]].push_back({watch.clause, other});
      --kept;
    }
  }
  watches.erase(kept, next);
  return conflict;
}

void Clauses::reduce(const Trail& trail) {
  // Short clauses are the useful ones. One that has lain idle counts as a little longer.
  const auto rank = [&](Index clause) {
    constexpr int kIdlePenalty = 4;
    const int flags = arena_[clause + kFlags];
    const int length = arena_[clause + kSize] + ((flags & kUsed) != 0 ? 0 : kIdlePenalty);
    return std::pair((flags & kPermanent) != 0 ? 0 : length, ~clause);
  };
  std::vector<Index> best = std::exchange(clauses_, {});
  std::ranges::sort(best, {}, rank);
  best.resize((best.size() + 1) / 2);

  const std::vector<std::uint16_t> old = std::exchange(arena_, {});
  for (std::vector<Watch>& watches : watches_) watches = std::vector<Watch>();
  const auto isFact = [&](Literal literal) {
    return trail.holds(literal) && trail.levelOf(variableOf(literal)) == 0;
  };
  std::vector<Literal> literals;
  for (const Index clause : best) {
    literals.assign(&old[clause + kHeader], &old[clause + kHeader] + old[clause + kSize]);
    if (std::ranges::any_of(literals, isFact)) continue;
    const auto isFalse = [&](Literal literal) { return isFact(negation(literal)); };
    literals.erase(std::remove_if(literals.begin() + 2, literals.end(), isFalse), literals.end());
    store(literals, old[clause + kFlags] & kPermanent);
  }
  room_ = std::min(room_ + moreRoom_, kMostRoom);
}

}  // namespace unriddle::sudoku::learning
