// A step's pattern, areas and links justify it by themselves, and its words say what they show.

#include <gmock/gmock.h>

#include "core/text.h"
#include "sudoku/people/puzzles.h"
#include "sudoku/people/replay.h"
#include "unriddle/sudoku/hint.h"

namespace unriddle::sudoku::people {
namespace {

using ::testing::HasSubstr;

/// The first step of the technique, and the board before it.
std::pair<Step, Board> stepOf(Technique technique, const Puzzle& puzzle) {
  Board board = markedUp(puzzle, boardOf(puzzle.givens));
  for (const Step& step : explain(puzzle).steps) {
    if (step.technique == technique) return {step, board};
    carryOut(step, board);
  }
  ADD_FAILURE() << "no " << nameOf(technique);
  return {Step{}, board};
}

/// Rated 9.8: it needs patterns within dynamic chains.
Puzzle veryHardPuzzle() {
  using enum GridRule::Kind;
  return {gridOf(".9.2....7....5.......7......8.....659.......1....6.2..3.9..75.......21.4...6....."),
          {.constraints = {GridRule{RisingDiagonal}, GridRule{FallingDiagonal}}}};
}

TEST(Evidence, JustifiesEveryStepInBothStyles) {
  TechniqueCounts met;
  const std::vector<Generated> made = generate({.minimal = true, .seed = 31, .number = 1000});
  for (std::size_t index = 0; index < made.size(); ++index) {
    const Puzzle puzzle{made[index].puzzle};
    const HintStyle style = index % 2 == 0 ? HintStyle::Explainer : HintStyle::Popular;
    ASSERT_NO_FATAL_FAILURE(expectSoundSteps(puzzle, explain(puzzle, {}, style), 100, met))
        << toLine(puzzle.givens);
  }
  EXPECT_GE(met.size(), 44);
}

TEST(Evidence, JustifiesPatternsWithinChains) {
  TechniqueCounts met;
  const Puzzle puzzle = veryHardPuzzle();
  expectSoundSteps(puzzle, explain(puzzle), 100, met);
  EXPECT_TRUE(met.contains(Technique::DynamicChainPlus));
}

TEST(Evidence, IsNotEnoughWithAPartLeftOut) {
  const Puzzle puzzle{gridOf(kWingPuzzle)};
  const rules::Model model = rules::compile(puzzle);
  const auto [wing, beforeWing] = stepOf(Technique::XyWing, puzzle);
  Step broken = wing;
  broken.pattern.erase(broken.pattern.begin());
  EXPECT_THAT(faultOf(broken, puzzle, model, beforeWing), HasSubstr("does not follow"));
  broken = wing;
  broken.links[1].strong = true;
  EXPECT_THAT(faultOf(broken, puzzle, model, beforeWing), HasSubstr("does not hold"));
  auto [claiming, beforeClaiming] = stepOf(Technique::Claiming, puzzle);
  claiming.areas.erase(claiming.areas.begin());
  EXPECT_THAT(faultOf(claiming, puzzle, model, beforeClaiming), HasSubstr("does not follow"));
}

TEST(Evidence, NamesAWingsPivotAndPincers) {
  const Step step = stepOf(Technique::XyWing, Puzzle{gridOf(kWingPuzzle)}).first;
  std::vector<std::string> parts;
  parts.reserve(step.pattern.size());
  for (const auto& [cell, digit, role] : step.pattern)
    parts.push_back(cellName({}, cell) + '=' + symbolOf(digit) + ' ' + std::string(nameOf(role)));
  EXPECT_EQ(join(parts, ", "),
            "r9c2=1 pivot, r9c2=6 pivot, r4c2=6 pincer, r4c2=8 pincer, r9c4=1 pincer, r9c4=8 pincer");
}

TEST(Evidence, TellsAChainAsNumberedLines) {
  const Step step = stepOf(Technique::DynamicChainPlus, veryHardPuzzle()).first;
  int number = 0;
  for (const std::string_view line : splitLines(step.text)) {
    if (isDigit(line.front())) {
      EXPECT_TRUE(line.starts_with(std::to_string(++number) + ". ")) << line;
    }
  }
  EXPECT_GE(number, 4);
}

TEST(PopularStyle, LeavesTheGradeAndTakesFewerChains) {
  std::map<HintStyle, int> chains;
  for (const Generated& each : generate({.band = Band::Expert, .seed = 32, .number = 40})) {
    for (const HintStyle style : {HintStyle::Explainer, HintStyle::Popular}) {
      const Explanation explanation = explain(Puzzle{each.puzzle}, {}, style);
      EXPECT_EQ(explanation.grade, each.grade);
      for (const Step& step : explanation.steps)
        chains[style] += step.technique >= Technique::XCycle && step.technique <= Technique::Trial ? 1 : 0;
    }
  }
  EXPECT_LT(2 * chains[HintStyle::Popular], chains[HintStyle::Explainer]);
}

TEST(Hints, LeadOnThroughForcingChainsWithoutMarks) {
  const Grid puzzle = generate({.band = Band::Extreme, .seed = 33}).at(0).puzzle;
  Board board = boardOf(puzzle);
  Rating hardest = 0;
  while (board.filled.filledCount() < 81) {
    Hint found = hint(puzzle, board);
    found.then.insert(found.then.begin(), found.step.value());
    for (const Step& step : found.then) hardest = std::max(hardest, step.rating);
    ASSERT_EQ(found.then.back().place.size(), 1);
    board.filled.cells[found.then.back().place[0].cell] = found.then.back().place[0].digit;
  }
  EXPECT_TRUE(check(puzzle, board).solved);
  EXPECT_GE(hardest, lowestRatingOf(Technique::Nishio));
}

TEST(Hints, LeadOnWhereTheCellsThatChangeHaveNoMarks) {
  const Puzzle puzzle{gridOf(kWingPuzzle)};
  auto [step, board] = stepOf(Technique::XyWing, puzzle);
  EXPECT_TRUE(hint(puzzle, board).then.empty());
  board.marks[step.eliminate[0].cell] = 0;
  const Hint found = hint(puzzle, board);
  ASSERT_FALSE(found.then.empty());
  EXPECT_FALSE(found.then.back().place.empty());
}

}  // namespace
}  // namespace unriddle::sudoku::people
