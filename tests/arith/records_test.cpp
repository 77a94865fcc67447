// The commands' reading of each other's output, and searches that are stopped.
#include <gtest/gtest.h>

#include "support/json.h"
#include "unriddle/arith/best.h"

namespace unriddle::arith {
namespace {

TEST(ArithInput, CommandsReadOurJson) {
  const std::string solved = test::runUnriddle({"arith", "solve", "10..12", "--using", "5", "--json"}).out;
  EXPECT_EQ(test::runUnriddle({"arith", "solve", "--using", "5", "--json"}, solved).out, solved);
  EXPECT_EQ(test::runUnriddle({"arith", "solve", "--using", "5", "--json"}, "[10, 11, 12]").out, solved);
  const auto checks = test::runJson({"arith", "check", "--using", "5"}, solved);
  ASSERT_EQ(checks.size(), 3);
  EXPECT_EQ(checks[2]["number"], 12);
  EXPECT_EQ(checks[2]["optimal"], true);
}

TEST(Stopped, BestStartsNoFurtherDigit) {
  int started = 0;
  const Context context = Context().withTimeout(0.01).withProgress([&](double, double) { ++started; });
  EXPECT_EQ(best({.average = 12, .lastDigit = 1000}, context).verdict, Verdict::Timeout);
  EXPECT_LT(started, 20);
}

}  // namespace
}  // namespace unriddle::arith
