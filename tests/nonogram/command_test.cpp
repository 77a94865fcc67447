// The nonogram commands, run as a user runs them.

#include <gmock/gmock.h>

#include "core/text.h"
#include "support/files.h"
#include "support/json.h"

namespace unriddle::test {
namespace {

using testing::HasSubstr;

constexpr const char* kAmbiguousId = "2x2:1/1/1/1";
constexpr const char* kBoatFile = "examples/nonogram/boat.non";

Finished nonogramCommand(Words words, std::string_view input = {}) {
  words.insert(words.begin(), "nonogram");
  return runUnriddle(words, input);
}

Json nonogramRecord(Words words, std::string_view input = {}) {
  words.insert(words.begin(), "nonogram");
  return runJson(words, input).at(0);
}

TEST(NonogramCommand, GetsTheTrapsRight) {
  const std::map<std::string, std::string> wanted{
      {"all-empty.txt", "..../..../....\tunique\tline\n"},
      {"clue-too-long.txt", "-\tnone\tline\tthe clue of row 1 is too long"},
      {"colours-touch.xml", "rrbX.b/r.rb.b/....../bbXr.r/X.Xr.b\tunique"},
      {"columns-first.non", "##########./#..#.##...#/##.#..#.###\tunique"},
      {"empty-lines-blank.non", "......./.##.##./.#...#./......./.##.#../.##.##./.......\tunique"},
      {"empty-lines-zero.non", "......./.##.##./.#...#./......./.##.#../.##.##./.......\tunique"},
      {"65-wide.non", "\tunique"},
      {"two-solutions.txt", "\tmultiple"},
      {"unique-needs-search.non", "\tunique\tprobe"}};
  for (const auto& [name, answer] : wanted) {
    EXPECT_THAT(nonogramCommand({"solve", "tests/nonogram/traps/nonogram-" + name}).out, HasSubstr(answer))
        << name;
  }
  EXPECT_EQ(nonogramRecord({"solve", "tests/nonogram/traps/nonogram-two-solutions.txt"})["differs"].size(),
            4U);
}

TEST(NonogramCommand, ExitsAsItsAnswersCallFor) {
  EXPECT_EQ(nonogramCommand({"solve", kAmbiguousId}).status, 0);
  EXPECT_EQ(nonogramCommand({"solve", kAmbiguousId, "--unique"}).status, 1);
  EXPECT_EQ(nonogramCommand({"solve", "1x1:1/"}).status, 1);
  EXPECT_EQ(nonogramCommand({"solve", "missing.non"}).status, 4);
  const Finished batch = nonogramCommand({"solve"}, "1x1:1/1\n1x1:1\n2x2:1/1/1/1,Ad\n");
  EXPECT_EQ(batch.out, "#\tunique\tline\n-\terror\n#./.#\tunique\tline\n");
  EXPECT_THAT(batch.err, HasSubstr("<stdin>:2: found 1 clues"));
  EXPECT_EQ(batch.status, 2);
  EXPECT_EQ(nonogramCommand({"count", "3x3:1/1/1/1/1/1"}).out, "6\tcomplete\n");
}

TEST(NonogramCommand, HoldsAConversation) {
  Process solver(unriddleCommand({"nonogram", "solve"}));
  solver.type("1x1:1/1\n\n");
  EXPECT_EQ(solver.readUntil("\n"), "#\tunique\tline\n");
  solver.type("2\n-\n1\n1\n====\n");
  EXPECT_EQ(solver.readUntil("\n"), "##\tunique\tline\n");
}

TEST(NonogramCommand, PrintsAsHamajiDoes) {
  for (const auto& [input, output] : std::map<std::string, std::string>{
           {"1.1\r\n2\r\n-\r\n2\r\n1\r\n1", "    211\n       \n1.1 X X\n  2 XX \n"},
           {"1\n1\n-\n1\n1\n", "failed\n  11\n    \n1 ??\n1 ??\n"},
           {"2\n-\n2\n", "invalid\n  2\n   \n2  \n"}}) {
    const Finished printed = nonogramCommand({"solve", "--to", "hamaji"}, input);
    EXPECT_EQ(printed.out, output);
    EXPECT_EQ(printed.status, 0);
  }
}

TEST(NonogramCommand, MatchesTheOriginalHamajiAndReadsItsOutputBack) {
  SKIP_WITHOUT_DATA();
  for (const std::string& path : filesBelow(dataPath("nonogram/hamaji"))) {
    if (!path.ends_with(".out")) continue;
    for (const std::string& input : {path, path.substr(0, path.size() - 3) + "nono"}) {
      EXPECT_EQ(nonogramCommand({"solve", "--to", "hamaji", input}).out, readFile(path)) << input;
    }
  }
}

TEST(NonogramCommand, ConvertsByExtensionAndKeepsTheFileOnFailure) {
  const ScratchFolder folder;
  const std::string xml = folder.path("two.pbn");
  ASSERT_EQ(nonogramCommand({"convert", kBoatFile, kAmbiguousId, "-o", xml}).status, 0);
  EXPECT_THAT(nonogramCommand({"convert", xml}).out,
              testing::StartsWith(readFile(projectPath(kBoatFile)) + "====\n"));
  const std::string before = readFile(xml);
  EXPECT_EQ(nonogramCommand({"convert", "-o", xml}, "nonsense").status, 2);
  EXPECT_EQ(readFile(xml), before);
  EXPECT_EQ(nonogramCommand({"solve", "--to", "tournament"}, "$1\n2\n1\n2\n1\n").out, "$1\n1\t1\n1\t0\n");
}

TEST(NonogramCommand, GivenCellsAreInTheRecordAndReadBack) {
  EXPECT_TRUE(nonogramRecord({"convert", kAmbiguousId})["given"].is_null());
  Json record = nonogramRecord({"convert", "2x2:1/1/1/1,Ad"});
  EXPECT_EQ(record["format"], "pattern");
  EXPECT_EQ(record["given"], Json({"#?", "??"}));
  EXPECT_EQ(nonogramCommand({"solve"}, record.dump()).out, "#./.#\tunique\tline\n");
  record["given"][0] = ".?";
  EXPECT_THAT(nonogramCommand({"solve"}, record.dump()).err, HasSubstr("other given cells"));
  record.erase("puzzle");
  EXPECT_EQ(nonogramCommand({"solve"}, record.dump()).out, ".#/#.\tunique\tline\n");
}

TEST(NonogramCommand, DrawsOnATerminalAndKeepsTitlesFromSteeringIt) {
  const ScratchFolder folder;
  const std::string file = folder.file("a.non", "title \"a&#27;[2Jb\"\nrows\n1,1\n2\ncolumns\n2\n1\n1\n");
  const std::string shown =
      Process(unriddleCommand({"nonogram", "solve", file}), Process::Wiring::Terminal).finish().out;
  EXPECT_THAT(shown, HasSubstr("     2 1 1"));
  EXPECT_THAT(shown, HasSubstr("  2 ████"));
  EXPECT_THAT(shown, testing::Not(HasSubstr("\x1b[2J")));
}

TEST(NonogramCommand, MakesAndRepairs) {
  const Json ambiguous = nonogramRecord({"make"}, "P1 2 2 1 0 0 1");
  EXPECT_EQ(ambiguous["verdict"], "multiple");
  EXPECT_EQ(ambiguous["undecided"].size(), 4U);
  const Json repaired = nonogramRecord({"make", "--repair", "--lock", "r1c1:r1c2,r2c2"}, "#.\n.#\n");
  EXPECT_EQ(repaired["changed"], Json{"r2c1"});
  EXPECT_EQ(nonogramRecord({"solve"}, repaired["puzzle"].get<std::string>())["solution"],
            repaired["solution"]);
  const Finished failed = nonogramCommand({"make", "--repair", "--lock", "r1c1:r2c2"}, "#.\n.#\n");
  EXPECT_EQ(failed.status, 1);
  EXPECT_THAT(failed.err, HasSubstr("no repair was found"));

  const Json coloured = nonogramRecord(
      {"make", "examples/nonogram/lighthouse.png", "--size", "20x20", "--colours", "4", "--repair"});
  EXPECT_EQ(coloured["palette"].size(), 5U);
  EXPECT_EQ(nonogramRecord({"solve"}, coloured["puzzle"].get<std::string>())["solution"],
            coloured["solution"]);
}

TEST(NonogramCommand, TheGallerysPuzzlesAreFair) {
  const auto records = runJson({"nonogram", "solve", "examples/nonogram/gallery.xml"});
  EXPECT_GE(records.size(), 6U);
  for (const Json& record : records) EXPECT_EQ(record["logic"], "line") << record["title"];
}

TEST(NonogramCommand, GeneratesHintsAndChecks) {
  const Json made = nonogramRecord({"generate", "--size", "9x7", "--difficulty", "hard", "--seed", "5"});
  const auto puzzle = made["puzzle"].get<std::string>();
  EXPECT_EQ(nonogramRecord({"grade"}, puzzle)["band"], "hard");
  EXPECT_EQ(nonogramRecord({"explain"}, puzzle)["board"], made["solution"]);
  EXPECT_EQ(nonogramRecord({"explain", "--limit", "2"}, puzzle)["complete"], false);
  EXPECT_EQ(nonogramRecord({"check", "--board", join(made["solution"].get<Words>(), "/")}, puzzle)["solved"],
            true);

  EXPECT_EQ(nonogramRecord({"hint", "2x1:1//1"})["step"]["place"],
            Json::parse(R"([{"cell":"r1c2","value":"."}])"));
  EXPECT_TRUE(nonogramRecord({"hint", "2x1:1//1", "--level", "1"})["step"]["place"].empty());
  const Finished amiss = nonogramCommand({"check", "2x1:1//1", "--board", "?#"});
  EXPECT_THAT(amiss.out, testing::StartsWith("r1c2\tconflict"));
  EXPECT_EQ(amiss.status, 1);
}

}  // namespace
}  // namespace unriddle::test
