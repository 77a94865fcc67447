#include "unriddle/core/context.h"

#include <gtest/gtest.h>

namespace unriddle {
namespace {

TEST(Context, ATimeoutStopsThePuzzleButNotTheJob) {
  const Context context = Context().withTimeout(0);
  EXPECT_TRUE(context.stopped());
  EXPECT_FALSE(context.cancelled());
  EXPECT_FALSE(Context().stopped());
}

TEST(Context, ADeadlineOutlastsLaterAllowances) {
  EXPECT_TRUE(Context().withDeadline(0).withDeadline(1000).withTimeout(1000).forPuzzle().cancelled());
}

TEST(Context, AnInnerFlagLeavesTheOuterJobRunning) {
  std::atomic<bool> outerFlag = false;
  std::atomic<bool> innerFlag = true;
  const Context outer = Context().withCancel(outerFlag);
  const Context inner = outer.withCancel(innerFlag);
  EXPECT_TRUE(inner.cancelled());
  EXPECT_FALSE(outer.cancelled());
  innerFlag = false;
  outerFlag = true;
  EXPECT_TRUE(inner.cancelled());
}

}  // namespace
}  // namespace unriddle
