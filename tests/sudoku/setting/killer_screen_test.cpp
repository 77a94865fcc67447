// The screen reads the solution, so a fault in it would make it finish what no player can. That would only
// slow the generator down, which no other test sees.

#include "sudoku/generator/variants/killer_screen.h"

#include <gtest/gtest.h>

#include <map>

#include "sudoku/generator/fill.h"
#include "unriddle/sudoku/grade.h"

namespace unriddle::sudoku::people {
namespace {

TEST(KillerScreen, ForecastsTheEnginesBand) {
  Random random(81);
  const Houses houses(Shape{});
  const std::vector<int> regions = regionsOf(Puzzle{});
  const std::vector<CellMap> motions = cellMapsOf({}, Symmetry::None);
  std::map<Band, int> finished;
  std::map<Band, int> agreed;
  for (int index = 0; index < 1500; ++index) {
    const Grid solution = randomSolution(houses, random);
    const CageStock stock{solution, regions, motions, random, kBands[index % 4]};
    const CageLayout cages(stock);
    const Forecast forecast = KillerScreen(stock).forecast(cages, Band::Hard);
    if (!forecast.open.empty()) continue;
    const Graded graded = grade(Puzzle{Grid(), {.constraints = cages.constraints()}});
    ASSERT_EQ(graded.outcome.verdict, Verdict::Unique);
    EXPECT_LE(graded.grade.value().band(), forecast.band);
    ++finished[forecast.band];
    agreed[forecast.band] += graded.grade.value().band() == forecast.band ? 1 : 0;
  }
  for (const Band band : {Band::Easy, Band::Medium, Band::Hard})
    EXPECT_GT(2 * agreed[band], finished[band]) << nameOf(band);
}

}  // namespace
}  // namespace unriddle::sudoku::people
