#include "unriddle/gallery/gallery.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <atomic>
#include <set>
#include <string>
#include <vector>

#include "support/files.h"
#include "unriddle/core/error.h"
#include "unriddle/nonogram/deduce.h"

namespace unriddle::gallery {
namespace {

using nonogram::Generated;
using testing::HasSubstr;
using testing::ThrowsMessage;

class Gallery : public testing::Test {
  void SetUp() override {
    if (!available()) GTEST_SKIP() << "built without the pictures";
  }
};

std::vector<std::string> titlesOf(const std::vector<Generated>& all) {
  std::vector<std::string> titles;
  titles.reserve(all.size());
  for (const Generated& made : all) titles.push_back(made.puzzle.credits.title);
  return titles;
}

bool isSolvedBy(nonogram::Logic logic, const Generated& made) {
  nonogram::Board board = nonogram::openBoard(made.puzzle);
  return nonogram::deduce(made.puzzle, board, logic, {}) == nonogram::Standing::Solved &&
         board == nonogram::boardOf(made.solution);
}

void expectAsManyFairOnes(const GenerateOptions& options) {
  const std::vector<Generated> all = generate(options);
  const std::vector<std::string> titles = titlesOf(all);
  EXPECT_EQ(std::set(titles.begin(), titles.end()).size(), options.number);
  for (const Generated& made : all) {
    SCOPED_TRACE(made.puzzle.credits.title);
    EXPECT_EQ((nonogram::Size{made.puzzle.width(), made.puzzle.height()}), options.size);
    EXPECT_TRUE(isSolvedBy(nonogram::Logic::Line, made));
    EXPECT_FALSE(made.puzzle.credits.author.empty() || made.puzzle.credits.licence.empty());
    EXPECT_LE(made.puzzle.colours(), options.colours);
    if (options.colours == 1) continue;
    EXPECT_GE(made.puzzle.colours(), 2);
    EXPECT_THAT(made.puzzle.palette, testing::IsSubsetOf(nonogram::pencils()));
  }
}

TEST_F(Gallery, HasFiveHundredInBlackAndWhite) { expectAsManyFairOnes({.number = 500}); }
TEST_F(Gallery, HasFourHundredInColour) {
  expectAsManyFairOnes({.size = {25, 25}, .colours = 4, .number = 400});
}
TEST_F(Gallery, HasAHundredSmallOnes) { expectAsManyFairOnes({.size = {10, 10}, .number = 100}); }

TEST_F(Gallery, FillsAnySizeInEveryTheme) {
  for (const std::string& theme : themes()) {
    expectAsManyFairOnes({.theme = theme, .size = {17, 23}, .number = 3});
    expectAsManyFairOnes({.theme = theme, .size = {30, 15}, .colours = 2, .number = 3});
  }
  expectAsManyFairOnes({.size = {kMaxSide, kMaxSide}, .colours = 12});
}

TEST_F(Gallery, AimsAtEachBand) {
  for (const Band band : kBands) {
    for (const Generated& made : generate({.size = {15, 15}, .band = band, .number = 3})) {
      EXPECT_EQ(nonogram::grade(made.puzzle).grade->band, band);
      EXPECT_TRUE(isSolvedBy(nonogram::Logic::Probe, made));
      EXPECT_EQ(isSolvedBy(nonogram::Logic::Line, made), band <= Band::Hard);
    }
  }
}

TEST_F(Gallery, ASeedFixesEachPuzzleOnAnyNumberOfThreads) {
  const auto alone = generate({.band = Band::Medium, .seed = 5, .number = 6});
  const auto together = generate({.band = Band::Medium, .seed = 5, .number = 9}, Context().withThreads(3));
  for (std::size_t i = 0; i < alone.size(); ++i) EXPECT_EQ(alone[i].puzzle, together.at(i).puzzle);
  EXPECT_NE(titlesOf(alone), titlesOf(generate({.band = Band::Medium, .seed = 6, .number = 6})));
}

TEST_F(Gallery, KeepsTheOrderOfASeed) {
  EXPECT_THAT(titlesOf(generate({.theme = "animals", .seed = 1, .number = 3})),
              testing::ElementsAre("Panda", "Bat", "Paw print"));
}

TEST_F(Gallery, ExcludesAPictureAtAnySizeAndInAnyLanguage) {
  GenerateOptions options{.theme = "food", .language = "de", .number = 5};
  const auto german = generate(options);
  options.language = "en";
  const auto english = generate(options);
  EXPECT_EQ(german[0].solution, english[0].solution);
  EXPECT_NE(titlesOf(german), titlesOf(english));

  options.size = {22, 22};
  options.number = 30;
  for (const Generated& made : german) options.exclude.push_back(made.puzzle);
  EXPECT_THAT(titlesOf(generate(options)),
              testing::Not(testing::Contains(testing::AnyOfArray(titlesOf(english)))));

  GenerateOptions untitled{.theme = "food", .exclude = {nonogram::puzzleOf(english[0].solution)}};
  EXPECT_EQ(generate(untitled)[0].puzzle, english[1].puzzle);
}

TEST_F(Gallery, SaysWhyItCannot) {
  const auto refuses = [](const GenerateOptions& options, const char* reason) {
    EXPECT_THAT([&] { generate(options); }, ThrowsMessage<InputError>(HasSubstr(reason)));
  };
  refuses({.theme = "cars"}, "no theme 'cars'");
  refuses({.size = {9, 20}}, "from 10 to 60");
  refuses({.language = "it"}, "en, de, es or fr");
  refuses({.theme = "food", .size = {10, 10}, .number = 100}, "the theme 'food' has only");
}

TEST_F(Gallery, StopsWhenCancelled) {
  const std::atomic<bool> cancelled = true;
  EXPECT_THAT(generate({.number = 500}, Context().withCancel(cancelled)), testing::IsEmpty());
}

TEST_F(Gallery, NoticesHoldEachLicence) {
  for (const char* words : {"SIL OPEN FONT LICENSE", "Apache License", "2020 Phosphor Icons"})
    EXPECT_THAT(notices(), HasSubstr(words));
}

TEST(PictureList, HasKnownThemesAndNoTitleOrSourceTwice) {
  const auto rows = test::readTable(test::projectPath("src/gallery/pictures.tsv"));
  for (const char* column : {"black", "colour", "en", "de", "es", "fr"}) {
    std::set<std::string> seen;
    for (const test::Row& row : rows) {
      const std::string& value = row.at(column);
      EXPECT_TRUE(!value.empty() && (value == "-" || seen.insert(value).second)) << value;
    }
  }
  for (const test::Row& row : rows) EXPECT_THAT(themes(), testing::Contains(row.at("theme")));
}

}  // namespace
}  // namespace unriddle::gallery
