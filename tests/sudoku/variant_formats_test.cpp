// The formats of variants: what is read, what is written, and that no rule is dropped in silence.

#include <gmock/gmock.h>

#include <set>

#include "core/format.h"
#include "reading.h"
#include "sudoku/formats/variants/lz_string.h"
#include "support/files.h"
#include "support/json.h"
#include "unriddle/core/error.h"
#include "unriddle/sudoku/solve.h"

namespace unriddle::sudoku {
namespace {

using namespace reading;
using test::Finished;
using test::Json;
using test::runJson;
using test::runUnriddle;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const ReadOptions kWithRules{.takesRules = true};
const std::string kLayout =
    "111111223111452233444452236477552236477852336478855336478856666778856999788999999";

std::string sampleOf(std::string_view name) {
  return std::string(trim(test::readFile(test::projectPath(format("fuzz/samples/{}", name)))));
}
std::uint64_t solutionsOf(const Puzzle& puzzle) { return count(puzzle, 0, {}).solutions; }

/// A 4x4 of f-puzzles with these further keys, and these fields in its first cell.
std::string fPuzzleWith(std::string_view keys, std::string_view fields = "") {
  return format(R"({{"size":4,"grid":[[{{{}}},{{}},{{}},{{}}]{}]{}{}}})", fields,
                repeated(",[{},{},{},{}]", 3), keys.empty() ? "" : ",", keys);
}

TEST(SudokuLzString, PacksAsPublishedAndUnpacksAnyText) {
  EXPECT_EQ(formats::packLzString(R"({"x":3})"), "N4IgHiBcDMC+Q===");
  Random random(3);
  for (int trial = 0; trial < 50; ++trial) {
    std::string text;
    for (int length = random.between(0, 300); length > 0; --length)
      text += random.pick(std::array{"a", "a", "b", "é", "→", "😀"});
    EXPECT_EQ(formats::unpackLzString(formats::packLzString(text), 1000), text);
  }
}

TEST(SudokuLzString, ALinkHasALimitAndDamageIsTold) {
  const std::string link = "https://f-puzzles.com/?load=";
  EXPECT_THAT(readBack(link + formats::packLzString("{\"size\"" + std::string(2'000'000, ' '))),
              ElementsAre(HasSubstr("the limit of")));
  EXPECT_THAT(readBack(link + formats::packLzString(fPuzzleWith("")).substr(0, 30)),
              ElementsAre(HasSubstr("damaged")));
}

/// Each item of the word, and whether f-puzzles can hold it.
const std::vector<std::pair<std::string, bool>> kEveryItem{
    {".Diagonal~1", true},
    {".Diagonal~-1", true},
    {".DisjointSets", true},
    {".AntiKnight", true},
    {".AntiKing", true},
    {".AntiConsecutive", true},
    {".StrictXV.V~R1C1~R1C2", true},
    {".StrictKropki.WhiteDot~R1C1~R1C2", true},
    {".StrictWhiteDots.BlackDot~R1C1~R1C2", true},
    {".StrictBlackDots.Ratio~R1C1~R1C2~3", true},
    {".AntiConsecutive.BlackDot~R1C1~R1C2", false},
    {".~R1C1_1_3~R1C2_2_4~R2C2_1_2", true},
    {".Indexing~R~R1C1~R2C3", true},
    {".Indexing~C~R1C1", true},
    {".Indexing~B~R1C2", true},
    {".Minimum~R1C1~R1C2", true},
    {".Maximum~R2C2", true},
    {".GreaterThan~R1C2~R1C1", true},
    {".Difference~R1C1~R1C2~2", true},
    {".PairSum~R1C1~R1C2~6", false},
    {".Quad~R2C2~1~1", true},
    {".Cage~7~R1C1~R2C3", true},
    {".Cage~0~R1C1~R2C3", true},
    {".Sum~6~R1C1~R2C3", false},
    {".Sum~6~R1C1~R1C3", true},
    {".AllDifferent~R1C1~R2C3~R3C4", true},
    {".SameValues~3~R1C1~R2C3~R3C4", true},
    {".SameValues~2~R1C1~R1C2~R3C3~R3C4", false},
    {".Thermo~R1C1~R2C2~R3C3", true},
    {".SlowThermo~R1C1~R2C2~R3C3", true},
    {".Palindrome~R1C2~R2C2~R2C3", true},
    {".Between~R1C1~R2C2~R3C3", true},
    {".Lockout~2~R1C1~R2C2~R3C3", true},
    {".Lockout~1~R1C1~R2C2~R3C3", false},
    {".Renban~R1C1~R2C2~R3C3", true},
    {".Nabner~R1C1~R2C2", true},
    {".Whisper~3~R1C1~R2C2", true},
    {".Entropic~R1C1~R2C2~R3C3", true},
    {".Modular~3~R1C1~R2C2~R3C3", true},
    {".Modular~2~R1C1~R2C2~R3C3", false},
    {".RegionSumLine~R1C1~R2C2~R3C3", true},
    {".Zipper~R1C1~R2C2~R3C3", true},
    {".DoubleArrow~R1C1~R2C2~R3C3", true},
    {".Arrow~R1C1~R2C2~R3C3", true},
    {".PillArrow~2~R1C1~R1C2~R2C3~R3C3~R4C3~R4C4", true},
    {".LittleKiller~7~R2C1", true},
    {".LittleKiller~7~R1C3", true},
    {".LittleKiller~7~R3C4", true},
    {".LittleKiller~7~R4C2", true},
    {".Sandwich~0~R2", true},
    {".XSum~C1~~6", true},
    {".Skyscraper~R4~2~", true},
    {".NoBoxes", true},
    {".NoBoxes.Jigsaw~0001011123332223", true},
    {".NoBoxes.Jigsaw~000_0___________", true},
};

TEST(SudokuVariantFormats, EveryRuleIsWrittenAndReadBackOrRefused) {
  for (const auto& [items, fits] : kEveryItem) {
    const std::string word = ".Shape~4x4" + items;
    const Puzzle puzzle = readPuzzle(word);
    EXPECT_EQ(toWord(puzzle), word);
    const std::uint64_t solutions = solutionsOf(puzzle);
    EXPECT_NE(solutions, 288U) << word << " adds nothing to the empty grid";
    EXPECT_THROW(writePuzzle(puzzle, Format::Sdk), InputError) << word;
    for (const Format kind : {Format::FPuzzles, Format::SudokuPad}) {
      if (!fits) {
        EXPECT_THROW(writePuzzle(puzzle, kind), InputError) << word;
        continue;
      }
      const Entry entry = readEntry(writePuzzle(puzzle, kind));
      EXPECT_EQ(solutionsOf(entry.puzzle()), solutions) << word;
      EXPECT_THAT(entry.remarks, IsEmpty()) << word;
    }
  }
}

TEST(SudokuVariantFormats, ALittleKillerKeepsItsDiagonalFromEitherEnd) {
  for (int cell = 0; cell < 16; ++cell) {
    for (const auto& [down, across] : {std::pair(1, 1), {1, -1}, {-1, 1}, {-1, -1}}) {
      if (cell / 4 != (down > 0 ? 0 : 3) && cell % 4 != (across > 0 ? 0 : 3)) continue;
      const Puzzle puzzle{Grid(Shape{2, 2}), {.constraints = {LittleKiller{cell, down, across, 4}}}};
      const Puzzle read = readPuzzle(toWord(puzzle));
      EXPECT_THAT(cellsOf(read.rules.constraints.at(0), read),
                  testing::UnorderedElementsAreArray(cellsOf(puzzle.rules.constraints[0], puzzle)));
      EXPECT_EQ(readPuzzle(writePuzzle(puzzle, Format::FPuzzles)), puzzle);
      const Puzzle impossible{puzzle.givens, {.constraints = {LittleKiller{cell, down, across, 0}}}};
      EXPECT_EQ(solutionsOf(readPuzzle(toWord(impossible))), 0U) << toWord(impossible);
    }
  }
}

TEST(SudokuVariantFormats, WordsAreFoundInListsTablesAndJson) {
  std::vector<std::string> words;
  std::vector<std::string> wanted;
  for (const char* name :
       {"solo.killer", "killer.perfect", "killer.sumocue", "killer.arrows", "killer.sudokuwiki",
        "canvas.jigsaw", "canvas.samurai", "link.fpuzzles", "iss.word"}) {
    words.push_back(sampleOf(name));
    wanted.push_back(toWord(readPuzzle(words.back())));
    EXPECT_TRUE(looksLikePuzzle(words.back())) << name;
    EXPECT_THAT(readBack(words.back()), ElementsAre(HasSubstr("only a classic Sudoku"))) << name;
  }
  // The four killer strings are of one puzzle.
  EXPECT_EQ(std::ranges::count(wanted, wanted[1]), 4);
  words.push_back(kLine);
  wanted.push_back(kLine);
  for (const std::string& text : {join(words, "\n"), "7\t" + join(words, "\tunique\n8\t"),
                                  "id;puzzle\n1;" + join(words, "\n2;"), Json(words).dump(1)}) {
    EXPECT_EQ(readBack(text, kWithRules), wanted) << text;
  }
}

TEST(SudokuVariantFormats, AWordMayBeBrokenOverLines) {
  for (const auto& [name, width] : {std::pair("killer.perfect", 60),
                                    {"killer.sumocue", 70},
                                    {"killer.arrows", 9},
                                    {"canvas.jigsaw", 81},
                                    {"canvas.jigsaw", 9},
                                    {"canvas.samurai", 21}}) {
    const std::string word = toWord(readPuzzle(sampleOf(name)));
    const std::string lines = std::string(trim(rowsOf(sampleOf(name), "", width))) + '\n';
    EXPECT_THAT(readBack(repeated(lines, 3) + kLine, kWithRules), ElementsAre(word, word, word, kLine))
        << lines;
  }
  const std::string word = ".Shape~4x4.AntiKing.Thermo~R1C1~R1C2.~R4C4_1";
  for (const char* text : {".Shape~4x4\n# a comment\n.AntiKing\n\n.Thermo~R1C1\n  ~R1C2\n.~R4C4_1",
                           ".AntiKing.Thermo~R1C1~R1C2.~R4C4_1\n.Shape~4x4"}) {
    EXPECT_THAT(readBack(text, kWithRules), ElementsAre(word));
  }
  EXPECT_THAT(readBack(".Shape~4x4.AntiKing\n.Thermo~R1C1~R1C2.~R4C4_1",
                       {.layout = Layout::Items, .takesRules = true}),
              ElementsAre(word));
  EXPECT_THAT(readBack(word + '\n' + word, kWithRules), ElementsAre(word, word));
}

TEST(SudokuVariantFormats, ASolutionIsNeverALayoutAndFiveGridsMayBeASamurai) {
  const std::string solution = toLine(*solve(samples::gridOf(kLine), {}, {}).solution);
  EXPECT_THAT(readBack(kLine + ' ' + solution + '\n' + solution, kWithRules), ElementsAre(kLine, solution));
  EXPECT_THAT(readBack(repeated(kLine + ' ' + kLayout + '\n', 4), kWithRules),
              testing::Each(HasSubstr(".Jigsaw~")));

  const Puzzle samurai = readPuzzle(sampleOf("canvas.samurai"));
  std::string five;
  for (const int corner : {0, 12, 6 * 21 + 6, 12 * 21, 12 * 21 + 12}) {
    for (int place = 0; place < 81; ++place)
      five += symbolOf(samurai.givens.cells[corner + place / 9 * 21 + place % 9]);
    five += '\n';
  }
  EXPECT_EQ(readPuzzle(five, {.layout = Layout::Samurai}), samurai);
  EXPECT_THROW(readPuzzle(five.substr(82), {.layout = Layout::Samurai}), InputError);
}

TEST(SudokuVariantFormats, WhatIsNotUnderstoodIsRefusedByName) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {fPuzzleWith(R"("chess":[{"cells":["R1C1"]}])"), "'chess'"},
           {fPuzzleWith(R"("antiqueen":true)"), "'antiqueen'"},
           {fPuzzleWith(R"("negative":["difference"])"), "'difference'"},
           {fPuzzleWith("", R"("prime":true)"), "'prime'"},
           {fPuzzleWith("", R"("region":1)"), "region"},
           {fPuzzleWith(R"("killercage":[{"cells":["R1C1"],"value":"<10"}])"), "'<10'"},
           {fPuzzleWith(R"("odd":[{"cell":"R5C1"}])"), "'R5C1'"},
           {fPuzzleWith(R"("arrow":[{"cells":["R1C2","R1C1"],"lines":[["R1C2","R2C2"]]}])"), "bulb"},
           {fPuzzleWith(R"("quadruple":[{"cells":["R1C1","R1C2","R2C2","R2C3"],"values":[1]}])"),
            "one corner"},
           {fPuzzleWith(R"("quadruple":[{"cells":["R1C4","R2C1","R2C4","R3C1"],"values":[1]}])"),
            "one corner"},
           {".Thermo~R1C1~R1C2.Regex~abc~R1C1", "'Regex'"},
           {".Pair~93-fvv_f___-_H~_~R1C1~R1C2", "'Pair'"},
           {".Shape~6x9", "not square"},
           {".Shape~6x6~9", "changes the digits"},
           {"3x3k#12345", "random seed"},
           {"3x3:a1b", "fewer cells"},
           {sampleOf("killer.perfect").substr(0, 100), "needs 81"},
           {"9" + std::string(80, '<'), "off the grid"},
           {"https://f-puzzles.com/?id=abc", "on a server"},
           {"https://sudokupad.app/abcdef", "on a server"},
           {"https://tinyurl.com/abcdef", "on a server"},
           {"https://sudokupad.app/sclN4IgzglgXgpiBcBOANCA5gJwgEwQbT", "own format scl"},
           {"https://sudokumaker.app/"
            "?puzzle=N4IgZg9gTgtghgFwGoFMoGcCWEB2IBcIAjAHQCsJADCADQgAOArgF7MA2KBoOcMnhAZUYATCAGtGt",
            "Sudoku Maker"},
           {"https://swaroopg92.github.io/penpa-edit/#m=solve&p=abc", "Penpa"},
           {"https://www.sudokuwiki.org/jigsaw.aspx?shape=1&bd=" + kLine, "jigmap"},
           {format(R"({{"puzzle":"{}","cages":[[0,1]]}})", kLine), "'cages'"},
       }) {
    EXPECT_THAT(readBack(text, kWithRules), ElementsAre(HasSubstr(cause))) << text;
  }
  EXPECT_THAT(
      readEntry(
          fPuzzleWith(R"("chess":[],"antiqueen":false,"fogofwar":["R1C1"],"cage":[{"value":"title: A"}])"))
          .remarks,
      IsEmpty());
}

TEST(SudokuVariantFormats, ProseAndDrawingsAreRemarkedOnAndKept) {
  const std::string text = fPuzzleWith(
      R"("title":"Tiny","ruleset":"Primes are shy.","circle":[{"cells":["R1C1"]}],"solution":"1111111111111111")",
      R"("c":"#A8A8A8")");
  const auto remarks =
      ElementsAre(HasSubstr("Primes are shy"), testing::AllOf(HasSubstr("'circle'"), HasSubstr("shading")),
                  HasSubstr("stored solution"));
  EXPECT_THAT(readEntry(text).remarks, remarks);
  EXPECT_EQ(
      Json::parse(writeEntry(readEntry(writeEntry(readEntry(text), Format::SudokuPad)), Format::FPuzzles)),
      Json::parse(text));
  for (const char* verb : {"solve", "count", "list", "candidates", "convert", "trace", "compare"}) {
    EXPECT_THAT(runJson({"sudoku", verb, text}).at(0).at("remarks").get<std::vector<std::string>>(), remarks)
        << verb;
    EXPECT_THAT(runUnriddle({"sudoku", verb, text}).err, HasSubstr("Primes are shy")) << verb;
  }
}

TEST(SudokuVariantFormats, UnusualBoxesAreKeptOrRefused) {
  const Puzzle tall = readPuzzle("3x2:1zi");
  ASSERT_TRUE(isClassic(tall));
  for (const Format format : {Format::Line, Format::Boxed, Format::FPuzzles})
    EXPECT_EQ(readPuzzle(writePuzzle(tall, format)).givens, tall.givens) << nameOf(format);
  EXPECT_THROW(writePuzzle(tall, Format::Sdk), InputError);
  EXPECT_EQ(readBoard("3x2:1zi").givens.shape, (Shape{3, 2}));
  EXPECT_EQ(toWord(readPuzzle("2x3:1zi")), "1" + repeated(".", 35));
}

TEST(SudokuVariantFormats, ALineThatNamesAVariantIsRemarkedOn) {
  const std::string several = repeated(kLine + '\n', 4);
  for (const std::string& text :
       {"rules: diagonal\n" + rowsOf(kLine), "# Sudoku X\n" + kLine,
        rowsOf(kLine) + "Anti-knight rules apply", several + kLine + " windoku", "Variant: chaos\n" + several,
        "puzzle,kind\n" + repeated(kLine + ",killer\n", 4), "puzzle,Variant\n" + kLine + ",X\n",
        "puzzle;rules\n" + kLine + ";chaos\n", "Asterisk Sudoku\n" + kLine,
        format(R"({{"variant":"diagonal","all":["{}"]}})", kLine)}) {
    EXPECT_THAT(readAll(text).back().remarks, ElementsAre(HasSubstr("not applied"))) << text;
  }
  EXPECT_THAT(readEntry("puzzle,variant\n" + kLine + ",classic\n").remarks, IsEmpty());
  for (const char* title : {"Rules: classic", "# diagonal symmetry", "Yarrow Times"})
    EXPECT_THAT(readEntry(title + ('\n' + kLine)).remarks, IsEmpty()) << title;
  EXPECT_THAT(
      runUnriddle({"sudoku", "solve", "--rules", "diagonal", "--json"}, "rules: diagonal\n" + kLine).err,
      IsEmpty());

  test::Process solver(test::unriddleCommand({"sudoku", "solve"}));
  solver.type(kLine + '\n');
  solver.readUntil("\n");
  solver.type("rules: diagonal\n");
  EXPECT_THAT(solver.finish().err, HasSubstr("not applied"));
}

TEST(SudokuVariantCommand, RulesAreAddedByName) {
  const std::string empty(16, '.');
  // Of the 288 grids, 48 have both diagonals, 168 disjoint groups and 24 no knight's move between equal
  // digits.
  EXPECT_EQ(runUnriddle({"sudoku", "count", empty, "--rules", "diagonal"}).out, "48\tcomplete\n");
  EXPECT_EQ(runUnriddle({"sudoku", "count", empty, "--rules", "disjoint-groups"}).out, "168\tcomplete\n");
  EXPECT_EQ(runUnriddle({"sudoku", "count", empty, "--rules", "anti-knight"}).out, "24\tcomplete\n");
  EXPECT_THAT(runUnriddle({"sudoku", "count", empty, "--rules", "antiknight"}).err,
              HasSubstr("did you mean anti-knight?"));
  EXPECT_THAT(
      splitLines(
          runUnriddle({"sudoku", "convert", "--rules", "windoku,anti-king"}, repeated(kLine + '\n', 5)).out),
      testing::AllOf(testing::SizeIs(5), testing::Each(HasSubstr(".Windoku.AntiKing."))));
  const Finished lossy = runUnriddle({"sudoku", "convert", kLine, "--rules", "diagonal", "--to", "sdk"});
  EXPECT_EQ(lossy.status, 2);
  EXPECT_THAT(lossy.err, HasSubstr("would lose the rules of this puzzle: diagonal"));
}

TEST(SudokuVariantCommand, CandidatesAreTheDigitsOfTheListedSolutions) {
  for (const std::string& puzzle :
       {std::string(samples::kTwoSolutions), std::string(".Shape~4x4.Thermo~R1C1~R2C2~R3C3.~R4C4_1")}) {
    const Json listed = runJson({"sudoku", "list", puzzle}).at(0);
    const std::vector<std::string> solutions = listed["solutions"];
    ASSERT_GT(solutions.size(), 1U);
    std::vector<std::set<int>> digits(solutions[0].size());
    for (const std::string& solution : solutions) {
      for (std::size_t cell = 0; cell < solution.size(); ++cell) digits[cell].insert(solution[cell] - '0');
    }
    EXPECT_EQ(runJson({"sudoku", "candidates", puzzle}).at(0)["candidates"], Json(digits));
    EXPECT_EQ(runUnriddle({"sudoku", "list", puzzle}).out, join(solutions, "\n") + '\n');
    for (const std::size_t limit : {solutions.size(), solutions.size() - 1}) {
      const Json some = runJson({"sudoku", "list", puzzle, "--limit", std::to_string(limit)}).at(0);
      EXPECT_EQ(some["solutions"].size(), limit);
      EXPECT_EQ(some["complete"], limit == solutions.size());
    }
  }
  for (const char* verb : {"list", "candidates"}) {
    const Finished none = runUnriddle({"sudoku", verb, "11" + std::string(79, '.')});
    EXPECT_EQ(none.out, "-\tnone\n");
    EXPECT_EQ(none.status, 1);
  }
}

}  // namespace
}  // namespace unriddle::sudoku
