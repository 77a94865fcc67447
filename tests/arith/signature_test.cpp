// Counts of work, which show when a change has altered the search. They were taken from release 1.0.
#include <gtest/gtest.h>

#include "unriddle/arith/solve.h"

namespace unriddle::arith {
namespace {

std::uint64_t workFor(std::int64_t number, Rules rules) {
  Solver solver(rules);
  solver.solve(number);
  return solver.work();
}

TEST(Signature, ArithMeetInTheMiddle) {
  EXPECT_EQ(workFor(10007, {.digit = 7}), 35402);
  EXPECT_EQ(workFor(1000003, {.digit = 7}), 598170);
  EXPECT_EQ(workFor(2027, {.digit = 5, .fractions = true}), 38402);
}

}  // namespace
}  // namespace unriddle::arith
