// Every row of the reference data's tables: its verdict, whether lines alone solve it, and its picture.

#include <gtest/gtest.h>

#include <map>

#include "core/text.h"
#include "support/files.h"
#include "support/process.h"
#include "unriddle/nonogram/formats.h"
#include "unriddle/nonogram/solve.h"

namespace unriddle::nonogram {
namespace {

// The sanitizers slow the solver some thirtyfold, so they get a sample of the hard sets.
#ifdef NDEBUG
constexpr std::size_t kHardSetStride = 1;
#else
constexpr std::size_t kHardSetStride = 11;
#endif

void expectRow(const test::Row& row, const Puzzle& puzzle) {
  const Outcome outcome = solve(puzzle, {}, {});
  ASSERT_EQ(nameOf(outcome.verdict), row.at("verdict"));
  EXPECT_EQ(outcome.solution && outcome.logic == Logic::Line, row.at("line_solvable") == "yes");
  if (outcome.verdict == Verdict::None) return;
  EXPECT_TRUE(solves(*outcome.solution, puzzle));
  if (outcome.verdict == Verdict::Multiple) {
    EXPECT_TRUE(outcome.other != outcome.solution && solves(*outcome.other, puzzle));
  }
  if (const std::string& hash = row.at("solution_sha256"); hash != "-") {
    const std::string text = join(rowsOf(*outcome.solution, blackAndWhite()), "\n");
    EXPECT_EQ(test::run({"sha256sum"}, text).out.substr(0, hash.size()), hash);
  }
}

void expectTable(const std::string& set, std::size_t stride = 1) {
  SKIP_WITHOUT_DATA();
  const std::string folder = test::dataPath("nonogram/" + set + "/");
  const std::vector<test::Row> rows = test::readTable(folder + "expected.tsv");
  ASSERT_FALSE(rows.empty());
  std::map<std::string, std::vector<Puzzle>> files;
  for (std::size_t index = 0; index < rows.size(); index += stride) {
    if (rows[index].at("verdict") == "unknown") continue;  // triangles, which the readers refuse
    const std::string& name = rows[index].at("file");
    SCOPED_TRACE(name);
    const std::size_t mark = name.find('#');
    std::vector<Puzzle>& puzzles = files[name.substr(0, mark)];
    if (puzzles.empty()) puzzles = readPuzzles(test::readFile(folder + name.substr(0, mark)));
    expectRow(rows[index], puzzles.at(mark == std::string::npos ? 0 : std::stoul(name.substr(mark + 1)) - 1));
  }
}

TEST(Expected, Formats) { expectTable("formats"); }
TEST(Expected, Hamaji) { expectTable("hamaji"); }
TEST(Expected, ColourSurvey) { expectTable("survey-colour"); }
TEST(Expected, Survey) { expectTable("survey", kHardSetStride); }
TEST(Expected, WebpbnHard) { expectTable("webpbn-hard", kHardSetStride); }
TEST(Expected, Tournaments) { expectTable("tournament", kHardSetStride); }

}  // namespace
}  // namespace unriddle::nonogram
