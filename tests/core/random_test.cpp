#include "unriddle/core/random.h"

#include <gtest/gtest.h>

#include <map>

namespace unriddle {
namespace {

TEST(Random, MatchesThePublishedGenerators) {
  EXPECT_EQ(mixBits(0x9e3779b97f4a7c15), 0xe220a8397b1dcdafU);  // SplitMix64's first output from seed 0
  EXPECT_EQ(Random(0).next(), 0x99ec5f36cb75f2b4U);
}

TEST(Random, ShufflesEvenly) {
  std::map<std::array<int, 3>, int> seen;
  for (int index = 0; index < 6000; ++index) {
    std::array items{0, 1, 2};
    Random::forItem(7, index).shuffle(items);
    ++seen[items];
  }
  EXPECT_EQ(seen.size(), 6U);
  for (const auto& [order, times] : seen) EXPECT_NEAR(times, 1000, 120);
}

}  // namespace
}  // namespace unriddle
