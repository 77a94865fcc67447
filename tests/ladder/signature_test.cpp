// Node counts, which show when a change has altered a search. They were taken from release 1.0.
#include <gtest/gtest.h>

#include "unriddle/ladder/solve.h"

namespace unriddle::ladder {
namespace {

TEST(Signature, LadderSearches) {
  const WordList words = WordList::builtIn();
  const auto nodes = [&](const Ends& ends, Strategy strategy) {
    return solve(words, ends, {.strategy = strategy}, {}).nodes;
  };
  EXPECT_EQ(nodes({"head", "tail"}, Strategy::TwoEnded), 270);
  EXPECT_EQ(nodes({"head", "tail"}, Strategy::BreadthFirst), 838);
  EXPECT_EQ(nodes({"head", "tail"}, Strategy::AStar), 36);
  EXPECT_EQ(nodes({"sleep", "dream"}, Strategy::TwoEnded), 41);
  EXPECT_EQ(nodes({"sleep", "dream"}, Strategy::BreadthFirst), 370);
  EXPECT_EQ(nodes({"sleep", "dream"}, Strategy::AStar), 31);
}

}  // namespace
}  // namespace unriddle::ladder
