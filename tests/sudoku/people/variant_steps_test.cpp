// Steps, hints and grades under variants' rules.

#include <gmock/gmock.h>

#include <set>

#include "core/text.h"
#include "sudoku/people/puzzles.h"
#include "sudoku/people/replay.h"
#include "sudoku/variants/mixtures.h"
#include "support/files.h"
#include "support/json.h"
#include "unriddle/sudoku/hint.h"
#include "unriddle/sudoku/read.h"

namespace unriddle::sudoku::people {
namespace {

using ::testing::HasSubstr;

/// With a digit of the solution wherever two solutions differ, so that it has few givens.
Puzzle madeUnique(Puzzle puzzle, const Grid& solution, Random& random) {
  for (Outcome outcome; (outcome = solve(puzzle, {}, {})).verdict == Verdict::Multiple;) {
    std::vector<int> open;
    for (int cell = 0; cell < std::ssize(solution.cells); ++cell) {
      if (outcome.solution->cells[cell] != outcome.other->cells[cell]) open.push_back(cell);
    }
    const int cell = open[random.below(open.size())];
    puzzle.givens.cells[cell] = solution.cells[cell];
  }
  return puzzle;
}

Puzzle uniqueMixture(int size, bool hasCages, int ruleCount, Random& random) {
  constexpr int kLine = 8;
  samples::Mixer mixer(size, random);
  if (hasCages) mixer.addCages();
  for (int count = 0; count < ruleCount; ++count)
    mixer.addRule(random.chance(0.3) ? kLine : random.between(1, 11), false);
  Puzzle puzzle = mixer.puzzle(size * size);
  // A dot can change what the lack of one says, and so spoil the grid for a rule drawn earlier.
  if (!isSolution(mixer.solution(), puzzle)) return uniqueMixture(size, hasCages, ruleCount, random);
  // Without givens, proofs of uniqueness would take most of the time.
  for (int count = 0; size > 6 && count < (hasCages ? size / 2 : 3 * size / 2); ++count) {
    const int cell = random.below(size * size);
    puzzle.givens.cells[cell] = mixer.solution().cells[cell];
  }
  return madeUnique(puzzle, mixer.solution(), random);
}

std::string firstTextOf(Technique technique, const Puzzle& puzzle) {
  for (const Step& step : explain(puzzle).steps) {
    if (step.technique == technique) return step.text;
  }
  return {};
}

TEST(VariantSteps, AreSoundAndJustifiedOnThousandsOfMixtures) {
  Random random(41);
  TechniqueCounts met;
  for (const auto& [size, number] : {std::pair(4, 200), {5, 600}, {6, 1160}, {7, 30}, {9, 10}}) {
    for (int index = 0; index < number; ++index) {
      const Puzzle puzzle =
          uniqueMixture(size, index % 3 == 0, index % 2 == 0 ? random.below(2 * size) : 0, random);
      const Explanation explanation =
          explain(puzzle, {}, index % 5 == 0 ? HintStyle::Popular : HintStyle::Explainer);
      ASSERT_NO_FATAL_FAILURE(expectSoundSteps(puzzle, explanation, 60, met)) << size << " number " << index;
      for (const TechniqueUse use : explanation.grade.value().techniques) {
        const bool needsUniqueness =
            std::set{Technique::UniqueRectangle, Technique::UniqueLoop, Technique::Bug}.contains(
                use.technique);
        EXPECT_TRUE(!needsUniqueness || isClassic(puzzle));
      }
    }
  }
  EXPECT_GE(met.size(), 40);
}

TEST(VariantSteps, AreJustifiedForEveryTechniqueOfVariants) {
  using enum Technique;
  for (const Technique technique : allTechniques()) {
    if (technique < LastInCage) continue;
    const Variant variant = technique < LawOfLeftovers ? Variant::Killer
                            : technique < DirectRule   ? Variant::Jigsaw
                                                       : Variant::Kropki;
    const Generated made =
        generate({.technique = technique, .seed = 45, .variants = {variant}}, Context().withTimeout(60))
            .at(0);
    const Puzzle puzzle{made.puzzle, made.rules};
    TechniqueCounts met;
    ASSERT_NO_FATAL_FAILURE(expectSoundSteps(puzzle, explain(puzzle), 10, met)) << nameOf(technique);
    EXPECT_TRUE(met.contains(technique)) << nameOf(technique);
  }
}

TEST(VariantSteps, AreSoundAndJustifiedOnEveryGeneratedKind) {
  TechniqueCounts met;
  for (std::size_t kind = 0; kind < kVariantNames.size(); ++kind) {
    const auto variant = static_cast<Variant>(kind);
    std::vector<Generated> made =
        generate({.band = Band::Hard, .seed = 44, .number = 3, .variants = {variant}});
    if (variant != Variant::Windoku && variant != Variant::Samurai) {
      generate({.shape = {2, 3}, .minimal = true, .seed = 44, .number = 120, .variants = {variant}}, {},
               [&](Generated&& each) { made.push_back(std::move(each)); });
    }
    for (const Generated& each : made) {
      const Puzzle puzzle{each.puzzle, each.rules};
      ASSERT_NO_FATAL_FAILURE(expectSoundSteps(puzzle, explain(puzzle), 100, met)) << nameOf(variant);
    }
  }
}

TEST(VariantSteps, FinishPublishedKillersAndJigsawsWithoutTrial) {
  SKIP_WITHOUT_DATA();
  TechniqueCounts met;
  int puzzles = 0;
  const std::string text = test::readFile(test::dataPath("variants/puzzles.jsonl"));
  for (const std::string_view line : splitLines(text)) {
    const test::Json record = test::Json::parse(line);
    const auto id = record["id"].get<std::string>();
    if (!id.starts_with("janko-") && !id.starts_with("solo-") && !id.starts_with("forum-")) continue;
    const Puzzle puzzle = readAll(record["fpuzzles"].dump(), {.takesRules = true}).at(0).puzzle();
    ASSERT_NO_FATAL_FAILURE(expectSoundSteps(puzzle, explain(puzzle), 20, met)) << id;
    ASSERT_FALSE(met.contains(Technique::Trial)) << id;
    ++puzzles;
  }
  EXPECT_EQ(puzzles, 54);
}

TEST(VariantSteps, GiveTheGradeThatGradeGives) {
  Random random(42);
  for (int index = 0; index < 60; ++index) {
    const Puzzle puzzle = uniqueMixture(6, index % 2 == 0, 3, random);
    EXPECT_EQ(explain(puzzle).grade, grade(puzzle).grade.value());
  }
}

TEST(VariantHints, LeadOnWithoutMarksAndEachStepStillHolds) {
  Random random(43);
  for (int index = 0; index < 40; ++index) {
    const Puzzle puzzle = uniqueMixture(6, index % 2 == 0, index % 5, random);
    const rules::Model model = rules::compile(puzzle);
    for (Board board = boardOf(puzzle.givens); board.filled.filledCount() < 36;) {
      Hint found = hint(puzzle, board);
      found.then.insert(found.then.begin(), found.step.value());
      Board marked = markedUp(puzzle, board);
      for (const Step& step : found.then) {
        ASSERT_EQ(faultOf(step, puzzle, model, marked), "") << step.text;
        carryOut(step, puzzle, marked);
      }
      ASSERT_EQ(marked.filled.filledCount(), board.filled.filledCount() + 1);
      board.filled = marked.filled;
    }
  }
}

TEST(VariantHints, PassOverRemovalsThatLeadNowhere) {
  const Generated made = generate({.band = Band::Hard, .seed = 1, .variants = {Variant::Killer}}).at(0);
  const Puzzle puzzle{made.puzzle, made.rules};
  const Board bare = boardOf(puzzle.givens);
  const Hint found = hint(puzzle, bare);
  ASSERT_FALSE(found.then.empty());
  const std::vector<int>& needed = found.then.back().cells;
  EXPECT_THAT(found.areas.at(0).cells, ::testing::Contains(::testing::AnyOfArray(needed)));
  // With marks there is somewhere to write the simplest step down.
  EXPECT_NE(hint(puzzle, markedUp(puzzle, bare)).step.value().text, found.step.value().text);
}

TEST(VariantSteps, SpeakInTheRulesOwnWords) {
  // The digits 4, 5 and 9 are the solution's r1c4, r1c5 and r1c9.
  Puzzle puzzle{gridOf(kWingPuzzle)};
  const auto firstStepWith = [&](const Constraint& constraint, Technique technique) {
    puzzle.rules.constraints = {constraint};
    return firstTextOf(technique, puzzle);
  };
  EXPECT_THAT(firstStepWith(LineClue{LineClue::Kind::Thermometer, {4, 5, 15, 6}}, Technique::DirectRule),
              HasSubstr("thermometer"));
}

}  // namespace
}  // namespace unriddle::sudoku::people
