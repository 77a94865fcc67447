// Clause learning apart from nonograms, on problems whose answers are known.

#include "nonogram/learning/learner.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <set>
#include <vector>

#include "unriddle/core/random.h"

namespace unriddle::nonogram {
namespace {

using Nogoods = std::vector<std::vector<Literal>>;

/// `heed(bound)` is the owner's rules.
template <class Heed>
bool avoidsAll(Learner& learner, const Nogoods& nogoods, Heed heed) {
  if (!std::ranges::all_of(nogoods, [&](const auto& nogood) { return learner.addNogood(nogood); }))
    return false;
  for (;;) {
    bool stands = true;
    while (stands && learner.hasNews()) {
      while (stands && learner.hasNews()) stands = heed(learner.news().bound);
      stands = stands && learner.propagateNogoods();
    }
    if (!stands && !learner.learn()) return false;
    if (!stands) continue;
    learner.restartIfDue();
    if (!learner.decide()) return true;
  }
}

// Five variables from 0 to 5, of which the second is at least the first plus 1.
TEST(Learner, AgreesWithTryingEveryValue) {
  constexpr int kValues = 6;
  constexpr std::size_t kVariables = 5;
  const Context context;
  Meter meter(context);
  Random random(22);
  int solvable = 0;
  for (int trial = 0; trial < 100; ++trial) {
    Nogoods nogoods(42);
    std::vector<std::size_t> variables{0, 1, 2, 3, 4};
    for (auto& nogood : nogoods) {
      random.shuffle(variables);
      for (const int i : {0, 1, 2}) {
        const Literal literal = atMost(variables[i], random.below(kValues - 1));
        nogood.push_back(random.chance(0.5) ? literal : negated(literal));
      }
    }
    const auto isSolution = [&](const std::vector<int>& values) {
      const auto holds = [&](Literal literal) {
        const Literal own = atMost(viewOf(literal) / 2, values[viewOf(literal) / 2]);
        return (viewOf(literal) % 2 == 0 ? own : reversed(own)) <= literal;
      };
      return values[0] < values[1] && std::ranges::none_of(nogoods, [&](const auto& nogood) {
               return std::ranges::all_of(nogood, holds);
             });
    };
    std::vector<int> values(kVariables);
    bool wanted = false;
    for (bool more = true; more && !wanted;) {
      wanted = isSolution(values);
      more = std::ranges::any_of(values, [](int& value) { return (value = (value + 1) % kValues) != 0; });
    }

    std::vector<Domain> domains(kVariables, {0, kValues - 1});
    --domains[0].high;
    ++domains[1].low;
    Learner learner(domains, meter);
    const auto keepOrder = [&](Literal bound) {
      const Reason reason{bound, Learner::kInStep};
      if (viewOf(bound) == viewOf(atMost(1, 0)))
        return learner.imply(atMost(0, -1) + (bound - atMost(1, 0)), reason);
      if (viewOf(bound) != viewOf(reversed(atMost(0, 0)))) return true;
      return learner.imply(reversed(atMost(1, 1)) + (bound - reversed(atMost(0, 0))), reason);
    };
    ASSERT_EQ(avoidsAll(learner, nogoods, keepOrder), wanted) << trial;
    for (std::size_t each = 0; each < kVariables; ++each)
      values[each] = static_cast<int>(learner.trail().boundOf(viewOf(atMost(each, 0))) - atMost(each, 0));
    EXPECT_TRUE(!wanted || isSolution(values)) << trial;
    solvable += wanted ? 1 : 0;
  }
  EXPECT_GT(solvable, 15);
  EXPECT_LT(solvable, 85);
}

// The proof is long enough for nogoods to be forgotten, and activities scaled down, on the way.
TEST(Learner, FindsNoRoomForOnePigeonMore) {
  constexpr int kHoles = 7;
  Nogoods nogoods;
  for (int pigeon = 0; pigeon <= kHoles; ++pigeon) {
    for (int hole = 0; hole < kHoles; ++hole) {
      for (int other = 0; other < pigeon; ++other) {
        nogoods.push_back({atMost(pigeon, hole), reversed(atMost(pigeon, hole)), atMost(other, hole),
                           reversed(atMost(other, hole))});
      }
    }
  }
  const Context context;
  Meter meter(context);
  Learner learner(std::vector<Domain>(kHoles + 1, {0, kHoles - 1}), meter);
  EXPECT_FALSE(avoidsAll(learner, nogoods, [](Literal) { return true; }));
  EXPECT_GT(learner.conflicts(), 2000U);
}

TEST(Activities, ComeOutMostActiveFirst) {
  Random random(3);
  for (int size = 1; size < 40; ++size) {
    Activities activities(size);
    std::vector<int> bumps(size);
    for (int bump = 0; bump < 3 * size; ++bump) {
      const int variable = random.below(size);
      activities.bump(variable);
      ++bumps[variable];
    }
    std::vector<int> popped;
    for (; !activities.empty(); activities.pop()) popped.push_back(bumps[activities.top()]);
    std::erase(bumps, 0);
    std::ranges::sort(bumps, std::greater());
    EXPECT_EQ(popped, bumps);
  }
}

TEST(BitRow, FindsWhatASetDoes) {
  constexpr std::uint32_t kSize = 400;
  Random random(4);
  BitRow row(kSize);
  std::set<std::uint32_t> places{kSize};
  for (int trial = 0; trial < 2000; ++trial) {
    const std::uint32_t place = random.below(kSize);
    if (trial % 50 == 0 && places.insert(place).second) row.set(place);
    const std::uint32_t to = random.below(kSize + 1);
    ASSERT_EQ(std::min(row.firstSet(place, to), to), std::min(*places.lower_bound(place), to));
  }
}

}  // namespace
}  // namespace unriddle::nonogram
