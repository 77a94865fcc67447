// Our own records, and links and titles as people pass them on, keep their meaning when they are read.

#include <gmock/gmock.h>

#include "core/format.h"
#include "support/files.h"
#include "support/json.h"

namespace unriddle::sudoku {
namespace {

using testing::HasSubstr;

test::Finished runSudokuVerb(test::Words words, std::string_view input = {}) {
  words.insert(words.begin(), "sudoku");
  return test::runUnriddle(words, input);
}

/// An f-puzzles 4x4 with one given, and these fields before its grid.
std::string fpuzzlesWithFields(std::string_view fields) {
  return format(R"({{"size": 4, {0}, "grid": [[{{"value": 1, "given": true}},{{}},{{}},{{}}],{1},{1},{1}]}})",
                fields, "[{},{},{},{}]");
}

TEST(SudokuReadBack, RecordsKeepUnusualBoxesAndSymbols) {
  for (const auto& [option, value] :
       {std::pair{"--box", "3x2"}, {"--symbols", "hex"}, {"--symbols", "letters"}}) {
    const test::Words generate{"generate", "--size", "6", "--seed", "1", "-n", "3", option, value};
    test::Words asJson = generate;
    asJson.emplace_back("--json");
    const std::string records = runSudokuVerb(asJson).out;
    const std::string solved = runSudokuVerb({"solve"}, records).out;
    EXPECT_EQ(runSudokuVerb({"solve", "--unique"}, records).status, 0) << records;
    for (const char* verb : {"solve", "list", "candidates", "explain", "grade", "minimize", "convert"}) {
      const std::string answers =
          runSudokuVerb({verb, "--json", option, value}, runSudokuVerb(generate).out).out;
      EXPECT_EQ(runSudokuVerb({"solve"}, answers).out, solved) << answers;
    }
  }
  EXPECT_EQ(test::runJson({"sudoku", "solve", "12.............."}).at(0).size(), 5U);
}

TEST(SudokuReadBack, RecordsKeepAVariantsRules) {
  for (const char* verb : {"solve", "list", "candidates", "explain"}) {
    const std::string record = runSudokuVerb({verb, "12..............", "--rules", "diagonal", "--json"}).out;
    EXPECT_THAT(runSudokuVerb({"count", "--rules", "marks"}, record).out, testing::StartsWith("4\t"))
        << record;
  }
}

TEST(SudokuReadBack, AVariantsSolutionServesAsItsBoard) {
  const test::ScratchFolder folder;
  const std::string puzzle =
      runSudokuVerb({"generate", "--variant", "diagonal", "--size", "6", "--seed", "1"}).out;
  const std::string board = folder.file("board", runSudokuVerb({"solve", "--json"}, puzzle).out);
  EXPECT_EQ(runSudokuVerb({"check", "--board", board}, puzzle).out, "solved\tunique\n");
}

TEST(SudokuReadBack, SolutionsExcludeNothingAndSaySo) {
  const test::ScratchFolder folder;
  const auto notesOn = [&](const char* verb) {
    const std::string file =
        folder.file("old", runSudokuVerb({verb, "examples/sudoku/first.txt", "--json"}).out);
    return runSudokuVerb({"generate", "--seed", "1", "--exclude", file}).err;
  };
  EXPECT_THAT(notesOn("solve"), HasSubstr("1 solved grid"));
  EXPECT_THAT(notesOn("count"), HasSubstr("no puzzle"));
  EXPECT_EQ(notesOn("convert"), "");
}

TEST(SudokuReadBack, AnFPuzzlesTitleThatNamesAMissingRuleIsRemarkedOn) {
  const std::string title = R"("title": "Anti-Knight Sudoku")";
  const std::string json = fpuzzlesWithFields(title);
  const std::string link = runSudokuVerb({"convert", "--to", "sudokupad"}, json).out;
  for (const std::string& text : {json, link, test::Json{{"puzzle", link}}.dump()}) {
    EXPECT_EQ(test::Json::parse(runSudokuVerb({"solve", "--json"}, text).out)["remarks"].size(), 1U) << text;
    EXPECT_EQ(runSudokuVerb({"solve", "--rules", "anti-knight"}, text).err, "") << text;
  }
  EXPECT_EQ(runSudokuVerb({"solve"}, fpuzzlesWithFields(title + R"(, "antiknight": true)")).err, "");
}

TEST(SudokuReadBack, ALinkMayBeWrapped) {
  std::string link = runSudokuVerb({"convert", "examples/sudoku/small.txt", "--to", "sudokupad"}).out;
  link.pop_back();
  const std::string solved = runSudokuVerb({"solve", "examples/sudoku/small.txt"}).out;
  for (const std::string& text : {format("<{}>", link), format("[My puzzle]({})", link),
                                  format("[4 by 4](<{}>)", link), format("Try [this]({}) today", link)})
    EXPECT_EQ(runSudokuVerb({"solve"}, text).out, solved) << text;
}

TEST(SudokuReadBack, FPuzzlesIsConvertedInPlaceWhateverTheOrderOfItsFields) {
  const test::ScratchFolder folder;
  const auto convert = [&](const std::string& text, const char* to) {
    const std::string file = folder.file("f.json", text);
    const test::Finished run = runSudokuVerb({"convert", file, "--to", to, "-o", file});
    EXPECT_EQ(run.status == 0, test::readFile(file) != text) << run.err;
    return run.err;
  };
  const std::string json = fpuzzlesWithFields(
      R"("title": "Mine", "author": "Ann", "solution": [1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1])");
  for (const std::string& text : {json, json + '\n' + json, test::Json::parse(json).dump(2)})
    EXPECT_EQ(convert(text, "fpuzzles"), "") << text;
  EXPECT_THAT(convert(json, "line"), HasSubstr("its title"));
  EXPECT_THAT(convert(fpuzzlesWithFields(R"("highlightConflicts": true)"), "fpuzzles"),
              HasSubstr("'highlightConflicts'"));
}

}  // namespace
}  // namespace unriddle::sudoku
