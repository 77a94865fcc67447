// Node counts, which show when a change has altered the search. They were taken from release 1.0.
#include <gtest/gtest.h>

#include "unriddle/hexapawn/solve.h"

namespace unriddle::hexapawn {
namespace {

TEST(Signature, HexapawnAlphaBeta) {
  EXPECT_EQ(solve(Position(4, 4)).nodes, 264);
  EXPECT_EQ(solve(Position(5, 4)).nodes, 722);
  EXPECT_EQ(solve(Position(5, 5)).nodes, 2697);
  EXPECT_EQ(solve(Position(3, 9)).nodes, 736);
}

}  // namespace
}  // namespace unriddle::hexapawn
