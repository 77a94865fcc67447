// Node counts, which show when a change has altered a search. They were taken from release 1.0.
#include <gtest/gtest.h>

#include "queens/join/join.h"
#include "queens/join/orientation.h"
#include "unriddle/queens/list.h"
#include "unriddle/queens/read.h"
#include "unriddle/queens/solve.h"

namespace unriddle::queens {
namespace {

/// The join has no nodes. Its work follows the halves that it lists.
std::uint64_t topHalvesListed(int size) {
  const JoinPlan plan(size, {});
  HalfLister tops(plan.layout, Side::Top, plan.tuning.instructions, plan.tuning.batchSize);
  std::uint64_t halves = 0;
  for (const Columns columns : plan.parts) {
    tops.start(*plan.top, columns, limitOf(columns, size));
    while (const std::size_t listed = tops.nextBatch().size()) halves += listed;
  }
  return halves;
}

TEST(Signature, QueensJoin) {
  EXPECT_EQ(topHalvesListed(12), 7607);
  EXPECT_EQ(topHalvesListed(13), 35504);
  EXPECT_EQ(topHalvesListed(14), 102771);
  EXPECT_EQ(finishCount(startCount(14, {2, 7})).tally, (Tally{44492, 32}));
}

// Shards and checkpoints outlive a release, so each part must keep its tally. These cover both kinds of band
// table, and seams that leave out diagonals.
TEST(Signature, QueensShards) {
  EXPECT_EQ(finishCount(startCount(18, {7, 2000})).tally.all, 343104);
  EXPECT_EQ(finishCount(startCount(21, {7, 92'504})).tally.all, 746188);
  EXPECT_EQ(finishCount(startCount(22, {7, 176'870})).tally.all, 30607596);
}

TEST(Signature, QueensListing) {
  EXPECT_EQ(list(9, {}, [](std::span<const int>) { return true; }).nodes, 8393);
}

TEST(Signature, QueensCompletion) {
  EXPECT_EQ(solve({.size = 1000}, {.seed = 1}).nodes, 3866);
  EXPECT_EQ(solve({.size = 100'000}, {.seed = 1}).nodes, 303858);
  const Board tight{20, readCells("r1c1 r2c3 r3c5 r4c2 r5c4 r6c13 r7c15 r8c12 r9c18 r10c20")};
  EXPECT_EQ(solve(tight, {.seed = 1}).nodes, 20323);
}

}  // namespace
}  // namespace unriddle::queens
