#include "unriddle/arith/solve.h"

#include <gtest/gtest.h>

#include "arith/evaluate.h"
#include "arith/plain.h"
#include "arith/value.h"
#include "support/files.h"
#include "unriddle/core/error.h"
#include "unriddle/core/random.h"

namespace unriddle::arith {
namespace {

void expectRight(const Answer& answer, Rules rules) {
  const Evaluation evaluation(answer.expression, rules.digit);
  EXPECT_TRUE(evaluation.equals(answer.number)) << answer.number << " = " << answer.expression;
  EXPECT_EQ(evaluation.copies(), answer.cost) << answer.expression;
  EXPECT_TRUE(rules.fractions || evaluation.stayedWhole()) << answer.expression;
  EXPECT_LE(answer.lowerBound, answer.cost);
}

void expectNoNeedlessBrackets(const Answer& answer, Rules rules) {
  std::vector<std::size_t> open;
  for (std::size_t place = 0; place < answer.expression.size(); ++place) {
    if (answer.expression[place] == '(') open.push_back(place);
    if (answer.expression[place] != ')') continue;
    std::string bare = answer.expression;
    bare.erase(place, 1).erase(open.back(), 1);
    open.pop_back();
    EXPECT_FALSE(Evaluation(bare, rules.digit).equals(answer.number)) << answer.expression << " as " << bare;
  }
}

TEST(Writing, AgreesWithThePlainSearch) {
  constexpr int kMostCopies = 7;
  for (const bool fractions : {false, true}) {
    for (std::int64_t digit = 1; digit <= 21; digit += digit < 7 ? 1 : 7) {
      const Rules rules{digit, fractions};
      std::map<std::int64_t, int> costs = plain::costs(rules, kMostCopies);
      for (std::int64_t number = 0; number <= 100; ++number) costs.emplace(number, kMostCopies + 1);
      Solver solver(rules);
      for (const auto& [number, cost] : costs) {
        const Answer answer = solver.solve(number);
        ASSERT_EQ(std::min(answer.cost, kMostCopies + 1), cost) << number << " with " << digit;
        ASSERT_TRUE(answer.proved());
        expectRight(answer, rules);
        expectNoNeedlessBrackets(answer, rules);
      }
    }
  }
}

// A fresh solver splits its way down to shallow levels, while a used one mostly looks the number up.
TEST(Writing, AnAnswerDoesNotDependOnEarlierOnes) {
  Random random(1);
  for (const Rules rules : {Rules{3, false}, Rules{7, true}, Rules{20, false}}) {
    Solver used(rules);
    for (int round = 0; round < 25; ++round) {
      const int number = random.between(1, 3000);
      const Answer answer = used.solve(number);
      expectRight(answer, rules);
      EXPECT_EQ(Solver(rules).solve(number).expression, answer.expression);
    }
  }
}

TEST(Writing, AStoppedSearchStillWritesTheNumberAndClaimsNothing) {
  Random random(2);
  for (const Rules rules : {Rules{1, false}, Rules{7, false}, Rules{20, true}, Rules{kMaxDigit, false}}) {
    for (const std::int64_t number :
         {kMaxNumber - 1, random.below(kMaxNumber), random.below(std::int64_t{1} << 40)}) {
      const Answer answer = Solver(rules).solve(number, Context().withDeadline(0));
      expectRight(answer, rules);
      EXPECT_TRUE(answer.timedOut);
      EXPECT_FALSE(answer.proved());
    }
  }
}

TEST(Writing, ACostThatAnOverflowMightBeatIsNotCalledProved) {
  // Four copies of a million can overflow, and three more could bring that back to a small number.
  const Rules rules{kMaxDigit, false};
  EXPECT_TRUE(Solver(rules).solve(5).proved());
  const Answer answer = Solver(rules).solve(23);
  expectRight(answer, rules);
  EXPECT_FALSE(answer.proved());
  EXPECT_FALSE(answer.timedOut);
}

TEST(Writing, ArithmeticCancelsBeforeItGivesUp) {
  const Arithmetic exact(true);
  EXPECT_EQ(exact.apply({kLargestTerm, 2}, Operator::Plus, {kLargestTerm, 2}), (Value{kLargestTerm}));
  EXPECT_EQ(exact.apply({kLargestTerm, 2}, Operator::Over, {kLargestTerm, 4}), (Value{2}));
  EXPECT_FALSE(exact.apply({kLargestTerm}, Operator::Plus, {1}));
  EXPECT_FALSE(exact.apply({1, kLargestTerm}, Operator::Over, {2}));
}

TEST(Writing, LimitsAreRefused) {
  EXPECT_THROW(Solver({0}), InputError);
  EXPECT_THROW(Solver({5}).solve(-1), InputError);
  EXPECT_THROW(Solver({5}).solve(kMaxNumber + 1), InputError);
}

TEST(Reference, Costs) {
  SKIP_WITHOUT_DATA();
  for (const bool fractions : {false, true}) {
    std::map<std::int64_t, Solver> solvers;
    for (const test::Row& row : test::readTable(test::dataPath("arith/costs.tsv"))) {
      const Rules rules{std::stoi(row.at("using")), fractions};
      const Answer answer =
          solvers.try_emplace(rules.digit, rules).first->second.solve(std::stoi(row.at("number")));
      const bool beyondTheTable = answer.cost > (fractions ? 10 : 12);
      EXPECT_EQ(beyondTheTable ? "-" : std::to_string(answer.cost),
                row.at(fractions ? "fractions" : "whole"));
      EXPECT_TRUE(answer.proved());
      expectRight(answer, rules);
      expectNoNeedlessBrackets(answer, rules);
    }
  }
}

}  // namespace
}  // namespace unriddle::arith
