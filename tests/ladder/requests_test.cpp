// A start outside the list, the generators, and the commands' reading of pipes and of each other's output.
#include <gmock/gmock.h>

#include <set>

#include "core/text.h"
#include "support/files.h"
#include "support/json.h"
#include "unriddle/core/random.h"
#include "unriddle/ladder/generate.h"

namespace unriddle::ladder {
namespace {

using testing::HasSubstr;

TEST(AnyStart, AnswersAsIfTheStartWereListed) {
  Random random(3);
  const auto randomWord = [&] {
    return std::string{"abcd"[random.below(4)], "abcd"[random.below(4)], "abc"[random.below(3)]};
  };
  int found = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const Ends ends{randomWord(), randomWord()};
    std::string list = ends.end;
    for (int word = 0; word < 14; ++word) list += ' ' + randomWord();
    const Outcome expected = solve(WordList::read(list + ' ' + ends.start), ends, {.all = true}, {});
    found += expected.verdict == Verdict::Found ? 1 : 0;
    for (const Strategy strategy : {Strategy::TwoEnded, Strategy::BreadthFirst, Strategy::AStar}) {
      const Outcome outcome =
          solve(WordList::read(list), ends, {.strategy = strategy, .all = true, .anyStart = true}, {});
      ASSERT_EQ(outcome.ladder, expected.ladder) << ends.start << " in " << list;
      ASSERT_EQ(outcome.ladders, expected.ladders);
      ASSERT_EQ(outcome.count, expected.count);
    }
  }
  EXPECT_GT(found, 100);
  EXPECT_LT(found, 300);
}

TEST(AnyStart, IsNamedWhereItWouldHelp) {
  const test::Words request{"ladder", "solve", "PIT", "nod", "--words", R"(["pot","pod","nod"])"};
  EXPECT_THAT(test::runUnriddle(request).err, HasSubstr("--any-start"));
  test::Words allowed = request;
  allowed.emplace_back("--any-start");
  EXPECT_EQ(test::runUnriddle(allowed).out, "pit pot pod nod\tfound\t3\n");
}

TEST(Generators, TheFirstKeepsItsPuzzles) {
  EXPECT_EQ(test::runUnriddle({"ladder", "generate", "--seed", "1", "-n", "2", "--generator", "1"}).out,
            "glow\tsure\t6\ncult\trose\t5\n");
  EXPECT_EQ(test::runJson({"ladder", "generate", "--seed", "1"}).at(0)["generator"], 2);
}

/// These tiers hold the same words, so only the streams can tell the requests apart.
TEST(Generators, TheSecondGivesEachRequestItsOwnPuzzles) {
  const WordList words = WordList::builtIn();
  const auto differentStarts = [&](int generator) {
    std::set<std::string> starts;
    for (Tier tier = 20; tier < 30; ++tier)
      starts.insert(Generator(words, {.tier = tier, .seed = 1, .generator = generator}).next({})->start);
    return starts.size();
  };
  EXPECT_EQ(differentStarts(1), 1);
  EXPECT_GE(differentStarts(2), 9);
}

TEST(LadderInput, EveryCommandReadsOurJson) {
  const std::string made = test::runUnriddle({"ladder", "generate", "--seed", "1", "-n", "2", "--json"}).out;
  const std::vector<test::Json> puzzles = test::jsonLines(made);
  for (const std::string& text : {made, test::Json(puzzles).dump(), test::Json(puzzles).dump(2)}) {
    for (const char* verb : {"solve", "check", "hint"}) {
      const std::vector<test::Json> answers = test::runJson({"ladder", verb}, text);
      ASSERT_EQ(answers.size(), 2) << verb << text;
      EXPECT_EQ(answers[1]["end"], puzzles[1]["end"]);
    }
    EXPECT_EQ(test::runJson({"ladder", "check"}, text).at(1)["solved"], true);
    EXPECT_THAT(test::runUnriddle({"ladder", "draw", "--to", "svg"}, text).out, HasSubstr("<svg"));
  }
  EXPECT_EQ(test::runJson({"ladder", "check", "--board", puzzles[0].dump()}).at(0)["solved"], true);
  EXPECT_EQ(test::runJson({"ladder", "play", puzzles[0].dump()}, "quit\n").at(0)["start"],
            puzzles[0]["start"]);
}

TEST(LadderInput, StatsAndConvertReadAPipe) {
  EXPECT_EQ(test::runJson({"ladder", "stats"}, "cat\ncot\n").at(0)["words"], 2);
  EXPECT_EQ(test::runUnriddle({"ladder", "convert", "--to", "edges"}, "cat\ncot\n").out, "cat cot\n");
  EXPECT_GT(test::runJson({"ladder", "stats", "--length", "2"}).at(0)["words"], 20);
}

TEST(LadderInput, AnotherEncodingGetsARemark) {
  const test::Finished run =
      test::runUnriddle({"ladder", "solve", "кит", "кот", "--words", "-"}, "\xea\xe8\xf2\n\xea\xee\xf2\n");
  EXPECT_THAT(run.err, HasSubstr("not UTF-8"));
  EXPECT_EQ(run.status, 2);
}

}  // namespace
}  // namespace unriddle::ladder
