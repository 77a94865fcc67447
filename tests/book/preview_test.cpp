// Previews, held against poppler's pictures of the PDFs that they stand for.
#include <gmock/gmock.h>

#include <cmath>
#include <cstdlib>

#include "book/made_book.h"
#include "unriddle/media/picture.h"

namespace unriddle::book {
namespace {

using testing::HasSubstr;

/// The mean difference in grey between a PNG of 72 dpi and a page, from a corner of that.
double differenceBetween(const std::string& png, const test::Raster& page, int left = 0, int top = 0) {
  const Image image = media::decodePicture(test::readFile(png));
  double total = 0;
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const Pixel pixel = image.at(x, y);
      total +=
          std::abs(0.3 * pixel.red + 0.59 * pixel.green + 0.11 * pixel.blue - page.at(left + x, top + y));
    }
  }
  return total / (image.width * image.height);
}

test::Words smallBookTo(const std::string& verb, const std::string& path, const test::Words& more = {}) {
  test::Words command{"book", verb,     "--sudoku", "2",     "--ladder", "2",  "--difficulty",
                      "easy", "--seed", "5",        "--dpi", "72",       "-o", path};
  command.insert(command.end(), more.begin(), more.end());
  return command;
}

TEST(Preview, ShowsTheBooksOwnPages) {
  const MadeBook book({"--sudoku", "2", "--ladder", "2", "--difficulty", "easy"});
  const int page = book.puzzles()[0]["page"];
  const std::string png = book.folder.path("a.png");
  const test::Json record = test::runJson(smallBookTo("make", png, {"--only", std::to_string(page)})).at(0);
  EXPECT_EQ(record["pages"], book.pages());
  EXPECT_EQ(record["shown"], test::Json::array({page}));
  EXPECT_LT(2 * differenceBetween(png, test::rasterOf(book.pdf, page)),
            differenceBetween(png, test::rasterOf(book.pdf, 1)));

  const std::string extract = book.folder.path("extract.pdf");
  ASSERT_EQ(test::runUnriddle(smallBookTo("make", extract, {"--only", "1,5-"})).status, 0);
  EXPECT_EQ(test::textOfPage(extract, 2), book.text(5));
  EXPECT_EQ(test::textOfPage(extract, book.pages() - 3), book.text(book.pages()));
}

TEST(Preview, PicksAFewPagesAndIsNoVolumeOfASeries) {
  const test::ScratchFolder folder;
  const std::string svg = folder.path("a.svg");
  const test::Json record =
      test::runJson(smallBookTo("make", svg, {"--manifest", folder.path("m.json")})).at(0);
  EXPECT_EQ(record["shown"].size(), 6U);
  EXPECT_THAT(test::readFile(svg), testing::AllOf(HasSubstr(">Word Ladders<"), HasSubstr(">Answers<")));
  EXPECT_THAT(test::filesBelow(folder.path("")), testing::ElementsAre(svg));

  ASSERT_EQ(test::runUnriddle(smallBookTo("sheet", folder.path("p%d.svg"))).status, 0);
  EXPECT_THAT(test::readFile(folder.path("p1.svg")), HasSubstr(">Name<"));
  EXPECT_THAT(test::readFile(folder.path("p2.svg")), HasSubstr("Answers<"));
}

TEST(Preview, RefusesPagesThatAreNotThere) {
  const test::ScratchFolder folder;
  const auto refusalFor = [&](const std::string& pages) {
    return test::runUnriddle(smallBookTo("sheet", folder.path("a.png"), {"--only", pages})).err;
  };
  EXPECT_THAT(refusalFor("1,3"), HasSubstr("there is no page 3: the last is 2"));
  for (const char* pages : {"0", "2-1", "x", "1--", "99999999999"})
    EXPECT_THAT(refusalFor(pages), HasSubstr("--only takes pages as in"));
  EXPECT_THAT(test::filesBelow(folder.path("")), testing::IsEmpty());
}

TEST(Preview, TheFrontIsTheCoverAsItIsTrimmed) {
  const test::ScratchFolder folder;
  const std::string image = folder.file("a.pbm", "P1 2 3 1 1 1 1 1 1");
  for (test::Words options : {test::Words{}, {"--image", image}}) {
    options.insert(options.end(), {"--spine", "0.5", "--pages", "100"});
    ASSERT_EQ(test::runUnriddle(smallBookTo("cover", folder.path("a.pdf"), options)).status, 0);
    options.emplace_back("--front");
    ASSERT_EQ(test::runUnriddle(smallBookTo("cover", folder.path("a.png"), options)).status, 0);
    EXPECT_EQ(media::decodePicture(test::readFile(folder.path("a.png"))).width, 6 * 72);
    constexpr int kBleed = 9;
    constexpr int kFold = kBleed + 432 + 36;
    const test::Raster whole = test::rasterOf(folder.path("a.pdf"), 1);
    EXPECT_LT(2 * differenceBetween(folder.path("a.png"), whole, kFold, kBleed),
              differenceBetween(folder.path("a.png"), whole, kFold + 4, kBleed + 4));
  }
}

}  // namespace
}  // namespace unriddle::book
