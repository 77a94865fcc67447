#include <gmock/gmock.h>

#include "core/text.h"
#include "support/files.h"
#include "support/json.h"

namespace unriddle::ladder {
namespace {

using test::Finished;
using test::Json;
using testing::HasSubstr;

test::Words ladderArguments(test::Words arguments) {
  arguments.insert(arguments.begin(), "ladder");
  return arguments;
}

Finished runLadder(const test::Words& arguments, std::string_view input = {}) {
  return test::runUnriddle(ladderArguments(arguments), input);
}

Json ladderRecord(const test::Words& arguments, std::string_view input = {}) {
  return test::runJson(ladderArguments(arguments), input).at(0);
}

TEST(LadderCommand, SolvesWithNoSetUp) {
  const Finished run = runLadder({"solve", "flour", "bread"});
  EXPECT_EQ(run.out, "flour floor flood blood brood broad bread\tfound\t6\n");
  EXPECT_EQ(run.status, 0);
}

TEST(LadderCommand, JoinsTheEndsOfAListOfNumbersAndCountsLadders) {
  const Json record =
      ladderRecord({"solve", "--words", "[007, 017, 107, 117]", "--all", "--limit", "1", "--stats"});
  EXPECT_EQ(record["ladders"], Json::parse(R"([["007", "017", "117"]])"));
  EXPECT_EQ(record["count"], 2);
  EXPECT_EQ(record["complete"], false);
  EXPECT_EQ(record["nodes"], 4);
}

TEST(LadderCommand, NoLadderIsAnAnswerAndAnUnlistedWordAnError) {
  const Finished none = runLadder({"solve", "cat", "dog", "--words", "cat cot dog"});
  EXPECT_EQ(none.out, "-\tnone\tno listed word is one step from 'dog'\n");
  EXPECT_EQ(none.status, 1);
  const Finished unlisted = runLadder({"solve", "flour", "braed"});
  EXPECT_THAT(unlisted.err, HasSubstr("bread"));
  EXPECT_EQ(unlisted.status, 2);
  EXPECT_EQ(runLadder({"solve", "cat", "dog", "--words", "missing.txt"}).status, 4);
}

TEST(LadderCommand, ABadPairKeepsItsPlaceAndItsLine) {
  std::string pairs = "from,to\r\n";
  for (int line = 0; line < 9000; ++line) pairs += "COLD, warm\r\n";
  pairs += "cold\n\ncat dog pig\ncat\tdog\t3\n";
  const auto records = test::runJson({"ladder", "solve", "--pairs", "-", "--threads", "3"}, pairs);
  ASSERT_EQ(records.size(), 9003);
  EXPECT_EQ(records[8999]["steps"], 4);
  EXPECT_EQ(records[9000]["error"]["line"], 9002);
  EXPECT_EQ(records[9001]["error"]["line"], 9004);
  EXPECT_EQ(records[9002]["steps"], 3);
}

TEST(LadderCommand, HoldsAConversationOverAPipe) {
  test::Process solver(test::unriddleCommand({"ladder", "solve", "--pairs", "-"}));
  solver.type("cold warm\n");
  EXPECT_THAT(solver.readUntil("\n"), HasSubstr("found\t4"));
  solver.type(R"({"start": "cat", "end": "dog"})"
              "\n");
  EXPECT_THAT(solver.readUntil("\n"), HasSubstr("found\t3"));
  EXPECT_EQ(solver.finish().status, 0);

  test::Process numbers(test::unriddleCommand({"ladder", "solve", "--words", "[11, 12, 22]"}));
  EXPECT_EQ(numbers.readUntil("\n"), "11 12 22\tfound\t2\n");
}

TEST(LadderCommand, GetsTheTrapsRight) {
  SKIP_WITHOUT_DATA();
  for (const test::Row& row : test::readTable(test::dataPath("traps/cases.tsv"))) {
    if (row.at("puzzle") != "ladder") continue;
    const Json record =
        ladderRecord({"solve", row.at("args"), "--words", test::dataPath("traps/" + row.at("file"))});
    const std::string steps = record.value("verdict", "error") == "found" ? record["steps"].dump() : "";
    EXPECT_EQ(steps.empty() ? record.value("verdict", "error") : steps, row.at("expect")) << row.at("file");
  }
}

TEST(LadderCommand, DescribesAndConvertsTheGraph) {
  const Json stats = ladderRecord({"stats", "-"}, "cat cot cog emu mist");
  EXPECT_EQ(stats, Json::parse(R"({"verdict": "found", "words": 5, "edges": 2, "components": 3, "isolated": 2,
                                   "largest_component": 3, "diameter": 2, "farthest": ["cat", "cog"]})"));
  const test::ScratchFolder folder;
  EXPECT_EQ(runLadder({"convert", "--words", "cat cot cog", "-o", folder.path("graph.edges")}).status, 0);
  EXPECT_EQ(test::readFile(folder.path("graph.edges")), "cat cot\ncog cot\n");
}

TEST(LadderCommand, GeneratedPuzzlesAreSolvedAtParAndCanBeExcluded) {
  const test::Words request{"ladder", "generate", "--length", "5", "--steps", "6", "--seed", "9"};
  const auto with = [&](const test::Words& more) {
    test::Words arguments = request;
    arguments.insert(arguments.end(), more.begin(), more.end());
    return test::runUnriddle(arguments);
  };
  const std::string made = with({"-n", "5"}).out;
  EXPECT_TRUE(with({"-n", "9"}).out.starts_with(made));
  const auto solved = test::runJson({"ladder", "solve", "--pairs", "-"}, made);
  ASSERT_EQ(solved.size(), 5);
  for (const Json& record : solved) EXPECT_EQ(record["steps"], 6);

  const test::ScratchFolder folder;
  const std::string json = with({"-n", "5", "--json"}).out;
  for (const std::string& earlier :
       {made, json, "{\"puzzles\": [\n" + join(splitLines(json), ",\n") + "]}"}) {
    const std::string fresh = with({"-n", "5", "--exclude", folder.file("earlier", earlier)}).out;
    ASSERT_EQ(splitLines(fresh).size(), 5);
    for (const std::string_view line : splitLines(fresh)) EXPECT_EQ(made.find(line), made.npos);
  }
  EXPECT_EQ(runLadder({"generate", "--steps", "99"}).status, 2);
}

TEST(LadderCommand, ChecksABoardOrAWholeLadder) {
  EXPECT_EQ(runLadder({"check", "cold", "cord", "card", "ward", "warm"}).out, "Solved in 4 steps: par.\n");
  EXPECT_EQ(ladderRecord({"check", "cold", "warm", "--board", "cord"})["solved"], false);
  const Finished leap = runLadder({"check", "cold", "warm", "--board", "cord,ward,warm", "--json"});
  EXPECT_EQ(leap.status, 1);
  EXPECT_EQ(Json::parse(leap.out)["mistakes"][0]["cell"], "r3c2");
  EXPECT_EQ(ladderRecord({"check", "cold", "cord", "corq"})["mistakes"][0]["fault"], "unlisted");
}

TEST(LadderCommand, HintsGiveAwayOnlyTheirLevel) {
  test::Words request{"hint", "flour", "bread", "--board", "floor flood"};
  EXPECT_EQ(ladderRecord(request)["step"]["place"], Json::parse(R"([{"cell": "r4c1", "value": "b"}])"));
  request.insert(request.end(), {"--level", "2", "--json"});
  EXPECT_THAT(runLadder(request).out, testing::Not(HasSubstr("blood")));
  EXPECT_EQ(ladderRecord({"hint", "flour", "bread", "--board", "floor", "--avoid", "bread"})["step"]["word"],
            "flood");
  EXPECT_TRUE(ladderRecord({"hint", "flour", "bread", "--board", "flood"})["step"].is_null());
}

TEST(LadderCommand, PlaysWithUndoAndHints) {
  test::Process game(test::unriddleCommand({"ladder", "play", "mint", "tilt"}),
                     test::Process::Wiring::Terminal);
  game.readUntil("Par is 2.");
  for (const auto& [typed, answer] :
       {std::pair{"-\n", "no rung to take back"},
        {"tilt\n", "changes 2 letters"},
        {"hint\n", "   2 "},
        {"hint\n", "2 steps to go"},
        {"lint\n", "   3 "},
        {"undo\n", "   2 "},
        {"hilt\n", "   3 "},
        {"TILT\n", "Solved in 3 steps: 1 over the par of 2. You took 1 hint."}}) {
    game.type(typed);
    game.readUntil(answer);
  }
  EXPECT_EQ(game.finish().status, 0);
}

TEST(LadderCommand, GivingUpANewPuzzleShowsItsAnswer) {
  const Json record = ladderRecord({"play", "--seed", "1"}, "quit\n");
  EXPECT_EQ(record["solved"], false);
  EXPECT_EQ(record["solution"], ladderRecord({"generate", "--seed", "1"})["solution"]);
}

}  // namespace
}  // namespace unriddle::ladder
