// What a step rests on, checked by the plain line solver; and whom a mistake is blamed on.

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "nonogram/by_hand.h"
#include "nonogram/playing/support.h"
#include "nonogram/playing/words.h"
#include "support/files.h"
#include "unriddle/nonogram/draw.h"
#include "unriddle/nonogram/explain.h"

namespace unriddle::nonogram::by_hand {
namespace {

Board knownFrom(const Puzzle& puzzle, const Step& step) {
  Board board = openBoard(puzzle);
  carryOut({.place = step.support, .eliminate = step.ruledOut}, board);
  return board;
}

/// Whether the board's cells in the line lead to these findings; nothing if they break it.
std::optional<bool> lineYields(const Puzzle& puzzle, const Board& board, LineIndex line,
                               const Step& findings) {
  auto cells = line.isRow ? board.row(line.index) : board.column(line.index);
  if (!solveLinePlainly((line.isRow ? puzzle.rows : puzzle.columns)[line.index], cells)) return std::nullopt;
  const auto at = [&](Cell cell) { return cells[line.isRow ? cell.column : cell.row]; };
  return std::ranges::all_of(findings.place,
                             [&](CellColour found) { return at(found.cell) == only(found.colour); }) &&
         std::ranges::none_of(findings.eliminate,
                              [&](CellColour lost) { return allows(at(lost.cell), lost.colour); });
}

void expectChainJustifies(const Puzzle& puzzle, const Step& step) {
  const Board known = knownFrom(puzzle, step);
  const Cell tried = step.chain.at(0).place.at(0).cell;
  Candidates untried = known.at(tried.row, tried.column);
  Board board;
  for (std::size_t index = 0; index < step.chain.size(); ++index) {
    const Link& link = step.chain[index];
    const Step findings{.place = link.place, .eliminate = link.eliminate};
    if (link.line) {
      EXPECT_EQ(lineYields(puzzle, board, *link.line, findings),
                link.broken ? std::nullopt : std::optional(true));
    } else {
      board = known;
      untried &= ~only(link.place.at(0).colour);
    }
    carryOut(findings, board);
    const bool endsBranch = index + 1 == step.chain.size() || !step.chain[index + 1].line;
    if (!endsBranch || link.broken) continue;
    const Board reached = board;
    carryOut(step, board);
    EXPECT_EQ(board, reached);
  }
  EXPECT_EQ(step.chain.back().broken, step.technique == Technique::Contradiction);
  if (step.technique == Technique::BothWays) {
    EXPECT_EQ(untried, 0U);
  } else if (!step.place.empty()) {
    EXPECT_EQ(untried, only(step.place[0].colour));
  }
}

TEST(Step, ItsSupportAloneJustifiesIt) {
  Random random(18);
  std::set<Technique> met;
  // Only one random picture in several hundred needs a cell tried both ways, as this one does.
  std::vector artworks{
      art(".....#.../#..###.../..##...../.#..##..#/#......../..##..#../....##.../#.....#.#/....#....")};
  for (int round = 0; round < 150; ++round) {
    const int colours = round % 3 == 0 ? 2 : 1;
    artworks.push_back(scribble(random, random.between(7, 11), 10, colours, colours == 1 ? 0.42 : 0.33));
  }
  for (const Artwork& artwork : artworks) {
    const Puzzle puzzle = puzzleOf(artwork.picture, artwork.palette);
    Board board = openBoard(puzzle);
    for (const Step& step : explain(puzzle, {.withSupport = true}).steps) {
      SCOPED_TRACE(textOf(artwork) + ": " + step.text);
      met.insert(step.technique);
      Board told = board;
      carryOut({.place = step.support, .eliminate = step.ruledOut}, told);
      ASSERT_EQ(told, board);
      if (step.line) {
        EXPECT_EQ(lineYields(puzzle, knownFrom(puzzle, step), *step.line, step), true);
      } else if (step.technique != Technique::Search) {
        expectChainJustifies(puzzle, step);
      }
      EXPECT_THAT(step.text, testing::Not(testing::HasSubstr("forced")));
      carryOut(step, board);
    }
  }
  EXPECT_THAT(met,
              testing::IsSupersetOf({Technique::Contradiction, Technique::BothWays, Technique::Colours}));
}

TEST(Step, NamesItsBlockAndOnlyTheCellsThatItNeeds) {
  const Puzzle puzzle{.rows = {{{2}, {2}}, {{5}}}, .columns = std::vector<Clue>(9, Clue{{1}})};
  const Board board = readBoard(".##..??../?????????", puzzle);
  const Context context;
  Meter meter(context);
  PlayerBoard player(puzzle, board, meter);
  player.easiestLines();
  const Move& move = player.movesOf(0).moves.at(0);
  EXPECT_EQ(sentenceFor(player, 0, move), "Row 1: the second block of 2 fits only at columns 6 and 7.");
  EXPECT_THAT(premisesOf(player, 0, move, meter), testing::Each(testing::Pair(testing::Ge(3), only(kBlank))));
}

TEST(Step, AContradictionHasNoLineToSpare) {
  Random random(19);
  int contradictions = 0;
  for (int round = 0; round < 25; ++round) {
    const Puzzle puzzle = puzzleOf(scribble(random, 12, 12, 1, 0.4).picture);
    Board board = openBoard(puzzle);
    for (const Step& step : explain(puzzle).steps) {
      for (std::size_t spare = 1; step.technique == Technique::Contradiction && spare < step.chain.size();
           ++spare) {
        Board tried = board;
        carryOut({.place = step.chain[0].place}, tried);
        for (std::size_t index = 1; index < step.chain.size(); ++index) {
          const auto [isRow, line] = *step.chain[index].line;
          auto cells = isRow ? tried.row(line) : tried.column(line);
          ASSERT_TRUE(index == spare || solveLinePlainly((isRow ? puzzle.rows : puzzle.columns)[line], cells))
              << step.text;
          for (int place = 0; place < 12; ++place)
            (isRow ? tried.at(line, place) : tried.at(place, line)) = cells[place];
        }
        ++contradictions;
      }
      carryOut(step, board);
    }
  }
  EXPECT_GT(contradictions, 50);
}

TEST(Hint, LeadsOnToAPictureWithAllThatEachStepRestsOn) {
  Random random(20);
  int groundworks = 0;
  for (int round = 0; round < 20; ++round) {
    const Artwork artwork = scribble(random, 7, 7, 1 + (round % 3), 0.45);
    const Puzzle puzzle = puzzleOf(artwork.picture, artwork.palette);
    Board board = openBoard(puzzle);
    while (countUndecided(board) > 0) {
      const Explanation next = hint(puzzle, {.board = board});
      ASSERT_TRUE(next.choice || !next.steps.at(0).place.empty());
      Board marked = board;
      for (const auto* steps : {&next.groundwork, &next.steps}) {
        for (const Step& step : *steps) {
          for (const auto [cell, colour] : step.ruledOut)
            EXPECT_FALSE(allows(marked.at(cell.row, cell.column), colour));
          carryOut(step, marked);
        }
      }
      groundworks += next.groundwork.empty() ? 0 : 1;
      carryOut({.place = next.choice ? std::vector{*next.choice} : next.steps[0].place}, board);
    }
    EXPECT_TRUE(solves(pictureOf(board).value(), puzzle));
  }
  EXPECT_GT(groundworks, 0);
}

TEST(Hint, ItsVerdictIsAboutThePuzzle) {
  const Puzzle puzzle = puzzleOf(art("##/#.").picture);
  const Explanation amiss = hint(puzzle, {.board = readBoard(".?/??", puzzle)});
  EXPECT_EQ(amiss.checked.mistakes.size(), 1U);
  EXPECT_EQ(amiss.verdict, Verdict::Found);
}

TEST(Check, BlamesOneSlipAloneWhereManyPicturesFit) {
  Random random(16);
  for (int round = 0; round < 120; ++round) {
    const Picture picture = scribble(random, 10, 10, 1, 0.3).picture;
    const Puzzle puzzle = puzzleOf(picture);
    Board board = boardOf(picture);
    const bool isFull = round % 2 == 0;
    for (Candidates& cell : board.cells()) cell = isFull || random.chance(0.6) ? cell : anyOf(1);
    const Cell slip{random.below(10), random.below(10)};
    board.at(slip.row, slip.column) = only(1 - picture.at(slip.row, slip.column));
    const std::vector<Mistake> mistakes = check(puzzle, board).mistakes;
    ASSERT_LE(mistakes.size(), 1U);
    ASSERT_TRUE(!isFull || mistakes.at(0).cell == slip);
    for (const Mistake& mistake : mistakes) board.at(mistake.cell.row, mistake.cell.column) = anyOf(1);
    EXPECT_NE(solve(puzzle, {Method::Plain, board}, {}).verdict, Verdict::None);
  }
}

TEST(Check, BlamesNoMoreCellsThanSlippedOnAFullBoard) {
  Random random(17);
  for (int round = 0; round < 60; ++round) {
    const Picture picture = scribble(random, 12, 12, 1, 0.3).picture;
    Board board = boardOf(picture);
    for (int slip = 0; slip < 2; ++slip) board.cells()[random.below(144)] ^= anyOf(1);
    EXPECT_LE(check(puzzleOf(picture), board).mistakes.size(), 2U);
  }
}

TEST(Check, FindsTheOneSlipOfTheReferenceBoard) {
  SKIP_WITHOUT_DATA();
  const Puzzle puzzle = readPuzzle(test::readFile(test::dataPath("stalls/one-slip.non")));
  const Checked checked =
      check(puzzle, readBoard(test::readFile(test::dataPath("stalls/one-slip.board")), puzzle));
  ASSERT_EQ(checked.mistakes.size(), 1U);
  EXPECT_EQ(nameOf(checked.mistakes[0].cell), "r6c10");
}

TEST(Draw, PacksLongCluesAndLeavesAnAnswerUnruled) {
  const Artwork stripes = art("rbrbrbrbrb/brbrbrbrbr", {.colours = 2, .pencils = true});
  const Puzzle puzzle = puzzleOf(stripes.picture, stripes.palette);
  EXPECT_NEAR(draw(puzzle, nullptr).width, 20 * 16, 1);
  const scene::Scene packed = draw(puzzle, nullptr, DrawOptions{.typeSize = 7, .letters = false});
  EXPECT_LT(packed.width, 16 * 16);
  EXPECT_EQ(packed.smallestType(), 7);
  EXPECT_EQ(keyLetterOf(puzzle.palette, 1), 'r');
  const auto isLine = [](const scene::Mark& mark) { return std::holds_alternative<scene::Path>(mark); };
  EXPECT_TRUE(std::ranges::none_of(draw(stripes.picture, stripes.palette, 10).marks, isLine));
}

}  // namespace
}  // namespace unriddle::nonogram::by_hand
