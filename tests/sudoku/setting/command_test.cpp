// The commands generate, minimize and canonical, as a setter runs them.

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "core/text.h"
#include "sudoku/people/puzzles.h"
#include "support/files.h"
#include "support/json.h"

namespace unriddle::sudoku::people {
namespace {

using test::Json;
using test::runJson;
using test::runUnriddle;
using ::testing::HasSubstr;

test::Words generating(test::Words words) {
  words.insert(words.begin(), {"sudoku", "generate", "--seed", "1"});
  return words;
}

TEST(SettingCommands, ReachTheReleasedPuzzlesThroughGenerator1) {
  const Json released =
      runJson(generating({"--difficulty", "hard", "--symmetry", "rotate180", "--generator", "1"})).at(0);
  EXPECT_EQ(released["puzzle"],
            "...6..2..14....95..7...1..4.93.8..65.........65..9.78.4..3...2..89....73..1..9...");
  EXPECT_EQ(released["generator"], 1);
  const Json latest = runJson(generating({"--difficulty", "hard", "--symmetry", "rotate180"})).at(0);
  EXPECT_EQ(latest["generator"], 2);
  EXPECT_NE(latest["solution"], released["solution"]);
}

TEST(SettingCommands, WriteVariantsThatReadBackAndAreExcluded) {
  const test::ScratchFolder folder;
  for (const std::string_view name : kVariantNames) {
    const std::string variant(name);
    const test::Words request = generating({"--variant", variant, "--difficulty", "easy"});
    test::Words two = request;
    two.insert(two.end(), {"-n", "2"});
    const std::vector<Json> made = runJson(two);
    ASSERT_EQ(made.size(), 2) << variant;
    const Json solved = runJson({"sudoku", "solve"}, made[0]["puzzle"].get<std::string>()).at(0);
    EXPECT_EQ(solved["verdict"], "unique") << variant;
    EXPECT_EQ(solved["solution"], made[0]["solution"]);

    test::Words next = request;
    next.insert(next.end(), {"--exclude", folder.file("first.json", made[0].dump())});
    EXPECT_EQ(runJson(next).at(0)["puzzle"], made[1]["puzzle"]) << variant;
  }
}

TEST(SettingCommands, TakeGivensPatternsAndRatings) {
  EXPECT_EQ(runJson(generating({"--givens", "21"})).at(0)["givens"], 21);
  EXPECT_EQ(runJson(generating({"--min-rating", "4.15", "--max-rating", "4.29"})).at(0)["rating"], 4.2);
  // The pattern gives the size.
  const std::string pattern =
      "xx..xx"
      "x....x"
      "..xx.."
      "..xx.."
      "x....x"
      "xx..xx";
  std::string cells = runJson(generating({"--pattern", pattern})).at(0)["puzzle"];
  for (char& cell : cells) cell = cell == '.' ? '.' : 'x';
  EXPECT_EQ(cells, pattern);

  const auto refused = runUnriddle(generating({"--givens", "16"}));
  EXPECT_EQ(refused.status, 2);
  EXPECT_EQ(refused.out, "");
  EXPECT_THAT(runUnriddle(generating({"--variant", "kiler"})).err, HasSubstr("did you mean killer?"));
}

TEST(SettingCommands, MinimizeAndReadTheResultBack) {
  const std::vector<Json> records =
      runJson({"sudoku", "minimize"}, std::string(kWingPuzzle) + '\n' + std::string(81, '.'));
  ASSERT_EQ(records.size(), 2);
  EXPECT_FALSE(records[0]["redundant"].empty());
  EXPECT_EQ(records[1]["verdict"], "multiple");
  EXPECT_TRUE(records[1].at("puzzle").is_null() && records[1].at("redundant").is_null());
  const Json again =
      runJson({"sudoku", "minimize"}, runUnriddle({"sudoku", "minimize"}, std::string(kWingPuzzle)).out)
          .at(0);
  EXPECT_EQ(again["puzzle"], records[0]["puzzle"]);
  EXPECT_EQ(again["redundant"], Json::array());
}

TEST(SettingCommands, KeepTheFirstPuzzleOfEachClass) {
  Random random(71);
  std::string firsts;
  std::string copies;
  for (const Generated& each : generate({.number = 600})) {
    firsts += toLine(each.puzzle) + '\n';
    copies += toLine(shuffled(each.puzzle, random)) + '\n';
  }
  EXPECT_EQ(runUnriddle({"sudoku", "canonical", "--distinct", "--threads", "3"}, firsts + copies).out,
            firsts);
  const std::string forms = runUnriddle({"sudoku", "canonical"}, firsts).out;
  EXPECT_EQ(splitLines(forms).size(), 600);
  EXPECT_EQ(runUnriddle({"sudoku", "canonical"}, copies).out, forms);
  EXPECT_EQ(runUnriddle({"sudoku", "canonical", "--rules", "diagonal"}, firsts).status, 2);
}

}  // namespace
}  // namespace unriddle::sudoku::people
