#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "sudoku/people/puzzles.h"
#include "sudoku/setting/judge.h"
#include "unriddle/core/error.h"

namespace unriddle::sudoku::people {
namespace {

constexpr std::string_view kHeart =
    "........."
    ".xxx.xxx."
    "x...x...x"
    "x.......x"
    "x...x...x"
    ".x.....x."
    "..x...x.."
    "...x.x..."
    "....x....";

std::vector<Generated> searched(const GenerateOptions& options) {
  std::vector<Generated> puzzles = generate(options);
  EXPECT_EQ(puzzles.size(), options.number);
  for (const Generated& each : puzzles) {
    const Outcome outcome = solvePlainly({each.puzzle, each.rules});
    EXPECT_EQ(outcome.verdict, Verdict::Unique) << toLine(each.puzzle);
    EXPECT_EQ(outcome.solution, each.solution);
  }
  return puzzles;
}

std::vector<bool> cellsGivenIn(const Grid& puzzle) { return {puzzle.cells.begin(), puzzle.cells.end()}; }

TEST(Neighbours, MeetEveryNumberOfGivens) {
  for (const int number : {19, 21, 25, 40, 80})
    EXPECT_EQ(searched({.seed = 51, .givens = {{number, number}}}).at(0).puzzle.filledCount(), number);
  EXPECT_EQ(searched({.shape = {2, 3}, .givens = {{0, 8}}}).at(0).puzzle.filledCount(), 8);
  EXPECT_EQ(searched({.variants = {Variant::Diagonal}, .givens = {{16, 16}}}).at(0).puzzle.filledCount(), 16);
}

TEST(Neighbours, SpreadARangeOverARun) {
  std::vector<int> made(4);
  for (const Generated& each : searched({.number = 40, .givens = {{28, 31}}}))
    ++made.at(each.puzzle.filledCount() - 28);
  EXPECT_EQ(std::count(made.begin(), made.end(), 0), 0);
}

TEST(Neighbours, KeepTheSymmetry) {
  for (const auto& [symmetry, number] :
       {std::pair(Symmetry::Rotate180, 22), {Symmetry::Rotate180, 23}, {Symmetry::Rotate90, 24}}) {
    const Grid puzzle = searched({.symmetry = symmetry, .givens = {{number, number}}}).at(0).puzzle;
    EXPECT_EQ(puzzle.filledCount(), number);
    EXPECT_EQ(cellsGivenIn(turned(symmetry == Symmetry::Rotate90 ? puzzle : turned(puzzle))),
              cellsGivenIn(puzzle));
  }
}

TEST(Neighbours, FillAPattern) {
  for (const Generated& each : searched({.number = 2, .pattern = patternFrom(kHeart)}))
    EXPECT_EQ(cellsGivenIn(each.puzzle), patternFrom(kHeart));
  const Generated hard = searched({.band = Band::Hard, .pattern = patternFrom(kWingPuzzle)}).at(0);
  EXPECT_EQ(cellsGivenIn(hard.puzzle), cellsGivenIn(gridOf(kWingPuzzle)));
  EXPECT_EQ(grade(hard.puzzle).grade.value().band(), Band::Hard);
}

TEST(Neighbours, MeetARangeOfRatings) {
  for (const auto& [least, most] :
       {std::pair(10, 10), {12, 12}, {23, 23}, {32, 32}, {45, 50}, {71, 72}, {83, 86}}) {
    const Generated made = searched({.seed = 52, .minRating = least, .maxRating = most}).at(0);
    const Grade found = grade(made.puzzle).grade.value();
    EXPECT_EQ(made.grade, found);
    EXPECT_GE(found.rating, least);
    EXPECT_LE(found.rating, most);
  }
}

TEST(Neighbours, MeetSeveralDemandsAtOnce) {
  const Grid easy = searched({.band = Band::Easy, .givens = {{22, 22}}}).at(0).puzzle;
  EXPECT_EQ(easy.filledCount(), 22);
  EXPECT_EQ(grade(easy).grade.value().band(), Band::Easy);
  const Grid full = searched({.band = Band::Hard, .givens = {{55, 55}}}).at(0).puzzle;
  EXPECT_EQ(full.filledCount(), 55);
  EXPECT_EQ(grade(full).grade.value().band(), Band::Hard);
  const Grid minimal = searched({.minimal = true, .givens = {{29, 29}}}).at(0).puzzle;
  EXPECT_EQ(minimal.filledCount(), 29);
  EXPECT_TRUE(spareGivensOf({minimal}).empty());
}

TEST(Neighbours, DependOnTheSeedAlone) {
  const GenerateOptions options{.seed = 53, .number = 4, .givens = {{22, 22}}};
  EXPECT_EQ(generate(options).at(3).puzzle, generate(options, Context().withThreads(3)).at(3).puzzle);
}

TEST(Neighbours, StopInTime) {
  EXPECT_TRUE(generate({.minimal = true, .givens = {{40, 40}}}, Context().withTimeout(0.05)).empty());
}

TEST(Neighbours, RefuseWhatCannotBeMade) {
  const std::vector<std::pair<GenerateOptions, std::string>> cases{
      {{.givens = {{16, 16}}}, "fewer than 17 givens"},
      {{.shape = {2, 3}, .givens = {{0, 7}}}, "fewer than 8 givens"},
      {{.givens = {{81, 90}}}, "81 cells"},
      {{.givens = {{30, 25}}}, "smaller number first"},
      {{.symmetry = Symmetry::Rotate90, .givens = {{26, 27}}}, "nearest below has 25"},
      {{.band = Band::Hard, .givens = {{78, 78}}}, "always easy"},
      {{.minimal = true, .givens = {{41, 50}}}, "more than 40"},
      {{.pattern = patternFrom(std::string(18, '.') + std::string(63, 'x'))}, "rows 1 and 2"},
      {{.pattern = patternFrom("x.x.")}, "4 cells"},
      {{.symmetry = Symmetry::Flip, .pattern = patternFrom(kHeart)}, "lacks the symmetry"},
      {{.givens = {{30, 30}}, .pattern = patternFrom(kHeart)}, "21 givens"},
      {{.minRating = 50, .maxRating = 40}, "is above"},
      {{.minRating = 21, .maxRating = 22}, "is 2.3"},
      {{.minRating = 110}, "end at 9.5+"},
      {{.maxRating = 5}, "starts at 1.0"},
      {{.band = Band::Easy, .minRating = 30}, "no easy puzzle"},
      {{.technique = Technique::XyWing, .maxRating = 30}, "at least 4.2"},
      {{.shape = {2, 2}, .minRating = 20}, "every 4x4"},
  };
  for (const auto& [options, reason] : cases) {
    try {
      generate(options, Context().withTimeout(1));
      ADD_FAILURE() << "not refused: " << reason;
    } catch (const InputError& error) {
      EXPECT_NE(std::string(error.what()).find(reason), std::string::npos) << error.what();
    }
  }
}

TEST(Neighbours, ReadTheirOptionsAsPeopleWriteThem) {
  const std::vector<bool> corners = patternFrom("x..x........x..x");
  for (const std::string_view text :
       {"1001000000001001", "X - - X\r\n- - - -\r\n- - - -\r\nX - - X\r\n", "#__#/____/____/#__#",
        "1.|.4\n..|..\n--+--\n..|..\n3.|.2", "*.|.*\n..|..\n-----\n..|..\n*.|.*", "x--x\n----\n----\nx--x"})
    EXPECT_EQ(patternFrom(text), corners) << text;
  EXPECT_THROW(patternFrom("x..?"), InputError);
  EXPECT_EQ(givensNamed("22..26").most, 26);
  for (const std::string_view text : {"", "many", "22..", "-3", "22...26"})
    EXPECT_THROW(givensNamed(text), InputError);
}

}  // namespace
}  // namespace unriddle::sudoku::people
