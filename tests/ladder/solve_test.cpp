#include "unriddle/ladder/solve.h"

#include <gmock/gmock.h>

#include <atomic>

#include "core/text.h"
#include "ladder/oracle.h"

namespace unriddle::ladder {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::array kStrategies{Strategy::TwoEnded, Strategy::BreadthFirst, Strategy::AStar};

void expectAgreement(Solver& solver, const Oracle& oracle, const Ends& ends) {
  const auto reached = oracle.from(ends.start);
  const Outcome first = solver.solve(ends, {.all = true, .limit = 0}, {});
  for (const Strategy strategy : kStrategies) {
    const Outcome outcome = solver.solve(ends, {.strategy = strategy, .all = true, .limit = 0}, {});
    EXPECT_EQ(outcome.verdict, reached.contains(ends.end) ? Verdict::Found : Verdict::None);
    EXPECT_EQ(outcome.ladder, first.ladder);
    EXPECT_EQ(outcome.ladders, first.ladders);
  }
  if (!reached.contains(ends.end)) return;
  EXPECT_EQ(first.count, std::to_string(reached.at(ends.end).ladders));
  ASSERT_EQ(first.ladders.size(), reached.at(ends.end).ladders);
  EXPECT_EQ(first.ladder, first.ladders.front());
  EXPECT_EQ(std::adjacent_find(first.ladders.begin(), first.ladders.end(), std::greater_equal<>()),
            first.ladders.end());
  for (const Ladder& ladder : first.ladders) {
    EXPECT_TRUE(isLadder(ladder) && ladder.front() == ends.start && ladder.back() == ends.end);
    EXPECT_EQ(ladder.size(), reached.at(ends.end).steps + 1);
  }
}

TEST(Solve, EveryStrategyAgreesWithBruteForce) {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    const auto words =
        randomNumbers(random, random.between(1, 90), random.between(1, 5), random.between(2, 10));
    const Oracle oracle(words);
    Solver solver(WordList::read(join(words, "\n")));
    for (int query = 0; query < 10; ++query) {
      expectAgreement(solver, oracle, {random.pick(words), random.pick(words)});
    }
  }
}

TEST(Solve, PrefersCommonWordsAndShunsAvoidedOnes) {
  EXPECT_THAT(solve(WordList::read("cat bat cot bot"), {"bat", "cot"}, {}, {}).ladder,
              ElementsAre("bat", "cat", "cot"));
  EXPECT_THAT(solve(WordList::read("cat bat cot bot", {"CAT"}), {"bat", "cot"}, {}, {}).ladder,
              ElementsAre("bat", "bot", "cot"));
  EXPECT_THAT(solve(WordList::read("cat bat cot", {"cat"}), {"bat", "cot"}, {}, {}).ladder,
              ElementsAre("bat", "cat", "cot"));
}

TEST(Solve, TheBuiltInListJoinsFlourToBread) {
  EXPECT_THAT(solve(WordList::builtIn(), {"Flour", "BREAD"}, {}, {}).ladder,
              ElementsAre("flour", "floor", "flood", "blood", "brood", "broad", "bread"));
}

TEST(Solve, TheCleverStrategiesVisitFewerWords) {
  const WordList words = WordList::builtIn();
  const auto nodes = [&](Strategy strategy) { return solve(words, {"head", "tail"}, {strategy}, {}).nodes; };
  EXPECT_LT(nodes(Strategy::TwoEnded), nodes(Strategy::BreadthFirst));
  EXPECT_LT(nodes(Strategy::AStar), nodes(Strategy::BreadthFirst));
}

TEST(Solve, CountsPastSixtyFourBits) {
  // Each pair of places can be filled in two orders, so 70 pairs give 2^70 ladders.
  std::string word(140, '0');
  std::string text = word;
  for (std::size_t place = 0; place < word.size(); place += 2) {
    for (const char* pair : {"01", "10", "11"}) text += " " + word.replace(place, 2, pair);
  }
  const WordList words = WordList::read(text);
  const Outcome outcome = solve(words, *words.numberEnds(), {.all = true, .limit = 3}, {});
  EXPECT_EQ(outcome.count, "1180591620717411303424");
  EXPECT_EQ(outcome.ladders.size(), 3);
  EXPECT_FALSE(outcome.complete);
  EXPECT_THAT(refusalOf([&] { solve(words, *words.numberEnds(), {.all = true, .limit = 0}, {}); }),
              HasSubstr("lower the limit"));
}

TEST(Solve, CountsTheOrdersOfChangingEveryDigit) {
  const Outcome outcome =
      solve(WordList::read(allNumbers(5)), {"00000", "12345"}, {.all = true, .limit = 120}, {});
  EXPECT_EQ(outcome.count, "120");
  EXPECT_TRUE(outcome.complete);
}

TEST(Solve, SaysWhyThereIsNoLadder) {
  const WordList words = WordList::read("mist must most oats oaks bulb");
  EXPECT_EQ(solve(words, {"mist", "bulb"}, {}, {}).reason, "no listed word is one step from 'bulb'");
  EXPECT_EQ(solve(words, {"mist", "oats"}, {}, {}).reason,
            "ladders from 'oats' reach 1 other word, but not 'mist'");
}

TEST(Solve, RefusesEndsThatCannotBeJoined) {
  const WordList words = WordList::read("mist most cot coat bold");
  const auto refusal = [&](const Ends& ends) { return refusalOf([&] { solve(words, ends, {}, {}); }); };
  EXPECT_THAT(refusal({"cot", "coat"}), HasSubstr("'cot' has 3 letters and 'coat' has 4"));
  EXPECT_EQ(refusal({"mist", "bolt"}), "'bolt' is not in the word list; did you mean bold?");
  EXPECT_THAT(refusal({"msit", "zzzz"}), HasSubstr("did you mean mist? Also, 'zzzz' is not"));
  EXPECT_THAT(refusal({"", ""}), HasSubstr("not in the word list"));
  EXPECT_THAT(refusal({std::string(300, 'a'), std::string(300, 'b')}), HasSubstr("not in the word list"));
}

TEST(Solve, AnswersTimeoutWhenCancelled) {
  const std::atomic<bool> cancelled = true;
  std::string chain;
  for (std::size_t ones = 0; ones <= 200; ++ones)
    chain += std::string(ones, '1').append(200 - ones, '0') + " ";
  const WordList words = WordList::read(chain);
  const Ends ends = words.numberEnds().value_or(Ends());
  for (const Strategy strategy : kStrategies) {
    EXPECT_EQ(solve(words, ends, {strategy}, Context().withCancel(cancelled)).verdict, Verdict::Timeout);
  }
}

}  // namespace
}  // namespace unriddle::ladder
