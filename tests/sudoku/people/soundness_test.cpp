// No step may remove a true digit or place a false one. The techniques never see the solution, so it is
// an independent witness.

#include <gtest/gtest.h>

#include <set>

#include "sudoku/people/puzzles.h"
#include "sudoku/techniques/engine.h"
#include "sudoku/techniques/families.h"
#include "support/files.h"
#include "unriddle/sudoku/explain.h"

namespace unriddle::sudoku::people {
namespace {

/// Replays the steps, and adds the techniques met to `seen`.
void expectSoundExplanation(const Grid& puzzle, const Grid& solution, std::set<Technique>& seen) {
  const Explanation explanation = explain(puzzle);
  Grid filled = puzzle;
  for (const Step& step : explanation.steps) {
    seen.insert(step.technique);
    bool sound = !step.cells.empty() && (!step.place.empty() || !step.eliminate.empty());
    for (const auto& [cell, digit] : step.eliminate) sound = sound && solution.cells[cell] != digit;
    for (const auto& [cell, digit] : step.place)
      sound = sound && std::exchange(filled.cells[cell], digit) == 0;
    ASSERT_TRUE(sound) << toLine(puzzle) << ": " << step.text;
  }
  ASSERT_EQ(toLine(filled), toLine(solution)) << toLine(puzzle);
}

TEST(Soundness, HoldsOnThousandsOfMinimalPuzzles) {
  std::set<Technique> seen;
  for (const Generated& each : generate({.minimal = true, .seed = 11, .number = 3000})) {
    ASSERT_NO_FATAL_FAILURE(expectSoundExplanation(each.puzzle, each.solution, seen));
  }
  EXPECT_GE(seen.size(), 35);
}

TEST(Soundness, HoldsOnOtherShapes) {
  std::set<Technique> seen;
  for (const auto& [shape, number] :
       {std::pair{Shape{2, 2}, 50}, {{2, 3}, 200}, {{3, 2}, 100}, {{2, 4}, 100}, {{2, 5}, 20}, {{3, 4}, 3}}) {
    for (const Generated& each :
         generate({.shape = shape, .minimal = true, .seed = 12, .number = std::uint64_t(number)})) {
      ASSERT_NO_FATAL_FAILURE(expectSoundExplanation(each.puzzle, each.solution, seen));
    }
  }
  EXPECT_GE(seen.size(), 20);
}

TEST(Soundness, HoldsBeyondTheTechniques) {
  SKIP_WITHOUT_DATA();
  const Grid puzzle =
      gridOf(test::readTable(test::dataPath("sudoku/rated/hardest.tsv")).front().at("puzzle"));
  std::set<Technique> seen;
  expectSoundExplanation(puzzle, solve(puzzle, {}, {}).solution.value(), seen);
  EXPECT_TRUE(seen.contains(Technique::Trial));
}

void findEveryPattern(techniques::Search& search) {
  for (const int size : {2, 3, 4}) {
    findNakedSet(search, size);
    findHiddenSet(search, size);
    findFish(search, size);
    findFinnedFish(search, size);
    findSashimiFish(search, size);
  }
  for (const int size : {2, 3}) {
    findDirectHiddenSet(search, size);
    findStrongLinks(search, size);
    findWing(search, size);
    findBigWing(search, size + 2);
  }
  findEmptyRectangle(search);
  findWWing(search);
  findSimpleColouring(search);
  findUniqueLoop(search);
  findBivalueGrave(search);
  findAlignedPair(search);
  findAlignedTriple(search);
  findChain(search);
}

/// A solve shows only the first find of the first technique. This looks at every find of them all, on
/// boards from which a player has struck some false candidates.
TEST(Soundness, HoldsForEveryFindOfEveryPattern) {
  const Context context;
  Random random(13);
  std::set<Technique> seen;
  for (const Shape shape : {Shape{3, 3}, Shape{2, 4}}) {
    const techniques::Layout layout(shape);
    for (const Generated& each : generate({.shape = shape, .seed = 14, .number = 400})) {
      const auto isTrue = [&](int option) {
        return each.solution.cells[layout.cellOf(option)] == layout.digitOf(option);
      };
      techniques::Position start(layout, each.puzzle.cells);
      for (int strikes = 0; strikes < 20; ++strikes) {
        if (const int option = random.below(shape.cellCount() * shape.size()); !isTrue(option))
          start.strike(option);
      }
      techniques::Engine engine(start, techniques::Keep::BestMove, context);
      if (engine.finish({.technique = Technique::NakedSingle})) continue;
      techniques::Search search(engine.position(), techniques::Keep::EveryMove, context);
      findEveryPattern(search);
      for (const auto& [move, reason] : search.all()) {
        seen.insert(move.technique);
        ASSERT_TRUE(std::none_of(move.removals.begin(), move.removals.end(), isTrue) &&
                    (!move.placement || isTrue(*move.placement)))
            << nameOf(move.technique) << " in " << toLine(each.puzzle);
      }
    }
  }
  EXPECT_GE(seen.size(), 36);
}

}  // namespace
}  // namespace unriddle::sudoku::people
