#include "unriddle/arith/best.h"

#include <gtest/gtest.h>

#include "unriddle/arith/solve.h"
#include "unriddle/core/error.h"

namespace unriddle::arith {
namespace {

using Reach = std::pair<std::int64_t, std::int64_t>;

Reach reachOf(const BestOptions& options) {
  const Best found = best(options);
  EXPECT_TRUE(found.proved);
  return {found.digit, found.upto};
}

TEST(Average, TheColumnsAnswersAndBetter) {
  EXPECT_EQ(reachOf({.average = 5, .below = true}), Reach(5, 57));
  EXPECT_EQ(reachOf({.average = 6, .firstDigit = 4, .lastDigit = 4}), Reach(4, 121));
  EXPECT_EQ(reachOf({.average = 6}), Reach(5, 132));
  EXPECT_EQ(reachOf({.average = 7, .below = true}), Reach(6, 308));
  EXPECT_EQ(reachOf({.average = 7}), Reach(6, 309));
  EXPECT_EQ(reachOf({.average = 6, .fractions = true}), Reach(5, 138));
  EXPECT_EQ(reachOf({.average = 7, .below = true, .fractions = true}), Reach(6, 337));
}

TEST(Average, ARangeMayComeBackWithinIt) {
  int comebacks = 0;
  for (std::int64_t digit = 1; digit <= 12; ++digit) {
    Solver solver({digit});
    std::vector<std::int64_t> copies{0};
    for (int number = 1; number <= 400; ++number) copies.push_back(copies.back() + solver.solve(number).cost);
    for (int tenths = 10; tenths <= 60; ++tenths) {
      std::int64_t last = 0;
      for (int number = 1; number <= 400; ++number) {
        if (10 * copies[number] > tenths * number) continue;
        comebacks += number > last + 1 ? 1 : 0;
        last = number;
      }
      EXPECT_EQ(reachOf({.average = tenths / 10.0, .firstDigit = digit, .lastDigit = digit}).second, last)
          << digit << ' ' << tenths;
    }
  }
  EXPECT_GT(comebacks, 20);
}

TEST(Average, NoneTimeoutAndRefusal) {
  EXPECT_EQ(best({.average = 1, .below = true}).verdict, Verdict::None);
  EXPECT_EQ(best({.average = 7}, Context().withDeadline(0)).verdict, Verdict::Timeout);
  EXPECT_THROW(best({.average = kMaxAverage + 1}), InputError);
}

}  // namespace
}  // namespace unriddle::arith
