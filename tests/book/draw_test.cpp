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
