#include "unriddle/arith/check.h"

#include <gmock/gmock.h>

#include "unriddle/core/error.h"

namespace unriddle::arith {
namespace {

std::string outcomeOf(std::string_view expression, Rules rules = {5}) {
  try {
    return check(expression, rules).value();
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(Checking, ValuesAreExactAndSigned) {
  EXPECT_EQ(outcomeOf(" 5 × 5 − ((5+5) ÷ 5 + 5) "), "18");
  EXPECT_EQ(outcomeOf("5x5 X (5+5)"), "250");
  EXPECT_EQ(outcomeOf("(5-5*5)*(5-5-5)+(5-5)/5"), "100");
  EXPECT_EQ(outcomeOf("5/(5+5)-5", {5, true}), "-9/2");
  EXPECT_FALSE(check("5-5-5", {5}).number());
}

TEST(Checking, AcceptsWhatTheSolverWrites) {
  for (const Rules rules : {Rules{12, false}, Rules{6, true}}) {
    Solver solver(rules);
    for (int number = 0; number <= 350; ++number) {
      const Answer answer = solver.solve(number);
      EXPECT_EQ(check(answer.expression, rules).number(), number);
      EXPECT_EQ(check(answer.expression, rules).cost, answer.cost);
    }
  }
}

TEST(Checking, FaultsNameTheirPlace) {
  using testing::HasSubstr;
  EXPECT_EQ(outcomeOf("5×55"), "at character 3, '55': only copies of 5 may be used");
  EXPECT_THAT(outcomeOf("5/(5+5)"), HasSubstr("2, '/(5+5)': this division is not exact"));
  EXPECT_THAT(outcomeOf("5/(5-5)"), HasSubstr("by zero"));
  EXPECT_THAT(outcomeOf("(5+5"), HasSubstr("at the end"));
  EXPECT_THAT(outcomeOf(""), HasSubstr("at the end"));
  EXPECT_THAT(outcomeOf("5 5"), HasSubstr("character 3"));
  EXPECT_THAT(outcomeOf("5)"), HasSubstr("closes nothing"));
  EXPECT_THAT(outcomeOf(std::string(1000, '(')), HasSubstr("64 deep"));
  EXPECT_THAT(outcomeOf("99999*99999*99999*99999", {99999}), HasSubstr("63 bits"));
}

}  // namespace
}  // namespace unriddle::arith
