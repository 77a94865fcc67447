// What users are told of rules: malformed ones, why there is no solution, and which rule a player broke.

#include <gtest/gtest.h>

#include <cmath>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "unriddle/core/error.h"
#include "unriddle/sudoku/check.h"
#include "unriddle/sudoku/draw.h"

namespace unriddle::sudoku {
namespace {

Puzzle ruledBy(std::vector<Constraint> constraints, const std::vector<std::pair<int, int>>& givens = {}) {
  Puzzle puzzle{.rules = {.constraints = std::move(constraints)}};
  for (const auto& [cell, digit] : givens) puzzle.givens.cells[cell] = digit;
  return puzzle;
}

std::string faultOf(const Puzzle& puzzle) {
  try {
    validate(puzzle);
  } catch (const InputError& error) {
    return error.what();
  }
  return {};
}

std::string reasonOf(const Puzzle& puzzle) { return solve(puzzle, {}, {}).reason; }

TEST(SudokuRules, NamesAMalformedRule) {
  EXPECT_EQ(faultOf(ruledBy({Cage{{0, 81}, 3}})), "the cage at r1c1 has a cell that is off the grid");
  EXPECT_EQ(faultOf(ruledBy({Cage{{1, 1}, 3}})), "the cage at r1c2 lists a cell twice");
  EXPECT_EQ(faultOf(ruledBy({Arrow{{0}, {}}})), "the arrow at r1c1 needs a shaft");
  EXPECT_EQ(faultOf(ruledBy({LittleKiller{40, 1, 1, 20}})),
            "the little killer diagonal at r5c5 must start at the border");
  EXPECT_EQ(faultOf(ruledBy({OutsideClue{.index = 9}})), "the sandwich sum above column 10 is off the grid");
  EXPECT_EQ(faultOf({Grid(Shape{2, 3}), {.constraints = {GridRule{GridRule::Kind::Windoku}}}}),
            "the windoku rule needs a grid of 4x4, 9x9 or 16x16");
  EXPECT_EQ(faultOf({Grid(Shape{5, 5}), {.constraints = {GridRule{}}}}),
            "a Sudoku with further rules is from 4x4 to 16x16");
  EXPECT_EQ(faultOf({.rules = {.regions = std::vector(81, 0)}}),
            "the region at r1c1 has 81 cells, and needs 9");
  EXPECT_EQ(faultOf(ruledBy(std::vector<Constraint>(300, GridRule{}))),
            "the rules cover more than 20,000 cells between them");
}

TEST(SudokuRules, SaysWhyThereIsNoSolution) {
  EXPECT_EQ(reasonOf(ruledBy({Cage{{0, 1, 2}, 3}})), "the cage at r1c1 cannot make 3 from three cells");
  EXPECT_EQ(reasonOf(ruledBy({GridRule{GridRule::Kind::FallingDiagonal}}, {{0, 5}, {80, 5}})),
            "5 is given twice in the falling diagonal");
  EXPECT_EQ(reasonOf(ruledBy({GridRule{GridRule::Kind::AntiKnight}}, {{2, 5}, {13, 5}})),
            "the 5 given in r1c3 breaks the anti-knight rule");
  EXPECT_EQ(reasonOf(ruledBy({LineClue{LineClue::Kind::Thermometer, {0, 1, 2}}}, {{0, 8}})),
            "with its givens, the thermometer at r1c1 cannot be filled");
  EXPECT_EQ(reasonOf(ruledBy({Cage{{0, 1, 2, 3}, 20}, Cage{{4, 5, 6, 7, 8}, 24}})),
            "the cages of row 1 add up to 44, but its digits make 45");
  EXPECT_EQ(reasonOf(ruledBy({Cage{{0, 1}, 3}}, {{8, 1}})),
            "the cage at r1c1 cannot make 3 from two cells with the digits that are left");
}

TEST(SudokuRules, CheckNamesTheBrokenRule) {
  const Puzzle puzzle =
      ruledBy({Cage{{0, 1}, 10}, GridRule{GridRule::Kind::AntiKing}, Arrow{{40}, {41, 42}}}, {{40, 5}});
  Board board{puzzle.givens, puzzle.givens};
  for (const auto& [cell, digit] : {std::pair(0, 3), {1, 8}, {20, 4}, {30, 4}, {41, 7}})
    board.filled.cells[cell] = digit;
  std::vector<std::string> texts;
  for (const Mistake& mistake : check(puzzle, board).mistakes) texts.push_back(mistake.text);
  EXPECT_EQ(texts, (std::vector<std::string>{"r1c2 holds 8, which breaks the cage at r1c1.",
                                             "r4c4 holds 4, which breaks the anti-king rule.",
                                             "r5c6 holds 7, which breaks the arrow at r5c5."}));
}

TEST(SudokuRules, CheckBlamesAnEntryThatOneClueRulesOut) {
  const auto verdictOn = [](const Constraint& clue, Digit corner,
                            const std::vector<std::pair<int, int>>& givens) {
    const Puzzle puzzle = ruledBy({clue}, givens);
    Board board{puzzle.givens, puzzle.givens};
    board.filled.cells[0] = corner;
    const Mistake mistake = check(puzzle, board).mistakes.at(0);
    return std::string(nameOf(mistake.kind)) + ": " + mistake.text;
  };
  const LineClue thermometer{LineClue::Kind::Thermometer, {0, 1, 2}};
  EXPECT_EQ(verdictOn(thermometer, 8, {}), "conflict: r1c1 holds 8, which breaks the thermometer at r1c1.");
  EXPECT_EQ(verdictOn(thermometer, 4, {{2, 5}}),
            "conflict: r1c1 holds 4, which breaks the thermometer at r1c1.");
  EXPECT_EQ(verdictOn(Cage{{0, 1}, 10}, 5, {}), "conflict: r1c1 holds 5, which breaks the cage at r1c1.");
  EXPECT_EQ(verdictOn(Arrow{{0}, {1, 2}}, 2, {}), "conflict: r1c1 holds 2, which breaks the arrow at r1c1.");
  // Here it takes the row as well as the clue.
  EXPECT_EQ(verdictOn(thermometer, 7, {{8, 9}}),
            "wrong: r1c1 cannot be 7: that breaks no rule yet, but leads to no solution.");
}

TEST(SudokuRules, CountsTheKnownNumbersOfSmallGrids) {
  EXPECT_EQ(count(Puzzle{Grid(Shape{1, 4})}, 0, {}).solutions, 576U);
  EXPECT_EQ(count(Puzzle{Grid(Shape{1, 5})}, 0, Context().withThreads(3)).solutions, 161'280U);
  EXPECT_EQ(count(Puzzle{Grid(Shape{1, 5})}, 100'000, Context().withThreads(3)).solutions, 100'000U);
  EXPECT_EQ(list(Puzzle{Grid(Shape{2, 2})}, 0, {}).solutions.size(), 288U);
  // The "miracle Sudoku".
  using enum GridRule::Kind;
  EXPECT_EQ(
      count(ruledBy({GridRule{AntiKnight}, GridRule{AntiKing}, GridRule{NonConsecutive}}), 0, {}).solutions,
      72U);
}

TEST(SudokuRules, FillsASamuraiAndFindsTheCandidatesOfALargeGrid) {
  const Puzzle samurai{Grid(kSamuraiShape), {.samurai = true}};
  const Outcome outcome = solve(samurai, {}, {});
  ASSERT_EQ(outcome.verdict, Verdict::Multiple);
  EXPECT_EQ(outcome.solution->filledCount(), 369);
  EXPECT_TRUE(isSolution(*outcome.solution, samurai));

  // Without its 1s and 2s, a full grid has each of those cells open to both.
  Puzzle large{Grid(Shape{5, 5})};
  std::vector<Digits> expected;
  for (int cell = 0; cell < 625; ++cell) {
    const int digit = (cell / 25 % 5 * 5 + cell / 125 + cell % 25) % 25 + 1;
    large.givens.cells[cell] = digit <= 2 ? 0 : digit;
    expected.push_back(digit <= 2 ? only(1) | only(2) : only(digit));
  }
  EXPECT_EQ(candidates(large, {}).cells, expected);
}

TEST(SudokuRules, ASharedSearchObeysTheTimeout) {
  const Count found = count(ruledBy({GridRule{}}), 0, Context().withThreads(2).withTimeout(0.1));
  EXPECT_TRUE(found.timedOut);
  EXPECT_FALSE(found.complete);
}

TEST(SudokuRules, ASearchThatFindsSolutionsAllTheTimeObeysTheTimeout) {
  Puzzle loose;
  for (int cell = 0; cell < 63; cell += 3)
    loose.rules.constraints.emplace_back(Cage{{cell, cell + 1, cell + 2}, 15});
  EXPECT_TRUE(count(loose, 0, Context().withTimeout(0.1)).timedOut);
}

TEST(SudokuRules, CluesInOnePlaceOutsideDoNotCoverEachOther) {
  const Puzzle puzzle = ruledBy({OutsideClue{.index = 4, .value = 12}, LittleKiller{3, 1, -1, 22},
                                 LittleKiller{5, 1, 1, 23}, OutsideClue{OutsideClue::Kind::XSum, {}, 4, 30}});
  const scene::Scene scene = draw(puzzle.rules, {puzzle.givens, puzzle.givens});
  std::vector<scene::Text> clues;
  for (const scene::Mark& mark : scene.marks) {
    if (const auto* text = std::get_if<scene::Text>(&mark)) clues.push_back(*text);
  }
  ASSERT_EQ(clues.size(), 4U);
  for (const scene::Text& first : clues) {
    EXPECT_GT(first.at.y, first.type.size / 2);
    for (const scene::Text& second : clues) {
      const double distance = std::hypot(first.at.x - second.at.x, first.at.y - second.at.y);
      EXPECT_TRUE(&first == &second || distance > 1.3 * first.type.size) << first.text << ' ' << second.text;
    }
  }
}

TEST(SudokuRules, EachKindOfLineHasItsOwnShapes) {
  std::set<std::string> shapes;
  for (int kind = 0; kind <= static_cast<int>(LineClue::Kind::DoubleArrow); ++kind) {
    const Puzzle puzzle = ruledBy({LineClue{static_cast<LineClue::Kind>(kind), {0, 1, 11}, 3}});
    std::string shape;
    for (const scene::Mark& mark : draw(puzzle.rules, {puzzle.givens, puzzle.givens}).marks) {
      shape += std::to_string(mark.index());
      if (const auto* path = std::get_if<scene::Path>(&mark)) shape += std::to_string(path->paint.pen->width);
    }
    EXPECT_TRUE(shapes.insert(shape).second) << kind;
  }
}

}  // namespace
}  // namespace unriddle::sudoku
