#include "unriddle/ladder/generate.h"

#include <gmock/gmock.h>

#include <atomic>

#include "core/text.h"
#include "ladder/oracle.h"

namespace unriddle::ladder {
namespace {

using testing::HasSubstr;

Puzzle nextOf(Generator& generator) { return generator.next({}).value_or(Puzzle()); }

std::string refusalToGenerate(const WordList& words, const GenerateOptions& options) {
  return refusalOf([&] { Generator(words, options).next({}); });
}

TEST(Generate, ParIsTheShortestOverTheWholeListAndEveryRungIsCommon) {
  const WordList words = WordList::builtIn();
  Solver solver(words);
  for (const Band band : kBands) {
    for (const std::size_t length : {3U, 4U, 5U}) {
      if (length == 3 && band == Band::Extreme) continue;
      Generator generator(words, {.length = length, .band = band, .seed = length});
      for (int item = 0; item < 5; ++item) {
        const Puzzle puzzle = nextOf(generator);
        EXPECT_EQ(puzzle.band, band);
        EXPECT_EQ(solver.solve({puzzle.start, puzzle.end}, {Strategy::BreadthFirst}, {}).ladder.size(),
                  puzzle.par + 1);
        EXPECT_EQ(puzzle.solution.size(), puzzle.par + 1);
        EXPECT_TRUE(isLadder(puzzle.solution));
        const Graph& graph = words.graph(length);
        for (const std::string& rung : puzzle.solution) {
          EXPECT_LE(graph.tier(graph.find(words.encode(rung)).value_or(0)), kCommonTier) << rung;
        }
      }
    }
  }
}

TEST(Generate, MakesEveryPairOnceAndThenRefuses) {
  Random random(4);
  const std::vector<std::string> numbers = randomNumbers(random, 40, 3, 6);
  const Oracle oracle(numbers);
  std::set<std::pair<std::string, std::string>> expected;
  for (const std::string& start : numbers) {
    for (const auto& [end, reach] : oracle.from(start)) {
      if (reach.steps == 4) expected.insert(std::minmax(start, end));
    }
  }
  ASSERT_GT(expected.size(), 20);
  Generator generator(WordList::read(join(numbers, " ")), {.steps = 4});
  while (!expected.empty()) {
    const Puzzle puzzle = nextOf(generator);
    ASSERT_EQ(expected.erase(std::minmax(puzzle.start, puzzle.end)), 1);
  }
  EXPECT_THAT(refusalOf([&] { generator.next({}); }), HasSubstr("no further puzzle of 4 steps"));
}

TEST(Generate, NeverUsesAnAvoidedWordNorIgnoresItsShortCut) {
  EXPECT_THAT(refusalToGenerate(WordList::read("crab crap trap"), {.steps = 2}), HasSubstr("no puzzle"));
  // The way round takes three steps, but par is two, through the avoided word.
  const WordList words = WordList::read("aa ab bb ca cb", {"ab", "ca"});
  EXPECT_THAT(refusalToGenerate(words, {.steps = 2}), HasSubstr("no puzzle"));
  EXPECT_THAT(refusalToGenerate(WordList::read("aa ab bb ca cb", {"ab"}), {.steps = 3}),
              HasSubstr("no puzzle"));
}

TEST(Generate, ExcludesPuzzlesEitherWayRound) {
  const WordList words = WordList::read("cat cot cog");
  EXPECT_EQ(refusalToGenerate(words, {.steps = 2}), "no refusal");
  EXPECT_THAT(refusalToGenerate(words, {.steps = 2, .exclude = {{"COG", "cat"}}}), HasSubstr("no further"));
  EXPECT_THAT(refusalToGenerate(words, {.steps = 2, .exclude = {{"cat", "cog"}}}), HasSubstr("no further"));
}

TEST(Generate, RefusesTheImpossible) {
  const WordList words = WordList::builtIn();
  EXPECT_THAT(refusalToGenerate(words, {.steps = 90}), HasSubstr("no puzzle of 90 steps"));
  EXPECT_THAT(refusalToGenerate(words, {.steps = 9, .band = Band::Easy}), HasSubstr("no easy puzzle"));
  EXPECT_THAT(refusalToGenerate(words, {.length = 15}), HasSubstr("15-letter"));
  EXPECT_THAT(refusalToGenerate(words, {.length = 99}), HasSubstr("no words of 99 letters"));
  EXPECT_THAT(refusalToGenerate(words, {.steps = 0}), HasSubstr("at least one step"));
}

TEST(Generate, GivesNothingWhenCancelled) {
  const std::atomic<bool> cancelled = true;
  EXPECT_FALSE(Generator(WordList::builtIn(), {}).next(Context().withCancel(cancelled)));
}

TEST(Generate, ASeedKeepsItsPuzzlesUntilTheVersionRises) {
  Generator words(WordList::builtIn(), {.seed = 1});
  Generator numbers(WordList::read(allNumbers(3)), {.seed = 1});
  EXPECT_EQ(kGeneratorNumber, 1);
  EXPECT_EQ(join(nextOf(words).solution, " "), "glow slow slot soot sort sore sure");
  EXPECT_EQ(join(nextOf(words).solution, " "), "cult colt cost lost lose rose");
  EXPECT_EQ(join(nextOf(numbers).solution, " "), "241 246 296 796");
}

}  // namespace
}  // namespace unriddle::ladder
