// Counts of trials, which show when a change has altered a search. They were taken from release 1.0.
#include <gtest/gtest.h>

#include "unriddle/munch/contest.h"
#include "unriddle/munch/hunt.h"
#include "unriddle/munch/solve.h"

namespace unriddle::munch {
namespace {

TEST(Signature, MunchForOneAndTwo) {
  EXPECT_EQ(solve(Graph::grid(5, 6), {.all = true}).trials, 180);
  EXPECT_EQ(solve(Graph::grid(9, 10), {.all = true}).trials, 540);
  EXPECT_EQ(solve(Graph::grid(4, 5), {.munchers = 2, .all = true}).trials, 7068);
}

TEST(Signature, MunchSurvey) {
  EXPECT_EQ(survey(13)->suspects, 3923);
  EXPECT_EQ(survey(14)->suspects, 2758);
}

/// The annealer spends all its trials here, so its signature is the plan that they lead to.
TEST(Signature, MunchAnnealing) {
  const Graph grid = Graph::grid(10, 13);
  EXPECT_EQ(writeDrops(fewest(grid, {.seed = 1, .trials = 3000}, {}).drops, grid),
            "3\n0 0 9 LDRU\n3 3 4 DULR\n7 0 2 RULD\n");
}

}  // namespace
}  // namespace unriddle::munch
