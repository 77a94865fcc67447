#include "unriddle/sudoku/grade.h"

#include <gtest/gtest.h>

#include <cmath>

#include "sudoku/people/puzzles.h"
#include "sudoku/techniques/trail.h"
#include "support/files.h"
#include "unriddle/sudoku/explain.h"

namespace unriddle::sudoku::people {
namespace {

Rating ratingIn(const test::Row& row, const std::string& column) {
  return static_cast<Rating>(std::lround(10 * std::stod(row.at(column))));
}

Grade gradeOf(const Grid& puzzle) { return grade(puzzle).grade.value(); }

/// The share of every `stride`th puzzle of the bank, up to a rating, that gets the bank's rating.
double agreementWithBank(std::size_t stride, Rating highest, Random* disguise) {
  const std::vector<test::Row> bank = test::readTable(test::dataPath("sudoku/rated/bank.tsv"));
  int tried = 0;
  int agreed = 0;
  for (std::size_t index = 0; index < bank.size() && ratingIn(bank[index], "rating") <= highest;
       index += stride) {
    const Grid puzzle = gridOf(bank[index].at("puzzle"));
    ++tried;
    agreed += gradeOf(disguise != nullptr ? shuffled(puzzle, *disguise) : puzzle).rating ==
                      ratingIn(bank[index], "rating")
                  ? 1
                  : 0;
  }
  return static_cast<double>(agreed) / tried;
}

TEST(Grade, AgreesWithTheBank) {
  SKIP_WITHOUT_DATA();
  EXPECT_GE(agreementWithBank(17, 93, nullptr), 0.99);
}

TEST(Grade, AgreesWithTheShuffledBankBelowForcingChains) {
  SKIP_WITHOUT_DATA();
  Random random(21);
  EXPECT_GE(agreementWithBank(7, 75, &random), 0.99);
}

TEST(Grade, RatesTheOpeningAsPublished) {
  SKIP_WITHOUT_DATA();
  for (const test::Row& row : test::readTable(test::dataPath("sudoku/rated/detail.tsv"))) {
    const Grade found = gradeOf(gridOf(row.at("puzzle")));
    EXPECT_EQ(std::tuple(found.rating, found.firstPlacement, found.firstStep),
              std::tuple(ratingIn(row, "er"), ratingIn(row, "ep"), ratingIn(row, "ed")))
        << row.at("puzzle");
  }
}

TEST(Grade, BoundsTheHardestFromBelow) {
  SKIP_WITHOUT_DATA();
  const std::vector<test::Row> hardest = test::readTable(test::dataPath("sudoku/rated/hardest.tsv"));
  for (std::size_t index = 0; index < hardest.size(); index += 20) {
    const Grade found = gradeOf(gridOf(hardest[index].at("puzzle")));
    EXPECT_GE(found.rating, 95);
    EXPECT_LE(found.rating, ratingIn(hardest[index], "er"));
    EXPECT_EQ(found.band(), Band::Extreme);
  }
}

TEST(Grade, AddsForLengthAsTheScaleDoes) {
  for (Rating added = 0; const int most : {6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258}) {
    EXPECT_EQ(techniques::lengthRating(most), added);
    EXPECT_EQ(techniques::lengthRating(most + 1), ++added);
  }
}

TEST(Grade, IsThatOfTheHardestStepExplained) {
  for (const Generated& each : generate({.seed = 22, .number = 100})) {
    const Explanation explanation = explain(each.puzzle);
    Rating hardest = 0;
    for (const Step& step : explanation.steps) hardest = std::max(hardest, step.rating);
    EXPECT_EQ(gradeOf(each.puzzle).rating, hardest);
    EXPECT_EQ(gradeOf(each.puzzle), explanation.grade);
  }
}

TEST(Grade, NeedsExactlyOneSolution) {
  Grid puzzle;
  EXPECT_EQ(grade(puzzle).outcome.verdict, Verdict::Multiple);
  EXPECT_FALSE(grade(puzzle).grade);
  puzzle.cells[0] = puzzle.cells[1] = 1;
  EXPECT_EQ(grade(puzzle).outcome.verdict, Verdict::None);
  EXPECT_FALSE(grade(puzzle).grade);
  EXPECT_TRUE(explain(puzzle).steps.empty());
}

TEST(Grade, OfAFullGridIsZero) {
  const Grade found = gradeOf(generate({.seed = 23}).front().solution);
  EXPECT_EQ(found, Grade{});
  EXPECT_EQ(found.band(), Band::Easy);
}

TEST(Grade, SaysAtLeastWhereTheTechniquesEnd) {
  const Grade found = gradeOf(generate({.shape = {3, 4}, .band = Band::Extreme}).at(0).puzzle);
  EXPECT_TRUE(found.atLeast);
  EXPECT_GE(found.rating, 75);
  EXPECT_EQ(found.band(), Band::Extreme);
}

TEST(Grade, ClaimsNoRatingOnceTheTimeIsUp) {
  const Graded grading = grade(generate({.band = Band::Extreme}).at(0).puzzle, Context().withDeadline(0));
  EXPECT_EQ(grading.outcome.verdict, Verdict::Timeout);
  EXPECT_TRUE(!grading.grade || (grading.grade->atLeast && !grading.grade->band()));
}

TEST(Technique, IsKnownHoweverItIsSpelt) {
  for (const Technique technique : allTechniques()) {
    EXPECT_EQ(techniqueNamed(nameOf(technique)), technique);
    EXPECT_EQ(techniqueNamed(titleOf(technique)), technique);
  }
  EXPECT_EQ(techniqueNamed("XWing"), Technique::XWing);
  EXPECT_FALSE(techniqueNamed("wing"));
}

}  // namespace
}  // namespace unriddle::sudoku::people
