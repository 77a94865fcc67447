#include "unriddle/nonogram/solve.h"

#include <gmock/gmock.h>

#include <atomic>
#include <map>

#include "nonogram/belief/guess.h"
#include "nonogram/learning/clauses.h"
#include "nonogram/plain.h"
#include "nonogram/search/portfolio.h"
#include "nonogram/search/swap.h"
#include "pictures.h"
#include "unriddle/core/error.h"

namespace unriddle::nonogram {
namespace {

Verdict verdictFor(std::size_t solutions) {
  if (solutions == 0) return Verdict::None;
  return solutions == 1 ? Verdict::Unique : Verdict::Multiple;
}

void expectOutcome(const Outcome& outcome, const Puzzle& puzzle, Verdict verdict) {
  ASSERT_EQ(outcome.verdict, verdict);
  EXPECT_EQ(outcome.reason.empty(), verdict != Verdict::None);
  EXPECT_EQ(outcome.solution && solves(*outcome.solution, puzzle), verdict != Verdict::None);
  EXPECT_EQ(outcome.other && outcome.other != outcome.solution && solves(*outcome.other, puzzle),
            verdict == Verdict::Multiple);
}

/// Sparse, so that line reasoning seldom finishes it. Every other one is spoilt.
Puzzle stubbornPuzzle(Random& random, int smallest, int largest) {
  const int colours = random.pick(std::array{1, 1, 2, 3});
  const Puzzle puzzle = seeded::puzzle(random, random.between(smallest, largest),
                                       random.between(smallest, largest), colours, colours == 1 ? 0.4 : 0.3);
  return random.chance(0.5) ? puzzle : seeded::spoilt(puzzle, random);
}

std::vector<Picture> solvedPlainly(const Puzzle& puzzle, const Board& board, std::size_t limit) {
  const Context context;
  Meter meter(context);
  return plainSolutions(puzzle, board, limit, meter).solutions;
}

TEST(Solve, AgreesWithBruteForceByEveryMethod) {
  Random random(1);
  std::map<Verdict, int> seen;
  for (int trial = 0; trial < 300; ++trial) {
    SCOPED_TRACE(trial);
    const Puzzle puzzle = stubbornPuzzle(random, trial < 50 ? 1 : 4, 4);
    const std::size_t solutions = seeded::solutionsOf(puzzle).size();
    ++seen[verdictFor(solutions)];
    for (const Method method : {Method::Auto, Method::Search, Method::Clauses, Method::Plain}) {
      expectOutcome(solve(puzzle, {method}, {}), puzzle, verdictFor(solutions));
    }
    EXPECT_EQ(count(puzzle, {}, {}).solutions, solutions);
  }
  EXPECT_THAT(seen,
              testing::AllOf(testing::SizeIs(3), testing::Each(testing::Pair(testing::_, testing::Gt(20)))));
}

// Small puzzles seldom get past probing, so these go to the portfolio directly.
TEST(Portfolio, AgreesWithThePlainSolverByEveryMethodAndOnThreads) {
  Random random(2);
  std::map<std::size_t, int> seen;
  for (int trial = 0; trial < 900; ++trial) {
    const Puzzle puzzle = stubbornPuzzle(random, 6, 11);
    Board board = openBoard(puzzle);
    if (deduce(puzzle, board, Logic::Line, {}) != Standing::Stuck) continue;
    const std::size_t solutions = solvedPlainly(puzzle, board, 2).size();
    if (++seen[solutions] > 60) continue;
    for (const auto& [method, threads] :
         {std::pair{Method::Search, 1}, {Method::Clauses, 1}, {Method::Auto, 4}}) {
      Findings findings(board);
      runPortfolio(puzzle, board, method, findings, Context().withThreads(threads));
      ASSERT_TRUE(findings.done());
      ASSERT_EQ(findings.solutions().size(), solutions) << trial;
      for (const Picture& picture : findings.solutions()) ASSERT_TRUE(solves(picture, puzzle)) << trial;
    }
  }
  for (const std::size_t solutions : {0, 1, 2}) EXPECT_GE(seen[solutions], 10);
}

// A rule that is too weak would let in a false picture, and one too strong would lose a true one.
TEST(Clauses, AgreeWithThePlainSolverWhereACellIsGivenAtRandom) {
  Random random(22);
  int asked = 0;
  for (int trial = 0; trial < 60; ++trial) {
    const Puzzle puzzle = seeded::puzzle(random, 9, 8, 1 + trial % 3, 0.3);
    for (int cell = trial % 5; cell < 9 * 8; cell += 5) {
      Board board = openBoard(puzzle);
      board.cells()[cell] = only(random.between(0, puzzle.colours()));
      if (deduce(puzzle, board, Logic::Line, {}) != Standing::Stuck) continue;
      Findings findings(board);
      runPortfolio(puzzle, board, Method::Clauses, findings, Context().withThreads(1));
      ASSERT_EQ(findings.solutions().size(), solvedPlainly(puzzle, board, 2).size()) << trial;
      for (const Picture& picture : findings.solutions()) ASSERT_TRUE(solves(picture, puzzle)) << trial;
      ++asked;
    }
  }
  EXPECT_GT(asked, 100);
}

/// Probing as its definition reads, on copies of the board.
bool probeByDefinition(const Puzzle& puzzle, Board& board) {
  for (Board before; before != board;) {
    before = board;
    for (std::size_t cell = 0; cell < board.cells().size(); ++cell) {
      Board either(board.width(), board.height());
      forEachColour(board.cells()[cell], [&](Colour colour) {
        Board trial = board;
        trial.cells()[cell] = only(colour);
        if (deduce(puzzle, trial, Logic::Line, {}) == Standing::Contradiction) return;
        std::ranges::transform(either.cells(), trial.cells(), either.cells().begin(), std::bit_or());
      });
      if (either.cells()[cell] == 0) return false;
      board = either;
    }
  }
  return true;
}

TEST(Deduce, ProbesExactlyAsFarAsTheDefinitionAndSetsTheLogic) {
  Random random(3);
  std::map<Logic, int> seen;
  for (int trial = 0; trial < 200; ++trial) {
    const Puzzle puzzle = stubbornPuzzle(random, 6, 9);
    Board byLines = openBoard(puzzle);
    Board probed = byLines;
    Board defined = byLines;
    const Standing standing = deduce(puzzle, probed, Logic::Probe, {});
    ASSERT_EQ(probeByDefinition(puzzle, defined), standing != Standing::Contradiction) << trial;
    ASSERT_TRUE(standing == Standing::Contradiction || probed == defined) << trial;

    Logic logic = standing == Standing::Stuck ? Logic::Search : Logic::Probe;
    if (deduce(puzzle, byLines, Logic::Line, {}) != Standing::Stuck) logic = Logic::Line;
    EXPECT_EQ(solve(puzzle, {}, {}).logic, logic) << trial;
    ++seen[logic];
  }
  EXPECT_EQ(seen.size(), 3U);
}

TEST(Solve, GivesOneVerdictHoweverThePuzzleIsTurned) {
  Random random(4);
  for (int trial = 0; trial < 6; ++trial) {
    const Puzzle puzzle = seeded::puzzle(random, 22, 18, 1 + trial % 2, 0.45);
    const Outcome first = solve(puzzle, {Method::Clauses}, {});
    for (int way = 0; way < 8; ++way) {
      const Outcome outcome = solve(seeded::turned(puzzle, way), {}, {});
      expectOutcome(outcome, seeded::turned(puzzle, way), first.verdict);
      EXPECT_EQ(outcome.logic, first.logic);
    }
  }
}

TEST(Solve, ReadsLongLinesAtEveryWidthOfMask) {
  Random random(5);
  for (const int length : {63, 64, 127, 128, 255, 256, kMaxSide}) {
    for (const int colours : {1, 3}) {
      const Puzzle puzzle = seeded::turned(seeded::puzzle(random, length, 4, colours, 0.7), length % 8);
      expectOutcome(solve(puzzle, {}, {}), puzzle, solve(puzzle, {Method::Clauses}, {}).verdict);
    }
  }
}

TEST(Solve, KeepsToTheStartingBoardAndIgnoresTheGoal) {
  Puzzle puzzle = seeded::permutations(2);
  puzzle.goal = Picture(2, 2, kFilled);
  expectOutcome(solve(puzzle, {}, {}), puzzle, Verdict::Multiple);

  Random random(6);
  for (int trial = 0; trial < 100; ++trial) {
    puzzle = seeded::puzzle(random, 6, 6, 1 + trial % 2, 0.25);
    Board start = openBoard(puzzle);
    for (int struck = 0; struck < 3; ++struck) start.cells()[random.below(36)] &= ~only(kFilled);
    const std::size_t solutions = solvedPlainly(puzzle, start, 10'000).size();
    const Outcome outcome = solve(puzzle, {.start = start}, {});
    expectOutcome(outcome, puzzle, verdictFor(solutions));
    EXPECT_TRUE(!outcome.other || std::ranges::equal(start.cells(), outcome.other->cells(), allows));
    EXPECT_EQ(count(puzzle, {.start = start}, {}).solutions, solutions);
  }
}

TEST(Solve, SaysWhyThereIsNoSolution) {
  const auto reasonOf = [](const Puzzle& puzzle) { return solve(puzzle, {}, {}).reason; };
  using testing::HasSubstr;
  EXPECT_THAT(reasonOf({{{{1}, {1}}}, {{{1}}, {{1}}}}),
              HasSubstr("row 1 is too long for its line: it needs 3"));
  EXPECT_THAT(reasonOf({{{{1}}}, {{{1}}, {{1}}}}),
              HasSubstr("row clues add up to 1 and the column clues to 2"));
  EXPECT_THAT(reasonOf({{{{2}}}, {{{1}}, {}, {{1}}}}), HasSubstr("column 2 cannot be placed"));
  const Palette palette{{"white", '.'}, {"red", 'r'}, {"blue", 'b'}};
  EXPECT_THAT(reasonOf({{{{1, 1}}}, {{{1, 2}}}, palette}), HasSubstr("the totals for red differ"));
}

TEST(Solve, RefusesMalformedPuzzles) {
  EXPECT_THROW(solve({}, {}, {}), InputError);
  EXPECT_THROW(solve(seeded::permutations(kMaxSide + 1), {}, {}), InputError);
  EXPECT_THROW(solve({{{{1, 2}}}, {{{1, 2}}}}, {}, {}), InputError);
  EXPECT_THROW(solve({{{{0}}}, {{{0}}}}, {}, {}), InputError);
  EXPECT_THROW(solve(seeded::permutations(2), {.start = Board(3, 2)}, {}), InputError);
  EXPECT_THROW(solve(seeded::permutations(101), {Method::Plain}, {}), InputError);
}

TEST(Solve, AnswersTimeoutWhenStopped) {
  const std::atomic<bool> stop = true;
  const Context stopped = Context().withCancel(stop);
  const Puzzle puzzle = seeded::permutations(5);
  for (const Method method : {Method::Auto, Method::Plain}) {
    EXPECT_EQ(solve(puzzle, {method}, stopped).verdict, Verdict::Timeout);
  }
  Board board = openBoard(puzzle);
  EXPECT_EQ(deduce(puzzle, board, Logic::Probe, stopped), Standing::Timeout);
  EXPECT_TRUE(count(puzzle, {}, stopped).timedOut);
}

TEST(Solve, NeverPassesOffAStoppedSearchAsAProof) {
  Random random(7);
  const Picture truth = seeded::picture(random, 70, 70, 1, 0.35);
  const Puzzle puzzle = puzzleOf(truth);
  for (const auto& [method, threads] :
       {std::pair{Method::Auto, 1}, {Method::Auto, 3}, {Method::Clauses, 1}}) {
    const Outcome outcome = solve(puzzle, {method}, Context().withThreads(threads).withTimeout(0.1));
    EXPECT_THAT(outcome.verdict, testing::AnyOf(Verdict::Timeout, Verdict::Multiple));
  }
  Board board = openBoard(puzzle);
  deduce(puzzle, board, Logic::Probe, Context().withTimeout(0.002));
  EXPECT_TRUE(std::ranges::equal(board.cells(), truth.cells(), allows));
}

TEST(Solve, NeedsNoSearchForAVastNumberOfSolutions) {
  const Puzzle puzzle = seeded::permutations(300);
  const Outcome outcome = solve(puzzle, {}, {});
  expectOutcome(outcome, puzzle, Verdict::Multiple);
  EXPECT_EQ(outcome.nodes, 0U);
}

TEST(Guess, FindsSolutionsOfRandomPuzzlesAlone) {
  Random random(8);
  for (int trial = 0; trial < 10; ++trial) {
    const Puzzle puzzle = seeded::puzzle(random, 20, 20, 1 + trial % 2, 0.35);
    Board board = openBoard(puzzle);
    deduce(puzzle, board, Logic::Line, {});
    const Context context;
    Meter meter(context);
    Findings findings(board);
    Guesser guesser(puzzle, board, findings, meter, random, trial);
    while (!findings.hasSolution() && meter.spent() < 500 * kMillisecond) guesser.advance(kMillisecond);
    ASSERT_TRUE(findings.hasSolution()) << trial;
    EXPECT_TRUE(solves(findings.solutions().front(), puzzle));
  }
}

// Whatever picture it is told to follow, even one that the board forbids.
TEST(Clauses, KeepTheirVerdictNearAnyPicture) {
  Random random(12);
  const Context context;
  for (int trial = 0; trial < 200; ++trial) {
    const int colours = 1 + trial % 3;
    Picture picture = seeded::picture(random, 9, 7, colours, 0.3);
    const Puzzle puzzle = puzzleOf(picture, seeded::puzzle(random, 1, 1, colours, 0).palette);
    Board board = openBoard(puzzle);
    if (deduce(puzzle, board, Logic::Line, context) != Standing::Stuck) continue;
    for (int slip = 0; slip < 3; ++slip)
      picture.cells()[random.below(picture.cells().size())] = static_cast<Colour>(random.below(colours + 1));
    Meter meter(context);
    Findings findings(board);
    Clauses clauses(puzzle, board, findings, meter);
    clauses.follow(picture);
    clauses.advance(kEndless);
    ASSERT_EQ(findings.solutions().size(), plainSolutions(puzzle, board, 2, meter).solutions.size()) << trial;
    for (const Picture& solution : findings.solutions()) EXPECT_TRUE(solves(solution, puzzle)) << trial;
  }
}

TEST(Swap, GivesOnlyOtherSolutions) {
  Random random(9);
  int found = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    const int colours = 1 + trial % 3;
    const Picture picture = seeded::picture(random, 6, 5, colours, 0.4);
    const auto other = swapped(picture, Board(6, 5, anyOf(colours)));
    if (!other) continue;
    ++found;
    ASSERT_TRUE(*other != picture && solves(*other, puzzleOf(picture))) << trial;
    EXPECT_FALSE(swapped(picture, boardOf(picture)));
  }
  EXPECT_GT(found, 100);
}

TEST(Count, AgreesWithThePlainSolver) {
  Random random(10);
  for (int trial = 0; trial < 25; ++trial) {
    const Puzzle puzzle = seeded::puzzle(random, random.between(8, 13), 10, 1 + trial % 2, 0.35);
    const std::size_t solutions = solvedPlainly(puzzle, openBoard(puzzle), 301).size();
    const Count counted = count(puzzle, {.limit = 300}, {});
    EXPECT_EQ(counted.solutions, std::min<std::size_t>(solutions, 300)) << trial;
    EXPECT_EQ(counted.complete, solutions <= 300) << trial;
  }
}

TEST(Count, IsCompleteOnlyWithinItsLimit) {
  const auto countOf = [](std::uint64_t limit) {
    const Count counted = count(seeded::permutations(6), {limit}, {});
    return std::pair<std::uint64_t, bool>(counted.solutions, counted.complete);
  };
  EXPECT_THAT(countOf(0), testing::Pair(720, true));
  EXPECT_THAT(countOf(720), testing::Pair(720, true));
  EXPECT_THAT(countOf(719), testing::Pair(719, false));
  EXPECT_THAT(countOf(1), testing::Pair(1, false));
}

/// A filled sheet with holes of two by two, each with a diagonal that may lie either way.
Puzzle independentSwitches(int switches) {
  Picture picture(3 * switches, 3 * switches, 2);
  for (int at = 0; at < 3 * switches; at += 3) {
    picture.at(at, at) = picture.at(at + 1, at + 1) = kFilled;
    picture.at(at, at + 1) = picture.at(at + 1, at) = kBlank;
  }
  return puzzleOf(picture, Palette(3));
}

TEST(Count, MultipliesIndependentPartsAndDoesNotOverflow) {
  const Count some = count(independentSwitches(40), {.limit = 0}, {});
  EXPECT_EQ(some.solutions, std::uint64_t{1} << 40);
  EXPECT_TRUE(some.complete);
  const Count many = count(independentSwitches(70), {.limit = 0}, {});
  EXPECT_GT(many.solutions, std::uint64_t{1} << 63);
  EXPECT_FALSE(many.complete);
}

}  // namespace
}  // namespace unriddle::nonogram
