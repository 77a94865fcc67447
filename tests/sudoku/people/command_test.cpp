// The commands grade, explain, hint, check and generate, as a user runs them.

#include <gmock/gmock.h>

#include "core/text.h"
#include "sudoku/people/puzzles.h"
#include "support/files.h"
#include "support/json.h"
#include "unriddle/core/cell.h"

namespace unriddle::sudoku::people {
namespace {

using test::Json;
using test::runJson;
using test::runUnriddle;
using ::testing::HasSubstr;

constexpr auto kWingFile = "examples/sudoku/wing.txt";
constexpr auto kWingBoard = "examples/sudoku/wing-board.txt";

std::string onTerminal(const test::Words& arguments) {
  test::Words command{"env", "NO_COLOR=1"};
  for (const std::string& word : test::unriddleCommand(arguments)) command.push_back(word);
  return test::Process(command, test::Process::Wiring::Terminal).finish().out;
}

/// The wing puzzle, one with several solutions, one with none, and an easy one.
std::string mixedBatch() {
  const Grid easy = generate({.band = Band::Easy}).at(0).puzzle;
  return join(
      std::vector{std::string(kWingPuzzle), std::string(81, '.'), "11" + std::string(79, '.'), toLine(easy)},
      "\n");
}

TEST(GradeCommand, GradesOnlyPuzzlesWithOneSolution) {
  const std::vector<Json> records = runJson({"sudoku", "grade"}, mixedBatch());
  ASSERT_EQ(records.size(), 4);
  EXPECT_EQ(records[0]["rating"], 4.2);
  EXPECT_EQ(records[0]["band"], "hard");
  EXPECT_EQ(records[0]["techniques"].back(), "xy-wing");
  EXPECT_EQ(records[1]["verdict"], "multiple");
  EXPECT_FALSE(records[1].at("differs").empty());
  EXPECT_EQ(records[2]["verdict"], "none");
  for (const char* field : {"rating", "band", "techniques"}) {
    EXPECT_TRUE(records[1].at(field).is_null() && records[2].at(field).is_null()) << field;
  }
  EXPECT_EQ(runUnriddle({"sudoku", "grade"}, mixedBatch()).status, 1);
}

TEST(GradeCommand, FiltersABatchIntoAFileOfPuzzles) {
  const std::string hard = runUnriddle({"sudoku", "grade", "--difficulty", "hard"}, mixedBatch()).out;
  EXPECT_EQ(runUnriddle({"sudoku", "convert"}, hard).out, std::string(kWingPuzzle) + '\n');
  EXPECT_EQ(runUnriddle({"sudoku", "grade", "--min-rating", "4.2", "--max-rating", "4.2"}, mixedBatch()).out,
            hard);
  EXPECT_EQ(runUnriddle({"sudoku", "grade", "--min-rating", "4.3"}, mixedBatch()).out, "");
  EXPECT_EQ(runJson({"sudoku", "grade", "--max-rating", "4.1"}, mixedBatch()).at(0)["band"], "easy");
  EXPECT_EQ(runUnriddle({"sudoku", "grade", "--min-rating", "5", "--max-rating", "4"}, mixedBatch()).status,
            2);
}

TEST(ExplainCommand, ListsStepsThatFillTheGrid) {
  const Json record = runJson({"sudoku", "explain", kWingFile}).at(0);
  std::string grid(kWingPuzzle);
  for (const Json& step : record["steps"]) {
    for (const Json& placed : step["place"]) {
      const Cell cell = cellNamed(placed["cell"].get<std::string>()).value();
      grid[9 * cell.row + cell.column] = symbolOf(placed["value"]);
    }
  }
  EXPECT_EQ(runJson({"sudoku", "solve", kWingFile}).at(0)["solution"].get<std::string>(), grid);
}

TEST(ExplainCommand, MarksTheCellsOnATerminalWithoutColour) {
  const std::string shown = onTerminal({"sudoku", "explain", kWingFile});
  EXPECT_THAT(shown, HasSubstr("XY-wing (4.2)"));
  EXPECT_THAT(shown, HasSubstr(" 16* "));
}

TEST(HintCommand, GivesAwayMoreAtEachLevel) {
  const auto stepAt = [](const char* level) {
    const Json record = runJson({"sudoku", "hint", kWingFile, "--board", kWingBoard, "--level", level}).at(0);
    EXPECT_FALSE(record.contains("solution"));
    return record["step"];
  };
  EXPECT_TRUE(stepAt("1")["technique"].is_null());
  EXPECT_EQ(stepAt("2")["technique"], "xy-wing");
  EXPECT_TRUE(stepAt("2")["eliminate"].empty());
  EXPECT_EQ(stepAt("3")["eliminate"], Json::parse(R"([{"cell": "r4c4", "value": 8}])"));
}

TEST(HintCommand, GivesWhatAnAppDraws) {
  const Json step = runJson({"sudoku", "hint", kWingFile, "--board", kWingBoard}).at(0)["step"];
  EXPECT_EQ(step["pattern"].at(0), Json::parse(R"({"cell": "r9c2", "value": 1, "role": "pivot"})"));
  EXPECT_EQ(step["houses"].at(0)["role"], "cover");
  EXPECT_EQ(step["links"].at(0)["from"]["cells"].size(), 1);
}

TEST(PlayingCommands, TakeAKillerAndShowItsCages) {
  const Json made = runJson({"sudoku", "generate", "--variant", "killer", "--size", "6", "--difficulty",
                             "medium", "--seed", "1"})
                        .at(0);
  const std::string killer = made["puzzle"];
  EXPECT_EQ(runJson({"sudoku", "grade", killer}).at(0)["rating"], made["rating"]);
  EXPECT_EQ(runJson({"sudoku", "explain", killer}).at(0)["solution"], made["solution"]);
  EXPECT_EQ(runJson({"sudoku", "check", killer, "--board", made["solution"]}).at(0)["solved"], true);
  EXPECT_THAT(runJson({"sudoku", "hint", killer}).at(0)["text"].get<std::string>(), HasSubstr("cage"));
  for (const char* verb : {"grade", "explain", "hint", "check", "minimize"})
    EXPECT_THAT(onTerminal({"sudoku", verb, killer}), HasSubstr("┏")) << verb;
}

TEST(PlayingCommands, NameTheBoxesUnderWhichAPuzzleIsSound) {
  const std::string tall = "....41..3...2..5.6....6.35.1.4.24315";
  for (const char* verb : {"grade", "explain", "hint", "check"})
    EXPECT_THAT(runJson({"sudoku", verb, tall}).at(0)["reason"].get<std::string>(), HasSubstr("--box 3x2"))
        << verb;
}

TEST(HintCommand, NamesAMistakeFirst) {
  const std::string board = "4" + std::string(kWingPuzzle.substr(1));
  for (const char* verb : {"hint", "check"}) {
    const test::Words arguments{"sudoku", verb, std::string(kWingPuzzle), "--board", board};
    EXPECT_EQ(runUnriddle(arguments).status, 1);
    const Json mistake = runJson(arguments).at(0)["mistakes"].at(0);
    EXPECT_EQ(mistake["cell"], "r1c1");
    EXPECT_EQ(mistake["kind"], "conflict");
  }
}

TEST(CheckCommand, SaysThatItIsTheBoardThatCannotBeRead) {
  const test::Finished finished =
      runUnriddle({"sudoku", "check", kWingFile, "--board", std::string(kWingPuzzle.substr(1))});
  EXPECT_EQ(finished.status, 2);
  EXPECT_THAT(finished.err, HasSubstr("--board"));
}

TEST(GenerateCommand, GivesTheSamePuzzlesInEveryForm) {
  const test::Words request{"sudoku", "generate", "--date", "2026-03-14", "-n", "3"};
  const std::string lines = runUnriddle(request).out;
  const std::vector<Json> records = runJson(request);
  ASSERT_EQ(splitLines(lines).size(), 3);
  EXPECT_EQ(records.at(2)["puzzle"].get<std::string>(), splitLines(lines)[2]);
  EXPECT_EQ(records.at(2)["generator"], kLatestGenerator);
  for (const char* format : {"sdk", "csv", "opensudoku"}) {
    test::Words arguments = request;
    arguments.insert(arguments.end(), {"--to", format});
    EXPECT_EQ(runUnriddle({"sudoku", "convert"}, runUnriddle(arguments).out).out, lines) << format;
  }
}

TEST(GenerateCommand, ExcludesItsOwnEarlierOutput) {
  const test::ScratchFolder folder;
  const auto made = [](test::Words more) {
    more.insert(more.begin(), {"sudoku", "generate", "--seed", "5"});
    return runUnriddle(more).out;
  };
  const std::string first = made({});
  EXPECT_EQ(first + made({"--exclude", folder.file("lines", first)}), made({"-n", "2"}));
  EXPECT_EQ(first + made({"--exclude", folder.file("json", made({"--json"}))}), made({"-n", "2"}));
  EXPECT_EQ(made({"--exclude", folder.file("empty", "")}), first);
  EXPECT_EQ(made({"--exclude", folder.file("broken", first.substr(1))}), "-\terror\n");
}

TEST(GenerateCommand, RefusesTheImpossibleAndTimesOutOnTheRare) {
  const test::Finished refused =
      runUnriddle({"sudoku", "generate", "--size", "4", "--difficulty", "extreme"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("hidden singles"));
  EXPECT_THAT(runUnriddle({"sudoku", "generate", "--technique", "swordfisch"}).err,
              HasSubstr("did you mean swordfish"));
  const test::Words rare{"sudoku", "generate", "--size", "25", "--minimal", "--timeout", "0.02"};
  EXPECT_EQ(runUnriddle(rare).status, 3);
  EXPECT_EQ(runJson(rare).at(0)["verdict"], "timeout");
}

}  // namespace
}  // namespace unriddle::sudoku::people
