// The solving commands, as a user runs them.

#include <gmock/gmock.h>

#include "core/text.h"
#include "samples.h"
#include "support/files.h"
#include "support/json.h"

namespace unriddle::sudoku {
namespace {

using test::Finished;
using test::Json;
using test::runJson;
using test::runUnriddle;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

const std::string kOnly(samples::kUnique);
const std::string kTwofold(samples::kTwoSolutions);
const std::string kClashing = "11" + std::string(79, '.');

TEST(SudokuCommand, AnswersEachTrap) {
  for (const test::Row& row : test::readTable(test::projectPath("tests/sudoku/traps/cases.tsv"))) {
    const Finished run = runUnriddle({"sudoku", "solve", "tests/sudoku/traps/" + row.at("file")});
    std::vector<std::string_view> verdicts;
    for (const std::string_view line : splitLines(run.out)) verdicts.push_back(split(line, '\t').at(1));
    EXPECT_EQ(join(verdicts, ","), row.at("expect")) << row.at("file");
  }
}

TEST(SudokuCommand, ExitsWithTheWorstAnswer) {
  EXPECT_EQ(runUnriddle({"sudoku", "solve", kOnly, kTwofold}).status, 0);
  EXPECT_EQ(runUnriddle({"sudoku", "solve", kTwofold, "--unique"}).status, 1);
  EXPECT_EQ(runUnriddle({"sudoku", "solve", kClashing, kOnly}).status, 1);
  EXPECT_EQ(runUnriddle({"sudoku", "solve", kClashing, kOnly.substr(1)}).status, 2);
  EXPECT_EQ(runUnriddle({"sudoku", "solve", kOnly, "--size", "7"}).status, 2);
  EXPECT_EQ(
      runUnriddle({"sudoku", "count", std::string(81, '.'), "--limit", "0", "--timeout", "0.01"}).status, 3);
  EXPECT_EQ(runUnriddle({"sudoku", "solve", "missing.sdk"}).status, 4);
}

TEST(SudokuCommand, JsonShowsWhereSolutionsDifferAndWhyThereIsNone) {
  for (const char* strategy : {"fast", "fewest", "first"}) {
    const std::vector<Json> records =
        runJson({"sudoku", "solve", "--strategy", strategy}, kTwofold + "\n123456\n" + kClashing);
    ASSERT_EQ(records.size(), 3U);
    const std::string solution = records[0]["solution"];
    const std::string other = records[0]["other"];
    std::vector<std::string> differing;
    for (int cell = 0; cell < 81; ++cell) {
      if (solution[cell] != other[cell]) differing.push_back(cellName({}, cell));
    }
    EXPECT_GE(differing.size(), 4U);
    EXPECT_EQ(records[0]["differs"], Json(differing));
    EXPECT_EQ(records[1]["error"]["line"], 2);
    EXPECT_EQ(records[2]["reason"], "1 is given twice in row 1");
    EXPECT_TRUE(records[2]["solution"].is_null());
  }
}

TEST(SudokuCommand, KeepsTheOrderOfAMixedStreamOnManyThreads) {
  Random random(9);
  std::vector<Grid> puzzles;
  std::string input;
  for (int index = 0; index < 3000; ++index) {
    puzzles.push_back(samples::randomPuzzle(index % 500 == 7 ? Shape{2, 3} : Shape{}, 0.6, random));
    input += toLine(puzzles.back()) + '\n';
  }
  // A run's timeout is shared, and must not be charged to a puzzle that never had its turn.
  const Finished run = runUnriddle({"sudoku", "solve", "--threads", "4", "--timeout", "1e-9"}, input);
  const std::vector<std::string_view> lines = splitLines(run.out);
  ASSERT_EQ(lines.size(), puzzles.size());
  for (std::size_t index = 0; index < lines.size(); ++index) {
    ASSERT_TRUE(samples::solves(samples::gridOf(split(lines[index], '\t')[0]), puzzles[index])) << index;
  }
}

TEST(SudokuCommand, HoldsAConversation) {
  test::Process solver(test::unriddleCommand({"sudoku", "solve"}));
  solver.type(kOnly + '\n');
  EXPECT_THAT(solver.readUntil("\n"), EndsWith("\tunique\n"));
  solver.type(kClashing + '\n');
  EXPECT_EQ(solver.readUntil("\n"), "-\tnone\n");
  solver.type(test::readFile(test::projectPath("examples/sudoku/small.txt")));
  EXPECT_EQ(solver.readUntil("\n"), "4123231432411432\tunique\n");
  EXPECT_EQ(solver.finish().status, 1);
}

TEST(SudokuCommand, CountsUpToItsLimit) {
  EXPECT_EQ(
      runUnriddle({"sudoku", "count", "--limit", "2", kOnly, kTwofold, kClashing, std::string(16, '.')}).out,
      "1\tcomplete\n2\tcomplete\n0\tcomplete\n2\tlimit\n");
  const Json record = runJson({"sudoku", "count", std::string(16, '.'), "--stats"}).at(0);
  EXPECT_EQ(record["count"], 288);
  EXPECT_EQ(record["complete"], true);
  EXPECT_GT(record["nodes"], 0);
}

TEST(SudokuCommand, TakesTheBoxesFromAnOption) {
  const std::string tallBoxes = "1.......1" + std::string(27, '.');
  EXPECT_EQ(runUnriddle({"sudoku", "solve", tallBoxes}).out, "-\tnone\n");
  EXPECT_THAT(runUnriddle({"sudoku", "solve", tallBoxes, "--box", "3x2"}).out, EndsWith("multiple\n"));
}

TEST(SudokuCommand, TheExtensionPicksTheFormat) {
  const test::ScratchFolder folder;
  const Finished converted = runUnriddle({"sudoku", "convert", "-o", folder.path("all.xml")},
                                         kOnly + '\n' + kOnly.substr(1) + '\n' + kTwofold);
  EXPECT_THAT(converted.err, HasSubstr(":2: found 80 cells"));
  EXPECT_EQ(runUnriddle({"sudoku", "convert", folder.path("all.xml")}).out, kOnly + '\n' + kTwofold + '\n');

  runUnriddle({"sudoku", "solve", "examples/sudoku/small.txt", "-o", folder.path("solved.sdk")});
  EXPECT_EQ(test::readFile(folder.path("solved.sdk")), "4123\n2314\n3241\n1432\n");
}

TEST(SudokuCommand, TracesAndCompares) {
  EXPECT_EQ(
      runUnriddle({"sudoku", "trace", "examples/sudoku/small.txt", "--strategy", "first", "--limit", "2"})
          .out,
      "place\tr1c1\t1\t3\nplace\tr1c2\t3\t1\n-\tlimit\n");
  const Json traced = runJson({"sudoku", "trace", kOnly}).at(0);
  EXPECT_EQ(traced["complete"], true);
  EXPECT_EQ(traced["events"].back()["action"], "place");

  const Json strategies = runJson({"sudoku", "compare", kOnly, kOnly}).at(0)["strategies"];
  ASSERT_EQ(strategies.size(), 3U);
  for (const Json& strategy : strategies) {
    const Json alone = runJson({"sudoku", "solve", kOnly, "--stats", "--strategy", strategy["name"]}).at(0);
    EXPECT_EQ(strategy["nodes"], 2 * alone["nodes"].get<int>());
  }
  EXPECT_LT(strategies[1]["nodes"], strategies[2]["nodes"]);
}

TEST(SudokuCommand, ATerminalsDrawingCanBeReadAgain) {
  test::Words command = test::unriddleCommand({"sudoku", "solve", kClashing});
  command.insert(command.begin(), {"env", "NO_COLOR=1"});
  const std::string drawn = test::Process(command, test::Process::Wiring::Terminal).finish().out;
  EXPECT_THAT(drawn, HasSubstr("│ 1 1 · │ · · · │ · · · │"));
  EXPECT_THAT(drawn, HasSubstr("none: 1 is given twice in row 1."));
  EXPECT_THAT(runUnriddle({"sudoku", "convert"}, drawn).out, StartsWith(kClashing));
}

}  // namespace
}  // namespace unriddle::sudoku
