#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <utility>

#include "nonogram/by_hand.h"
#include "nonogram/playing/words.h"
#include "unriddle/nonogram/explain.h"
#include "unriddle/nonogram/grade.h"

namespace unriddle::nonogram::by_hand {
namespace {

/// The easiest move in a row with this clue and these cells.
std::string firstMoveIn(const std::vector<int>& lengths, std::string_view cells) {
  Puzzle puzzle{.rows = {{}}, .columns = std::vector<Clue>(cells.size())};
  for (const int length : lengths) puzzle.rows[0].push_back({length});
  const Board board = readBoard(cells, puzzle);
  // The columns must not give the row away, so each gets a second cell to put its block in.
  puzzle.rows.emplace_back();
  Board taller(puzzle.width(), 2, anyOf(1));
  std::copy(board.cells().begin(), board.cells().end(), taller.cells().begin());
  for (Clue& clue : puzzle.columns) clue = {{1}};
  const Context context;
  Meter meter(context);
  PlayerBoard player(puzzle, taller, meter);
  player.easiestLines();
  const LineMoves& opening = player.movesOf(0);
  return std::string(nameOf(opening.technique)) + " | " + sentenceFor(player, 0, opening.moves.at(0));
}

TEST(Explain, NamesTheReasoningAsPlayersDo) {
  EXPECT_EQ(firstMoveIn({7}, "??????????"),
            "overlap | Row 1: the block of 7 in 10 cells must cover columns 4 to 7.");
  EXPECT_EQ(firstMoveIn({2}, "?##??"),
            "finished line | Row 1: every block is in place, so columns 1, 4 and 5 are blank.");
  EXPECT_EQ(
      firstMoveIn({2, 1}, "??##?????"),
      "finished block | Row 1: the block of 2 at columns 3 and 4 is finished, so columns 2 and 5 are blank.");
  EXPECT_EQ(firstMoveIn({4}, "?#????????"),
            "edge | Row 1: the block at column 2 is at least 4 long and has little room on one side, so it "
            "must cover columns 2 to 4.");
  EXPECT_EQ(firstMoveIn({3}, "??.???????"),
            "gap too small | Row 1: the gap of 2 cells is too small for any block that could go there, so "
            "columns 1 and 2 are blank.");
  EXPECT_EQ(firstMoveIn({4}, "????#?#????"),
            "joining | Row 1: the runs in columns 5 to 7 can only belong to the block of 4 and must join, so "
            "column 6 is filled.");
  EXPECT_THAT(firstMoveIn({2, 2}, "???#?#???"),
              testing::StartsWith("splitting | Row 1: joining the runs in columns 4 to 6"));
  EXPECT_THAT(firstMoveIn({2}, "???#???"), testing::EndsWith("so columns 1, 2, 6 and 7 are blank."));
}

/// Every step must be true of the picture, and tell something new.
void expectSound(const Step& step, const Picture& picture, Board& board) {
  EXPECT_FALSE(step.place.empty() && step.eliminate.empty());
  for (const auto [cell, colour] : step.place) {
    EXPECT_EQ(picture.at(cell.row, cell.column), colour) << step.text;
    EXPECT_FALSE(isDecided(std::exchange(board.at(cell.row, cell.column), only(colour)))) << step.text;
  }
  for (const auto [cell, colour] : step.eliminate)
    EXPECT_NE(picture.at(cell.row, cell.column), colour) << step.text;
}

TEST(Explain, EveryStepHoldsAndTheStepsGoAsFarAsTheSolver) {
  Random random(1);
  std::set<Technique> met;
  for (int round = 0; round < 400; ++round) {
    const int colours = round % 4 == 0 ? 3 : 1;
    const Artwork artwork = scribble(random, random.between(1, 12), random.between(6, 12), colours,
                                     0.3 + (0.3 * random.fraction()));
    SCOPED_TRACE(textOf(artwork));
    const Puzzle puzzle = puzzleOf(artwork.picture, artwork.palette);
    const Explanation explanation = explain(puzzle);
    Board board = openBoard(puzzle);
    Technique hardest = Technique::FinishedLine;
    for (const Step& step : explanation.steps) {
      expectSound(step, artwork.picture, board);
      hardest = std::max(hardest, step.technique);
      met.insert(step.technique);
    }
    const Outcome outcome = solve(puzzle, {}, {});
    ASSERT_EQ(explanation.verdict, outcome.verdict);
    if (outcome.verdict != Verdict::Unique) continue;
    EXPECT_EQ(board, boardOf(artwork.picture));
    EXPECT_EQ(hardest <= Technique::WholeLine, outcome.logic == Logic::Line);
    EXPECT_EQ(hardest == Technique::Search, outcome.logic == Logic::Search);
  }
  for (int technique = 0; technique <= static_cast<int>(Technique::Contradiction); ++technique) {
    EXPECT_TRUE(met.contains(static_cast<Technique>(technique))) << technique;
  }
}

/// A staircase of dominoes, which has one solution and defeats probing.
Puzzle staircaseOf(int steps) {
  Puzzle puzzle{.rows = {{{3}}, {{1}}}};
  for (int step = 1; step < steps; ++step) puzzle.rows.insert(puzzle.rows.end(), {Clue{{3}, {1}}, Clue{{1}}});
  puzzle.rows.push_back({{1}});
  puzzle.columns.assign(puzzle.rows.rbegin(), puzzle.rows.rend());
  for (Clue& clue : puzzle.columns) std::reverse(clue.begin(), clue.end());
  return puzzle;
}

TEST(Hint, FollowingHintsSolvesThePuzzleInColourToo) {
  Random random(2);
  for (int round = 0; round < 30; ++round) {
    const Artwork artwork = scribble(random, 7, 6, 1 + (round % 3), 0.6);
    const Puzzle puzzle = puzzleOf(artwork.picture, artwork.palette);
    Board board = openBoard(puzzle);
    for (auto next = hint(puzzle, {.board = board}); !next.steps.empty();
         next = hint(puzzle, {.board = board})) {
      ASSERT_FALSE(next.steps[0].place.empty());
      expectSound(next.steps[0], artwork.picture, board);
    }
    EXPECT_EQ(countUndecided(board) == 0, solve(puzzle, {}, {}).verdict == Verdict::Unique);
  }
}

TEST(Hint, GivesAwayMoreAtEachLevelAndMistakesFirst) {
  const Puzzle puzzle = puzzleOf(art("###/#../#..").picture);
  const Explanation found = hint(puzzle);
  EXPECT_EQ(wordsOf(found, HintLevel::Where), "Look at row 1.");
  EXPECT_THAT(wordsOf(found, HintLevel::Technique), testing::StartsWith("Look at row 1. Overlap: "));
  EXPECT_EQ(wordsOf(found, HintLevel::Step), "Row 1: the block of 3 in 3 cells must cover columns 1 to 3.");
  const Explanation amiss = hint(puzzle, {.board = readBoard("#.#\n???\n???", puzzle)});
  EXPECT_TRUE(amiss.steps.empty());
  EXPECT_EQ(wordsOf(amiss, HintLevel::Technique), "There is a mistake at r1c2.");
}

TEST(Check, AcceptsAnyPictureThatFitsAndNamesTheMistakes) {
  const Puzzle puzzle = puzzleOf(art("#../.#./...").picture);
  const auto found = [&](std::string_view rows) {
    const Checked checked = check(puzzle, readBoard(rows, puzzle));
    std::string text = checked.solved ? "solved" : "";
    for (const Mistake& mistake : checked.mistakes)
      text += nameOf(mistake.cell) + ' ' + std::string(nameOf(mistake.kind));
    return text;
  };
  EXPECT_EQ(found("#../.#./..."), "solved");
  EXPECT_EQ(found(".#./#../..."), "solved");
  EXPECT_EQ(found("#..\n???\n???"), "");
  EXPECT_EQ(found("#../.#./..#"), "r3c3 conflict");
  EXPECT_EQ(found(".#./#../..#"), "r3c3 conflict");
  EXPECT_THAT(found("#??\n?.?\n???"), testing::AnyOf("r1c1 wrong", "r2c2 wrong"));
  EXPECT_EQ(check({.rows = {{{1}}}, .columns = {{}}}, Board(1, 1, only(kBlank))).verdict, Verdict::None);
}

TEST(Check, FindsExactlyTheCellsThatWereSpoilt) {
  Random random(3);
  for (int round = 0; round < 60; ++round) {
    const Artwork artwork = scribble(random, 8, 8, 1 + (round % 2), 0.6);
    const Puzzle puzzle = puzzleOf(artwork.picture, artwork.palette);
    if (solve(puzzle, {}, {}).verdict != Verdict::Unique) continue;
    Board board = boardOf(artwork.picture);
    std::vector<Cell> spoilt;
    for (int cell = 0; cell < 64; ++cell) {
      Candidates& entry = board.cells()[cell];
      if (random.chance(0.5)) {
        entry = anyOf(puzzle.colours());
      } else if (random.chance(0.1)) {
        entry = only(entry == only(kBlank) ? kFilled : kBlank);
        spoilt.push_back({cell / 8, cell % 8});
      }
    }
    std::vector<Cell> named;
    for (const Mistake& mistake : check(puzzle, board).mistakes) named.push_back(mistake.cell);
    EXPECT_EQ(named, spoilt);
  }
}

TEST(Grade, IsTheSameForEveryTurnedCopy) {
  Random random(4);
  std::set<Band> met;
  for (int round = 0; round < 150; ++round) {
    const Artwork artwork = scribble(random, 10, 8, round % 5 == 0 ? 2 : 1, 0.4 + (0.35 * random.fraction()));
    const auto graded = grade(puzzleOf(artwork.picture, artwork.palette)).grade;
    if (!graded) continue;
    met.insert(graded->band);
    for (int which = 1; which < 8; ++which) {
      EXPECT_EQ(grade(puzzleOf(copyOf(artwork.picture, which), artwork.palette)).grade, graded)
          << textOf(artwork);
    }
  }
  EXPECT_GE(met.size(), 4U);
}

TEST(Grade, SearchIsExtremeAndAmbiguityGetsNoGrade) {
  const Puzzle puzzle = staircaseOf(6);
  const Picture stairs = solve(puzzle, {}, {}).solution.value();
  EXPECT_EQ(grade(puzzle).grade.value().reasoning, Reasoning::Search);
  EXPECT_EQ(grade(puzzle).grade.value().band, Band::Extreme);
  Board board = openBoard(puzzle);
  for (const Step& step : explain(puzzle).steps) expectSound(step, stairs, board);
  EXPECT_EQ(board, boardOf(stairs));
  EXPECT_FALSE(grade(puzzleOf(art("#./.#").picture)).grade);
}

}  // namespace
}  // namespace unriddle::nonogram::by_hand
