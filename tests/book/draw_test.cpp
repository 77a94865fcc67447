#include <gmock/gmock.h>

#include "book/pdf.h"
#include "core/text.h"
#include "support/files.h"
#include "support/json.h"

namespace unriddle::book {
namespace {

TEST(Draw, EveryPuzzleComesInEachFormatWithNothingCutOff) {
  const std::vector<test::Words> drawings{
      {"sudoku", "draw", "examples/sudoku/wing.txt", "--step", "2"},
      {"sudoku", "draw", "examples/sudoku/wing.txt", "--solved"},
      {"nonogram", "draw", "examples/nonogram/boat.non"},
      {"queens", "draw", "6", "--place", "r1c1", "r3c3", "--block", "r2c5"},
      {"ladder", "draw", "cold", "warm"},
      {"hexapawn", "draw", "B.B/BW./..W", "--solved"},
      {"hexapawn", "draw", "--curve", "--seed", "1"},
      {"munch", "draw", "3x3", "--start", "r1c1", "--loop", "RDLU"},
      {"arith", "draw", "1..30", "--using", "5"},
  };
  const test::ScratchFolder folder;
  for (const test::Words& drawing : drawings) {
    SCOPED_TRACE(join(drawing, " "));
    for (const auto& [name, start] : {std::pair{"a.svg", "<svg"}, {"a.PNG", "\x89PNG"}, {"a.pdf", "%PDF"}}) {
      test::Words command = drawing;
      command.insert(command.end(), {"--title", "Tom & <Jerry>", "-o", folder.path(name)});
      ASSERT_EQ(test::runUnriddle(command).status, 0);
      EXPECT_THAT(test::readFile(folder.path(name)), testing::StartsWith(start));
    }
    EXPECT_THAT(test::readFile(folder.path("a.svg")), testing::HasSubstr("Tom &amp; &lt;Jerry&gt;"));
    EXPECT_THAT(test::textOfPage(folder.path("a.pdf"), 1), testing::StartsWith("Tom & <Jerry>"));
    EXPECT_THAT(test::rasterOf(folder.path("a.pdf"), 1).margins(), testing::Each(testing::Ge(8)));
  }
}

TEST(Draw, WritesANumberedFileForEachPuzzleAtItsSize) {
  const test::ScratchFolder folder;
  const std::string puzzles = test::runUnriddle({"sudoku", "generate", "-n", "3", "--seed", "1"}).out;
  const auto draw = [&](const std::string& name, test::Words options) {
    options.insert(options.begin(),
                   {"sudoku", "draw", "--solved", "--inches", "2.5", "-o", folder.path(name)});
    ASSERT_EQ(test::runUnriddle(options, puzzles).status, 0);
  };
  draw("p%03d.pdf", {"--black"});
  EXPECT_THAT(
      test::filesBelow(folder.path("")),
      testing::ElementsAre(folder.path("p001.pdf"), folder.path("p002.pdf"), folder.path("p003.pdf")));
  EXPECT_THAT(test::run({"pdfinfo", folder.path("p003.pdf")}).out, testing::HasSubstr("180 x 180 pts"));
  EXPECT_NE(test::textOf(folder.path("p001.pdf")), test::textOf(folder.path("p002.pdf")));
  EXPECT_FALSE(test::hasColour(folder.path("p001.pdf")));
  draw("blue.pdf", {});
  EXPECT_TRUE(test::hasColour(folder.path("blue.pdf")));
  draw("clear%d.svg", {"--transparent"});
  EXPECT_THAT(test::readFile(folder.path("clear1.svg")), testing::Not(testing::HasSubstr("#ffffff")));
  EXPECT_THAT(test::runUnriddle({"queens", "draw", "4", "--font", "README.md"}).err,
              testing::HasSubstr("README.md: this is no font"));
}

TEST(Draw, ALongClueIsPrintedWhole) {
  std::string puzzle = "199x1:";
  for (int column = 0; column < 199; ++column) puzzle += column % 2 == 0 ? "1/" : "/";
  puzzle += join(std::vector<std::string>(100, "1"), ".");
  const test::ScratchFolder folder;
  ASSERT_EQ(test::runUnriddle({"nonogram", "draw", "-o", folder.path("long.pdf")}, puzzle).status, 0);
  const std::string text = test::textOfPage(folder.path("long.pdf"), 1);
  EXPECT_EQ(std::count(text.begin(), text.end(), '1'), 200);
  EXPECT_GE(test::rasterOf(folder.path("long.pdf"), 1).margins()[0], 8);
}

TEST(Draw, MakesNoFileOfWhatHasNoSolutionOrNoFormat) {
  const test::ScratchFolder folder;
  EXPECT_EQ(test::runUnriddle({"queens", "draw", "3", "--solved", "-o", folder.path("a.svg")}).status, 1);
  EXPECT_EQ(test::runUnriddle({"queens", "draw", "8", "-o", folder.path("a.gif")}).status, 2);
  EXPECT_THAT(test::filesBelow(folder.path("")), testing::IsEmpty());
}

}  // namespace
}  // namespace unriddle::book
