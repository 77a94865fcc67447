#include "unriddle/sudoku/generate.h"

#include <gtest/gtest.h>

#include <set>

#include "sudoku/people/puzzles.h"
#include "unriddle/core/error.h"
#include "unriddle/sudoku/explain.h"

namespace unriddle::sudoku::people {
namespace {

std::vector<std::string> linesOf(const std::vector<Generated>& puzzles) {
  std::vector<std::string> lines;
  lines.reserve(puzzles.size());
  for (const Generated& each : puzzles) lines.push_back(toLine(each.puzzle));
  return lines;
}

/// By the plain solver where it is quick enough: the generator does not use that one.
Outcome solveIndependently(const Grid& puzzle) {
  return solve(puzzle, {.strategy = puzzle.shape.size() <= 10 ? Strategy::Fewest : Strategy::Fast}, {});
}

std::vector<Generated> generateChecked(const GenerateOptions& options) {
  std::vector<Generated> puzzles = generate(options);
  EXPECT_EQ(puzzles.size(), options.number);
  for (const Generated& each : puzzles) {
    const Outcome outcome = solveIndependently(each.puzzle);
    EXPECT_EQ(outcome.verdict, Verdict::Unique) << toLine(each.puzzle);
    EXPECT_EQ(outcome.solution, each.solution);
  }
  return puzzles;
}

Grid patternOf(const Grid& puzzle) {
  Grid pattern;
  for (int cell = 0; cell < 81; ++cell) pattern.cells[cell] = puzzle.cells[cell] != 0 ? 1 : 0;
  return pattern;
}

TEST(Generate, MeetsEveryBand) {
  for (const auto& [size, number] : {std::pair{9, 5}, {8, 1}, {12, 1}, {16, 1}}) {
    for (const Band band : kBands) {
      const GenerateOptions options{
          .shape = shapeOfSize(size).value(), .band = band, .seed = 31, .number = std::uint64_t(number)};
      for (const Generated& each : generateChecked(options)) {
        EXPECT_EQ(grade(each.puzzle).grade, each.grade);
        EXPECT_EQ(each.grade.value().band(), band) << toLine(each.puzzle);
      }
    }
  }
}

TEST(Generate, MakesEverySize) {
  for (int size = kMinSize; size <= kMaxSize; ++size) {
    if (const auto shape = shapeOfSize(size))
      generateChecked({.shape = *shape, .band = Band::Easy, .seed = 32});
  }
}

TEST(Generate, LeavesNoSpareGivenIfMinimal) {
  for (GenerateOptions options : std::vector<GenerateOptions>{{.number = 10},
                                                              {.band = Band::Easy},
                                                              {.symmetry = Symmetry::Rotate180, .number = 2},
                                                              {.shape = {2, 3}, .number = 5},
                                                              {.shape = {3, 4}}}) {
    options.minimal = true;
    for (const Generated& each : generateChecked(options)) {
      for (std::size_t cell = 0; cell < each.puzzle.cells.size(); ++cell) {
        Grid less = each.puzzle;
        if (std::exchange(less.cells[cell], 0) == 0) continue;
        EXPECT_EQ(solveIndependently(less).verdict, Verdict::Multiple) << toLine(less);
      }
    }
  }
}

TEST(Generate, KeepsEachSymmetry) {
  using Motion = Grid (*)(const Grid&);
  const Motion quarter = turned;
  const Motion half = [](const Grid& grid) { return turned(turned(grid)); };
  const Motion mirror = [](const Grid& grid) { return mirrored(grid); };
  const Motion flip = [](const Grid& grid) { return mirrored(turned(turned(grid))); };
  const Motion diagonal = [](const Grid& grid) { return mirrored(turned(grid)); };
  const Motion antiDiagonal = [](const Grid& grid) { return turned(mirrored(grid)); };
  using enum Symmetry;
  const std::vector<std::pair<Symmetry, std::vector<Motion>>> cases{
      {Rotate180, {half}},      {Rotate90, {quarter}},
      {Mirror, {mirror}},       {Flip, {flip}},
      {Diagonal, {diagonal}},   {AntiDiagonal, {antiDiagonal}},
      {Axes, {mirror, flip}},   {Diagonals, {diagonal, antiDiagonal}},
      {Full, {quarter, mirror}}};
  for (const auto& [symmetry, motions] : cases) {
    EXPECT_EQ(symmetryNamed(nameOf(symmetry)), symmetry);
    for (const Generated& each : generateChecked({.symmetry = symmetry, .seed = 33, .number = 8})) {
      for (const Motion motion : motions)
        EXPECT_EQ(patternOf(motion(each.puzzle)), patternOf(each.puzzle)) << nameOf(symmetry);
    }
  }
}

TEST(Generate, MakesATechniqueTheHardestUnlessABandIsGiven) {
  for (const Technique technique :
       {Technique::NakedSingle, Technique::XWing, Technique::UniqueRectangle, Technique::MixedChain}) {
    for (const Generated& each : generateChecked({.technique = technique, .seed = 34, .number = 2})) {
      EXPECT_EQ(grade(each.puzzle).grade.value().techniques.back().technique, technique);
    }
  }
  const Grade found =
      grade(generateChecked({.band = Band::Expert, .technique = Technique::XWing}).at(0).puzzle)
          .grade.value();
  EXPECT_EQ(found.band(), Band::Expert);
  EXPECT_TRUE(std::any_of(found.techniques.begin(), found.techniques.end(),
                          [](TechniqueUse use) { return use.technique == Technique::XWing; }));
}

TEST(Generate, MakesPuzzlesWhosePopularStepsHaveThePattern) {
  for (const Technique technique : {Technique::WWing, Technique::FinnedXWing, Technique::SimpleColouring,
                                    Technique::EmptyRectangle, Technique::AlsXz}) {
    const Generated made = generateChecked({.technique = technique, .seed = 38}).at(0);
    const Explanation explanation = explain(Puzzle{made.puzzle}, {}, HintStyle::Popular);
    EXPECT_TRUE(std::any_of(explanation.steps.begin(), explanation.steps.end(), [&](const Step& step) {
      return step.technique == technique;
    })) << nameOf(technique);
    EXPECT_EQ(made.grade.value().rating, explanation.grade.value().rating);
  }
}

TEST(Generate, DependsOnTheSeedAlone) {
  const std::vector<std::string> many = linesOf(generate({.band = Band::Medium, .seed = 35, .number = 100}));
  EXPECT_EQ(linesOf(generate({.band = Band::Medium, .seed = 35, .number = 100}, Context().withThreads(3))),
            many);
  EXPECT_EQ(linesOf(generate({.band = Band::Medium, .seed = 35, .number = 7})),
            std::vector(many.begin(), many.begin() + 7));
  EXPECT_NE(linesOf(generate({.band = Band::Medium, .seed = 36})).front(), many.front());
}

/// These and the next are from the released program 1.0, and never change.
TEST(Generate, KeepsItsSeeds) {
  EXPECT_EQ(kGeneratorNumber, 1);
  const auto first = [](const GenerateOptions& options) { return linesOf(generate(options)).at(0); };
  EXPECT_EQ(first({.minimal = true, .seed = 1}),
            "6.7.5...1....9.7.2.....3...41...28.........1....9......63.....7..1.4.....9...826.");
  EXPECT_EQ(first({.band = Band::Expert, .symmetry = Symmetry::Rotate180, .seed = 1}),
            ".2.345...5...1...6.....7..3..8.....9.47.5.68.6.....1..4..7.....2...9...8...186.2.");
  EXPECT_EQ(first({.shape = {2, 3}, .band = Band::Easy, .seed = 1}), ".....3....25.6.54.15...2216.5..43..6");
  EXPECT_EQ(first({.shape = {3, 4}, .band = Band::Hard, .seed = 1}),
            "..5.B.8A.......2.....6...AB..5...8....1..27C....8....6......6..3.....C.2"
            "4.C7.1.5.B6........2.1.....5....3...1...A.....4...4..7.B9..6A..819.6...5");
}

TEST(Generate, KeepsTheSecondPuzzleOfEachKindOfRun) {
  const std::vector<std::pair<GenerateOptions, std::string>> pinned{
      {{.band = Band::Easy, .symmetry = Symmetry::Rotate180, .seed = 1},
       "2.68...7..71...46...87.5..2852.....343.....816.....5297..1.29...24...85..6...72.4"},
      {{.band = Band::Medium, .symmetry = Symmetry::Rotate180, .seed = 1},
       ".3.........94.271..578.....3..2.7.6..8.5.3.7..9.1.6..3.....943..183.46.........9."},
      {{.band = Band::Hard, .seed = 20260314},
       ".14..5....3...2.....5.8.......3..5..4...6...2.......13.9.8..6.58.....2.4...6...91"},
      {{.band = Band::Extreme, .seed = 2},
       ".....8.4..2.54.6....9....3.746..3...3...1..2.5..............1.9....74..........72"},
      {{.technique = Technique::XWing, .seed = 3},
       "1....753.......2..2.....1.8..97...4.8.......6..51.....57.6.9.....6.52..3...3....."},
      {{.technique = Technique::FullHouse, .seed = 3},
       "12786..93...9........532..12....61...9...8.724....3.5958..7.364...38.2....2.4.9.5"},
      {{.band = Band::Expert, .technique = Technique::XyWing, .seed = 3},
       "....31.42..1...8....8.7...97.53.4.........5.....2....82...89..4.....6....96.2...."},
      {{.seed = 4}, ".19.86.2...3.....6...91....461.3....8....51........7.4...2...5.3.5...8.......3.7."},
      {{.symmetry = Symmetry::Mirror, .minimal = true, .seed = 5},
       "..2...4..6.......9...8.7...8..6.9..2..3...1.....1.5....3.....7..5..2..8.92..7..13"},
      {{.shape = {2, 2}, .seed = 6}, ".2....2..4....3."},
      {{.shape = {2, 4}, .band = Band::Medium, .seed = 7},
       "5.43.....2.83...78.46......6..8.6.1...2....51..7....75.24...8.3."},
      {{.shape = {3, 4}, .band = Band::Expert, .seed = 8},
       ".16A.4..5.7...3.56..C.....2..........2...5C...3..3.......6A....86.2.9..."
       "1.....8.....8....27..46....9..4C71.85B1.A....C.........2....3C.7.81B..4."},
      {{.shape = {3, 4}, .band = Band::Extreme, .seed = 8},
       "...1.73...4.B..6.......3..3..2.....A7...5..8.....9...1....8..56.4B..2..."
       "...4C.9A..21...5..8..9B4..9....7......7...42..3..2...AB...9C6..3....1..."},
      {{.shape = {4, 4}, .band = Band::Easy, .seed = 9},
       "......4..D..2C.9G5..3C.B....6AED32..8..1F.AC5B..A6...ED..5......"
       "4E6...82...9.F...G1.E4A.63..8.5.F...69.D..E.G.......1........2.."
       ".A9.C.E.B7D.351..73.....E.....A.8DG..7F.314.C.6.5CE.4..3..9.B..."
       ".38AF2C.D965...E...1.....AC.....E..G.5.9...1..2ADF.5..68G2B..9.."},
  };
  for (auto [options, second] : pinned) {
    options.number = 2;
    EXPECT_EQ(linesOf(generate(options)).at(1), second);
  }
}

TEST(Generate, GivesDifferentRequestsUnrelatedPuzzlesFromGenerator2) {
  const auto solutionsShared = [](int generator) {
    std::vector<GenerateOptions> requests{{}, {.minimal = true}, {.technique = Technique::Pointing}};
    for (const Band band : {Band::Easy, Band::Medium, Band::Hard}) {
      for (const Symmetry symmetry : {Symmetry::None, Symmetry::Rotate180})
        requests.push_back({.band = band, .symmetry = symmetry});
    }
    std::set<std::string> solutions;
    for (GenerateOptions& options : requests) {
      options.seed = 1;
      options.number = 10;
      options.generator = generator;
      for (const Generated& each : generate(options)) solutions.insert(toLine(each.solution));
    }
    return 10 * requests.size() - solutions.size();
  };
  EXPECT_GT(solutionsShared(1), 20);
  EXPECT_EQ(solutionsShared(2), 0);
  // Asking for the grade, or for more puzzles, is the same request.
  EXPECT_EQ(generate({.graded = true, .number = 70, .generator = 2}).at(0).puzzle,
            generate({.generator = 2}).at(0).puzzle);
}

TEST(Generate, SkipsExcludedPuzzlesInAnyDisguise) {
  const std::vector<Generated> usual = generate({.seed = 37, .number = 4});
  GenerateOptions options{.seed = 37};
  options.exclude = {usual[0].puzzle, turned(usual[1].puzzle),
                     relabelled(mirrored(usual[2].puzzle), {4, 5, 6, 9, 8, 7, 2, 1, 3})};
  EXPECT_EQ(generate(options).at(0).puzzle, usual[3].puzzle);
}

/// There are 85,632 minimal 4x4 puzzles. Meeting each once shows that the run has no disguised repeats,
/// and that no 4x4 needs more than hidden singles, which more givens can only help.
TEST(Generate, MeetsEveryMinimal4x4Once) {
  std::vector<Generated> puzzles;
  EXPECT_THROW(generate({.shape = {2, 2}, .minimal = true, .graded = true, .number = 1000}, {},
                        [&](Generated&& each) { puzzles.push_back(std::move(each)); }),
               InputError);
  std::set<std::string> all;
  for (const Generated& each : puzzles) {
    EXPECT_LE(each.grade.value().techniques.back().technique, Technique::HiddenSingle);
    ASSERT_FALSE(all.contains(toLine(each.puzzle)));
    Grid copy = each.puzzle;
    std::vector<Digit> names{1, 2, 3, 4};
    for (int motion = 0; motion < 8; ++motion) {
      copy = motion == 4 ? mirrored(copy) : turned(copy);
      do {
        all.insert(toLine(relabelled(copy, names)));
      } while (std::next_permutation(names.begin(), names.end()));
    }
  }
  EXPECT_EQ(all.size(), 85'632);
}

TEST(Generate, RefusesWhatCannotBeMade) {
  for (const GenerateOptions& options : std::vector<GenerateOptions>{
           {.shape = {2, 2}, .band = Band::Extreme},
           {.shape = {2, 2}, .technique = Technique::XWing},
           {.band = Band::Easy, .technique = Technique::XWing},
           {.shape = {4, 4}, .technique = Technique::XyWing},
           {.technique = Technique::Trial},
           {.technique = Technique::DirectClaiming},
           {.shape = {1, 9}},
           {.shape = {6, 6}},
           {.generator = 0},
           {.generator = kLatestGenerator + 1},
       }) {
    EXPECT_THROW(generate(options), InputError);
  }
}

TEST(Generate, EndsAtItsTimeoutWithWhatItFound) {
  EXPECT_TRUE(
      generate({.shape = {2, 3}, .technique = Technique::Jellyfish}, Context().withTimeout(0.05)).empty());
  std::atomic<bool> enough = false;
  const std::uint64_t made =
      generate({.number = 1'000'000}, Context().withCancel(enough), [&](Generated&&) { enough = true; });
  EXPECT_GE(made, 1);
  EXPECT_LT(made, 1'000'000);
}

}  // namespace
}  // namespace unriddle::sudoku::people
