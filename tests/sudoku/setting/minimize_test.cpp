#include "unriddle/sudoku/minimize.h"

#include <gtest/gtest.h>

#include "sudoku/people/puzzles.h"
#include "sudoku/setting/judge.h"

namespace unriddle::sudoku::people {
namespace {

TEST(Minimize, FindsEverySpareGivenAndLeavesNone) {
  using enum Variant;
  for (GenerateOptions options :
       std::vector<GenerateOptions>{{.number = 3},
                                    {.shape = {2, 3}, .number = 10},
                                    {.shape = {2, 3}, .number = 3, .variants = {Jigsaw}},
                                    {.shape = {2, 3}, .number = 3, .variants = {Thermometer}},
                                    {.shape = {2, 3}, .variants = {Diagonal, EvenOdd}}}) {
    options.band = Band::Easy;
    for (const Generated& each : generate(options)) {
      const Puzzle puzzle{each.puzzle, each.rules};
      const Minimized result = minimize(puzzle);
      EXPECT_EQ(result.redundant, spareGivensOf(puzzle));
      const Puzzle minimal{result.givens.value(), each.rules};
      EXPECT_EQ(solvePlainly(minimal).verdict, Verdict::Unique);
      EXPECT_TRUE(spareGivensOf(minimal).empty());
      for (std::size_t cell = 0; cell < each.puzzle.cells.size(); ++cell)
        EXPECT_TRUE(minimal.givens.cells[cell] == 0 || minimal.givens.cells[cell] == each.puzzle.cells[cell]);
    }
  }
}

TEST(Minimize, GivesOnlyAVerdictUnlessThePuzzleIsUnique) {
  EXPECT_EQ(minimize({Grid()}).outcome.verdict, Verdict::Multiple);
  const Minimized clash = minimize({gridOf("1..1............", {2, 2})});
  EXPECT_EQ(clash.outcome.verdict, Verdict::None);
  EXPECT_FALSE(clash.givens);
}

TEST(Minimize, StopsInTime) {
  const Grid full = generate({.shape = {5, 5}, .band = Band::Easy}).at(0).solution;
  const Minimized result = minimize({full}, Context().withTimeout(0.05));
  EXPECT_EQ(result.outcome.verdict, Verdict::Timeout);
  EXPECT_FALSE(result.givens);
}

}  // namespace
}  // namespace unriddle::sudoku::people
