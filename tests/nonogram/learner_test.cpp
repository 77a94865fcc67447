// Clause learning apart from nonograms, on formulas whose answers are known.

#include "nonogram/search/learner.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <vector>

#include "unriddle/core/random.h"

namespace unriddle::nonogram {
namespace {

using Formula = std::vector<std::vector<Learner::Literal>>;

bool satisfies(Learner& learner, const Formula& formula) {
  if (!std::ranges::all_of(formula, [&](const auto& clause) { return learner.addClause(clause); }))
    return false;
  for (;;) {
    bool stands = true;
    while (stands && learner.hasNews()) {
      while (learner.hasNews()) learner.news();
      stands = learner.propagateClauses();
    }
    if (!stands && !learner.learn()) return false;
    if (!stands) continue;
    learner.restartIfDue();
    if (!learner.decide()) return true;
  }
}

template <class Holds>
bool isTrue(const Formula& formula, Holds holds) {
  return std::ranges::all_of(formula, [&](const auto& clause) { return std::ranges::any_of(clause, holds); });
}

TEST(Learner, AgreesWithTruthTables) {
  constexpr std::uint32_t kVariables = 9;
  const Context context;
  Meter meter(context);
  Random random(22);
  int satisfiable = 0;
  for (int trial = 0; trial < 100; ++trial) {
    Formula formula(45);
    std::vector<std::uint32_t> variables{1, 2, 3, 4, 5, 6, 7, 8, kVariables};
    for (auto& clause : formula) {
      random.shuffle(variables);
      for (const int i : {0, 1, 2}) clause.push_back(2 * variables[i] + random.below(2U));
    }
    bool wanted = false;
    for (std::uint32_t row = 0; row < 2U << kVariables && !wanted; row += 2)
      wanted =
          isTrue(formula, [&](Learner::Literal literal) { return (row >> literal / 2) % 2 != literal % 2; });
    Learner learner(kVariables + 1, meter);
    ASSERT_EQ(satisfies(learner, formula), wanted) << trial;
    EXPECT_TRUE(!wanted || isTrue(formula, [&](Learner::Literal literal) { return learner.holds(literal); }));
    satisfiable += wanted ? 1 : 0;
  }
  EXPECT_GT(satisfiable, 20);
  EXPECT_LT(satisfiable, 80);
}

// The proof is long enough for clauses to be forgotten on the way.
TEST(Learner, FindsNoRoomForOnePigeonMore) {
  constexpr std::uint32_t kHoles = 7;
  const auto sits = [&](std::uint32_t pigeon, std::uint32_t hole) {
    return 2 * (1 + pigeon * kHoles + hole);
  };
  Formula formula(kHoles + 1);
  for (std::uint32_t pigeon = 0; pigeon <= kHoles; ++pigeon) {
    for (std::uint32_t hole = 0; hole < kHoles; ++hole) {
      formula[pigeon].push_back(sits(pigeon, hole));
      for (std::uint32_t other = 0; other < pigeon; ++other)
        formula.push_back({Learner::negated(sits(pigeon, hole)), Learner::negated(sits(other, hole))});
    }
  }
  const Context context;
  Meter meter(context);
  Learner learner(1 + (kHoles + 1) * kHoles, meter);
  EXPECT_FALSE(satisfies(learner, formula));
  EXPECT_GT(learner.conflicts(), 2000U);
}

}  // namespace
}  // namespace unriddle::nonogram
