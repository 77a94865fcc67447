#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "sudoku/people/puzzles.h"
#include "sudoku/setting/judge.h"
#include "unriddle/core/error.h"
#include "unriddle/sudoku/likeness.h"

namespace unriddle::sudoku::people {
namespace {

constexpr Shape kSix{2, 3};

std::vector<Puzzle> variantsFrom(const GenerateOptions& options) {
  std::vector<Puzzle> puzzles;
  for (const Generated& each : generate(options, Context().withTimeout(60))) {
    const Puzzle& puzzle = puzzles.emplace_back(Puzzle{each.puzzle, each.rules});
    EXPECT_TRUE(isSolution(each.solution, puzzle));
    // The plain solver is too slow for a 9x9 with few givens.
    const Outcome outcome = options.shape == kSix ? solvePlainly(puzzle) : solve(puzzle, {}, {});
    EXPECT_EQ(outcome.verdict, Verdict::Unique);
    if (!options.band) continue;
    EXPECT_EQ(grade(puzzle).grade, each.grade);
    EXPECT_EQ(each.grade.value().band(), options.band);
  }
  EXPECT_EQ(puzzles.size(), options.number);
  return puzzles;
}

template <class Rule>
std::vector<Rule> rulesOf(const Puzzle& puzzle) {
  std::vector<Rule> found;
  for (const Constraint& constraint : puzzle.rules.constraints) {
    if (const Rule* rule = std::get_if<Rule>(&constraint)) found.push_back(*rule);
  }
  return found;
}

bool isConnected(const std::vector<int>& cells, Shape shape) {
  std::vector<int> reached{cells.front()};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const int cell : cells) {
      const int distance = std::abs(shape.rowOf(cell) - shape.rowOf(reached[next])) +
                           std::abs(shape.columnOf(cell) - shape.columnOf(reached[next]));
      if (distance == 1 && std::find(reached.begin(), reached.end(), cell) == reached.end())
        reached.push_back(cell);
    }
  }
  return reached.size() == cells.size();
}

TEST(GenerateVariants, MakesEveryKindFromEasyToHard) {
  for (std::size_t kind = 0; kind < kVariantNames.size(); ++kind) {
    const auto variant = static_cast<Variant>(kind);
    for (const Shape shape : {Shape{}, kSix}) {
      if (shape == kSix && (variant == Variant::Windoku || variant == Variant::Samurai)) continue;
      for (const Band band : {Band::Easy, Band::Medium, Band::Hard}) {
        SCOPED_TRACE(std::string(nameOf(variant)) + " " + nameOf(shape) + " " + std::string(nameOf(band)));
        for (const Puzzle& puzzle :
             variantsFrom({.shape = shape, .band = band, .seed = 61, .variants = {variant}})) {
          EXPECT_FALSE(isClassic(puzzle));
          if (variant != Variant::Samurai) {
            EXPECT_NE(solve(puzzle.givens, {}, {}).verdict, Verdict::Unique);
          }
        }
      }
    }
  }
}

TEST(GenerateVariants, MakesEveryRuleOfAMixtureMatter) {
  using enum Variant;
  for (const std::vector<Variant>& mixture : std::vector<std::vector<Variant>>{
           {Killer, Diagonal}, {Thermometer, Arrow}, {AntiKnight, Kropki}, {GreaterThan, EvenOdd}}) {
    for (const Puzzle& puzzle : variantsFrom({.shape = kSix, .seed = 62, .number = 3, .variants = mixture})) {
      // The rules of one kind here are those of one type.
      std::set<std::size_t> types;
      for (const Constraint& constraint : puzzle.rules.constraints) types.insert(constraint.index());
      EXPECT_EQ(types.size(), 2);
      for (const std::size_t type : types) {
        Puzzle without = puzzle;
        std::erase_if(without.rules.constraints,
                      [&](const Constraint& each) { return each.index() == type; });
        EXPECT_EQ(solvePlainly(without).verdict, Verdict::Multiple);
      }
    }
  }
}

TEST(GenerateVariants, LeavesNoGridOfASamuraiToItself) {
  const Grid canvas = variantsFrom({.band = Band::Easy, .variants = {Variant::Samurai}}).at(0).givens;
  for (const int corner : {0, 12, 6 * 21 + 6, 12 * 21, 12 * 21 + 12}) {
    Grid grid;
    for (int cell = 0; cell < 81; ++cell) grid.cells[cell] = canvas.cells[corner + cell / 9 * 21 + cell % 9];
    EXPECT_EQ(solvePlainly({grid}).verdict, Verdict::Multiple);
  }
}

TEST(GenerateVariants, CoversAKillerWithSmallSymmetricCages) {
  for (const Puzzle& puzzle :
       variantsFrom({.symmetry = Symmetry::Rotate180, .number = 4, .variants = {Variant::Killer}})) {
    EXPECT_EQ(puzzle.givens.filledCount(), 0);
    std::set<std::set<int>> cages;
    std::set<std::set<int>> turnedCages;
    std::multiset<int> covered;
    for (const Cage& cage : rulesOf<Cage>(puzzle)) {
      EXPECT_TRUE(isConnected(cage.cells, {}));
      EXPECT_LE(cage.cells.size(), 6);
      cages.emplace(cage.cells.begin(), cage.cells.end());
      std::set<int> image;
      for (const int cell : cage.cells) image.insert(80 - cell);
      turnedCages.insert(image);
      covered.insert(cage.cells.begin(), cage.cells.end());
    }
    EXPECT_EQ(cages, turnedCages);
    EXPECT_EQ(covered.size(), 81);
    EXPECT_EQ(std::set(covered.begin(), covered.end()).size(), 81);
  }
}

TEST(GenerateVariants, GivesAJigsawConnectedRegionsThatItNeeds) {
  for (const Shape shape : {Shape{}, kSix}) {
    for (Puzzle puzzle :
         variantsFrom({.shape = shape, .band = Band::Easy, .number = 10, .variants = {Variant::Jigsaw}})) {
      std::map<int, std::vector<int>> regions;
      for (int cell = 0; cell < shape.cellCount(); ++cell)
        regions[puzzle.rules.regions[cell]].push_back(cell);
      EXPECT_EQ(regions.size(), shape.size());
      for (const auto& [region, cells] : regions) EXPECT_TRUE(isConnected(cells, shape));
      puzzle.rules.regions.assign(shape.cellCount(), kNoRegion);
      EXPECT_EQ(solve(puzzle, {}, {}).verdict, Verdict::Multiple);
    }
  }
}

TEST(GenerateVariants, KeepsLinesApart) {
  for (const Puzzle& puzzle :
       variantsFrom({.band = Band::Easy, .number = 5, .variants = {Variant::Thermometer, Variant::Arrow}})) {
    // In half cells, so that two steps which cross share their midpoint.
    std::set<std::pair<int, int>> points;
    for (const Constraint& line : puzzle.rules.constraints) {
      const std::vector<int> cells = cellsOf(line, puzzle);
      EXPECT_GE(cells.size(), 3);
      for (std::size_t index = 0; index < cells.size(); ++index) {
        const int cell = cells[index];
        EXPECT_TRUE(points.emplace(2 * (cell / 9), 2 * (cell % 9)).second);
        if (index == 0) continue;
        const int last = cells[index - 1];
        EXPECT_EQ(std::max(std::abs(cell / 9 - last / 9), std::abs(cell % 9 - last % 9)), 1);
        EXPECT_TRUE(points.emplace(cell / 9 + last / 9, cell % 9 + last % 9).second);
      }
    }
  }
}

TEST(GenerateVariants, MeetsTheSettersOtherDemands) {
  const Puzzle minimal =
      variantsFrom({.shape = kSix, .minimal = true, .variants = {Variant::Thermometer}}).at(0);
  EXPECT_TRUE(spareGivensOf(minimal).empty());
  EXPECT_EQ(variantsFrom({.variants = {Variant::Arrow}, .givens = {{20, 20}}}).at(0).givens.filledCount(),
            20);
  const Puzzle wing = variantsFrom({.technique = Technique::XyWing, .variants = {Variant::Diagonal}}).at(0);
  EXPECT_EQ(grade(wing).grade.value().techniques.back().technique, Technique::XyWing);
}

TEST(GenerateVariants, DependsOnTheSeedAlone) {
  for (const Variant variant : {Variant::Jigsaw, Variant::Killer, Variant::Arrow}) {
    GenerateOptions options{.shape = kSix, .seed = 63, .number = 6, .variants = {variant, Variant::Diagonal}};
    const Generated sixth = generate(options).at(5);
    std::reverse(options.variants.begin(), options.variants.end());
    options.number = 8;
    options.graded = true;
    const Generated again = generate(options, Context().withThreads(3)).at(5);
    EXPECT_EQ((Puzzle{again.puzzle, again.rules}), (Puzzle{sixth.puzzle, sixth.rules}));
  }
}

TEST(GenerateVariants, SkipsAnExcludedKillerInDisguise) {
  GenerateOptions options{.shape = kSix, .number = 2, .variants = {Variant::Killer}};
  const std::vector<Puzzle> usual = variantsFrom(options);
  Puzzle disguised = usual[0];
  std::reverse(disguised.rules.constraints.begin(), disguised.rules.constraints.end());
  for (Constraint& cage : disguised.rules.constraints) {
    for (int& cell : std::get<Cage>(cage).cells) cell = 35 - cell;
  }
  options.excludeVariants = {disguised};
  EXPECT_EQ(variantsFrom(options).at(0), usual[1]);
}

TEST(Likeness, TellsRulesApartAndSeesThroughDisguises) {
  using enum GridRule::Kind;
  const Grid givens = gridOf(kWingPuzzle);
  const Grid renamed = relabelled(givens, {2, 1, 3, 4, 5, 6, 7, 8, 9});
  const auto likeness = [](const Grid& grid, const Constraint& rule) {
    return likenessOf(Puzzle{grid, {.constraints = {rule}}});
  };
  const auto thermometer = [](std::vector<int> cells) {
    return LineClue{LineClue::Kind::Thermometer, std::move(cells)};
  };
  EXPECT_EQ(likenessOf(Puzzle{givens}), likenessOf(givens));
  EXPECT_EQ(likeness(givens, GridRule{RisingDiagonal}),
            likeness(mirrored(renamed), GridRule{FallingDiagonal}));
  EXPECT_NE(likeness(givens, GridRule{RisingDiagonal}), likeness(givens, GridRule{FallingDiagonal}));
  EXPECT_NE(likeness(givens, GridRule{AntiKnight}), likenessOf(givens));
  EXPECT_EQ(likeness(givens, thermometer({0, 1, 2})), likeness(mirrored(givens), thermometer({8, 7, 6})));
  EXPECT_NE(likeness(givens, thermometer({0, 1, 2})), likeness(givens, thermometer({2, 1, 0})));
  EXPECT_NE(likeness(givens, thermometer({0, 1, 2})), likeness(renamed, thermometer({0, 1, 2})));
  EXPECT_NE(likeness(Grid(), Cage{{0, 1}, 9}), likeness(Grid(), Cage{{0, 1}, 10}));
}

TEST(GenerateVariants, RefusesWhatCannotBeMade) {
  using enum Variant;
  for (const GenerateOptions& options : std::vector<GenerateOptions>{
           {.shape = kSix, .variants = {Windoku}},
           {.shape = kSix, .variants = {Samurai}},
           {.shape = {4, 4}, .variants = {Killer}},
           {.shape = {2, 2}, .variants = {Diagonal, AntiKnight}},
           {.variants = {Samurai, Diagonal}},
           {.variants = {Killer}, .givens = {{10, 10}}},
           {.variants = {Jigsaw}, .givens = {{7, 7}}},
           {.technique = Technique::UniqueRectangle, .variants = {Killer}},
           {.technique = Technique::RuleOf45},
       }) {
    EXPECT_THROW(generate(options, Context().withTimeout(1)), InputError);
  }
  EXPECT_EQ(variantsNamed("X, Anti Knight"), (std::vector{Diagonal, AntiKnight}));
  EXPECT_THROW(variantsNamed("kiler"), InputError);
}

}  // namespace
}  // namespace unriddle::sudoku::people
