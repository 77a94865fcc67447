#include <gmock/gmock.h>

#include "arith/evaluate.h"
#include "support/json.h"

namespace unriddle::test {
namespace {

TEST(ArithCommand, ARangeGivesALineForEachNumber) {
  const std::vector<Json> lines = runJson({"arith", "solve", "1..57", "--using", "5"});
  ASSERT_EQ(lines.size(), 57);
  int copies = 0;
  for (const Json& line : lines) {
    EXPECT_TRUE(arith::Evaluation(line["expression"], 5).equals(line["number"])) << line;
    copies += line["cost"].get<int>();
  }
  EXPECT_EQ(copies, 284);
}

TEST(ArithCommand, ABadNumberKeepsItsPlace) {
  const Finished finished = runUnriddle({"arith", "solve", "--using", "5"}, "25\r\n\r\n9..3\n1,000\n0\n");
  EXPECT_EQ(finished.out, "25\t2\t5*5\n-\terror\n-\terror\n0\t2\t5-5\n");
  EXPECT_THAT(finished.err, testing::HasSubstr("<stdin>:3: the range '9..3' is empty; write 3..9"));
  EXPECT_EQ(finished.status, 2);
  EXPECT_EQ(runUnriddle({"arith", "solve", "ten", "--using", "5"}).status, 2);
}

TEST(ArithCommand, ATypedNumberMayHaveCommasBetweenThousands) {
  EXPECT_EQ(runUnriddle({"arith", "solve", "3,125", "--using", "5"}).out, "3125\t5\t5*5*5*5*5\n");
  EXPECT_EQ(runJson({"arith", "solve", "999..1,001", "--using", "5"}).size(), 3);
  for (const char* unclear : {"3,12", "1,2,3", "0,125", "3125,000"})
    EXPECT_EQ(runUnriddle({"arith", "solve", unclear, "--using", "5"}).status, 2) << unclear;
}

TEST(ArithCommand, ATimeoutSaysThatTheCostIsNotProved) {
  const Finished finished =
      runUnriddle({"arith", "solve", "987654321987654321", "--using", "7", "--timeout", "0.01"});
  EXPECT_THAT(finished.out, testing::HasSubstr("not proved least"));
  EXPECT_EQ(finished.status, 3);
}

TEST(ArithCommand, Check) {
  const Json wasteful = runJson({"arith", "check", "5+5+5+5+5", "--using", "5"}).at(0);
  EXPECT_EQ(wasteful["optimal"], false);
  EXPECT_EQ(wasteful["best"]["expression"], "5*5");
  EXPECT_EQ(runJson({"arith", "check", "5×5", "--using", "5"}).at(0)["optimal"], true);
  EXPECT_TRUE(runJson({"arith", "check", "5/(5+5)", "--using", "5", "--fractions"}).at(0)["best"].is_null());
  EXPECT_EQ(runUnriddle({"arith", "check", "5/(5+5)", "--using", "5"}).status, 2);
}

TEST(ArithCommand, Best) {
  const Json best = runJson({"arith", "best", "--average", "6"}).at(0);
  EXPECT_EQ(best["using"], 5);
  EXPECT_EQ(best["upto"], 132);
  EXPECT_EQ(best["average"], 6.0);
  EXPECT_EQ(runUnriddle({"arith", "best", "--average", "6", "--using", "4"}).out, "4\t121\t6.0000\n");
  EXPECT_EQ(runUnriddle({"arith", "best", "--average", "0.5"}).status, 1);
}

}  // namespace
}  // namespace unriddle::test
