// The published variants, in every format that they come in and every format that we write. A rule that is
// read wrongly breaks the published solution, and one that is dropped leaves several.

#include <gmock/gmock.h>

#include "core/text.h"
#include "sudoku/formats/variants/lz_string.h"
#include "support/files.h"
#include "support/json.h"
#include "unriddle/core/error.h"
#include "unriddle/sudoku/solve.h"
#include "unriddle/sudoku/write.h"

namespace unriddle::sudoku {
namespace {

using test::Json;

/// Puzzles that take the reference solver longer are left to the solver's own tests.
constexpr double kQuickMilliseconds = 30;

std::vector<Json> publishedIn(const std::string& file) {
  return test::jsonLines(test::readFile(test::dataPath("variants/" + file)));
}

bool obeys(const std::string& solution, const Puzzle& puzzle) {
  Grid grid(puzzle.givens.shape);
  std::ranges::transform(solution, grid.cells.begin(), [](char symbol) {
    return static_cast<Digit>(symbol == '-' ? 0 : isDigit(symbol) ? symbol - '0' : symbol - 'A' + 10);
  });
  return isSolution(grid, puzzle);
}

void expectOnlySolution(const Puzzle& puzzle, const std::string& solution) {
  const Outcome outcome = solve(puzzle, {}, {});
  ASSERT_EQ(outcome.verdict, Verdict::Unique) << outcome.reason;
  EXPECT_EQ(toLine(*outcome.solution, Symbols::Usual), solution);
}

/// As its own format has it, as ISS has it, and as we write it.
std::vector<Puzzle> readingsOf(const Json& record) {
  const Entry entry = readEntry(record["fpuzzles"].dump());
  std::vector<Puzzle> readings{entry.puzzle(), readPuzzle(toWord(entry.puzzle())),
                               readPuzzle(writeEntry(entry, Format::SudokuPad))};
  if (const std::string iss = record["iss"]; !iss.empty() && iss.find(".Pair") == std::string::npos)
    readings.push_back(readPuzzle(iss));
  return readings;
}

TEST(SudokuPublished, EachPuzzleHasItsSolutionInEveryFormat) {
  SKIP_WITHOUT_DATA();
  for (const Json& record : publishedIn("puzzles.jsonl")) {
    SCOPED_TRACE(record["id"].get<std::string>());
    const std::vector<Puzzle> readings = readingsOf(record);
    for (const Puzzle& puzzle : readings) {
      EXPECT_TRUE(obeys(record["solution"], puzzle));
      if (record["iss_ms"] < kQuickMilliseconds) expectOnlySolution(puzzle, record["solution"]);
    }
    // Which holds for the slow ones too.
    EXPECT_GE(readings[1].rules.constraints.size(), readings[0].rules.constraints.size());
    EXPECT_EQ(readings[2].rules.constraints.size(), readings[0].rules.constraints.size());
  }
}

TEST(SudokuPublished, TheOthersHaveTheirVerdictsAndProseIsRemarkedOn) {
  SKIP_WITHOUT_DATA();
  for (const Json& record : publishedIn("others.jsonl")) {
    SCOPED_TRACE(record["id"].get<std::string>());
    EXPECT_EQ(readEntry(record["fpuzzles"].dump()).remarks.empty(), !record.value("prose", false));
    for (const Puzzle& puzzle : readingsOf(record)) {
      if (record["iss_ms"] < kQuickMilliseconds) {
        EXPECT_EQ(nameOf(solve(puzzle, {}, {}).verdict), record["verdict"].get<std::string>());
      }
    }
  }
}

TEST(SudokuPublished, PayloadsArePackedCharacterForCharacter) {
  SKIP_WITHOUT_DATA();
  for (const test::Row& row : test::readTable(test::dataPath("variants/ids.tsv"))) {
    if (row.at("format") != "fpuzzles-url") continue;
    const std::string payload = row.at("text").substr(row.at("text").find("N4Ig"));
    EXPECT_EQ(trim(formats::packLzString(formats::unpackLzString(payload, 1'000'000)), "="),
              trim(payload, "="));
  }
}

TEST(SudokuPublished, EachStringAndLinkIsReadAloneAndInOneFile) {
  SKIP_WITHOUT_DATA();
  const std::vector<test::Row> rows = test::readTable(test::dataPath("variants/ids.tsv"));
  std::string all;
  for (const test::Row& row : rows) all += row.at("text") + '\n';
  const std::vector<Entry> entries = readAll(all, {.takesRules = true});
  ASSERT_EQ(entries.size(), rows.size());
  for (std::size_t index = 0; index < rows.size(); ++index) {
    SCOPED_TRACE(rows[index].at("text").substr(0, 80));
    ASSERT_TRUE(entries[index].board) << entries[index].error;
    const Puzzle puzzle = entries[index].puzzle();
    EXPECT_TRUE(looksLikePuzzle(rows[index].at("text")));
    EXPECT_EQ(readPuzzle(rows[index].at("text")), puzzle);
    EXPECT_TRUE(obeys(rows[index].at("solution"), puzzle));
    // The hard killers among them take seconds, and for those the solution must do.
    const Verdict verdict = solve(puzzle, {}, Context().withTimeout(0.02)).verdict;
    EXPECT_THAT(verdict, testing::AnyOf(Verdict::Unique, Verdict::Timeout));
  }
}

}  // namespace
}  // namespace unriddle::sudoku
