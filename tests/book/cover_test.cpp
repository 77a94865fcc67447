// Covers made by the command, and read back with poppler.
#include <gmock/gmock.h>

#include "book/cover/parts.h"
#include "book/isbn.h"
#include "book/made_book.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::book {
namespace {

using testing::HasSubstr;

struct MadeCover {
  test::ScratchFolder folder;
  std::string pdf = folder.path("cover.pdf");
  test::Json record;

  explicit MadeCover(test::Words options, const std::string& cover = {}) {
    const std::string spec =
        "title = 'Rainy Day Sudoku'\nsubtitle = 'Volume one'\nauthor = 'Ann Lee'\nseed = 5\n"
        "[[section]]\nkind = 'sudoku'\ncount = 3\n[cover]\n" +
        cover;
    options.insert(options.begin(), {"book", "cover", folder.file("spec.toml", spec), "-o", pdf});
    record = test::runJson(options).at(0);
  }

  /// In inches, as the PDF has it.
  [[nodiscard]] std::pair<double, double> size() const {
    const std::string info = test::run({"pdfinfo", pdf}).out;
    const std::vector<std::string_view> words =
        splitWords(std::string_view(info).substr(info.find("Page size:")));
    return {parseNumber(words.at(2)).value() / 72, parseNumber(words.at(4)).value() / 72};
  }
};

TEST(Cover, HasThePrintersSize) {
  const std::vector<std::pair<test::Words, double>> widths{{{}, 12.7004},
                                                           {{"--stock", "cream"}, 12.75},
                                                           {{"--stock", "colour"}, 12.7194},
                                                           {{"--printer", "lulu"}, 12.76045},
                                                           {{"--spine", "0.613"}, 12.863}};
  for (auto [options, width] : widths) {
    options.insert(options.end(), {"--pages", "200"});
    const MadeCover cover(options);
    EXPECT_NEAR(cover.size().first, width, 1e-4);
    EXPECT_NEAR(cover.record["width"], width, 1e-4);
    EXPECT_EQ(cover.size().second, 9.25);
  }
}

TEST(Cover, CountsThePagesOfItsBook) {
  const test::Words options{"--sudoku", "9", "--ladder", "7", "--large-print"};
  const MadeBook book(options);
  for (const test::Words& more :
       {test::Words{"--seed", "5"}, {"--manifest", book.folder.path("book.json")}}) {
    test::Words command{"book", "cover", "-o", book.folder.path("cover.pdf")};
    for (const test::Words& words : {options, more})
      command.insert(command.end(), words.begin(), words.end());
    const test::Json record = test::runJson(command).at(0);
    EXPECT_EQ(record["pages"], book.pages());
    EXPECT_EQ(record["seed"], 5);
  }
  EXPECT_THAT(test::runUnriddle({"book", "cover", "--sudoku", "1", "-o", book.folder.path("cover.pdf")}).err,
              HasSubstr("without a seed"));
}

TEST(Cover, TakesItsPuzzlesFromAManifestOrARecord) {
  const test::ScratchFolder folder;
  const std::string spec = folder.file("spec.toml",
                                       "seed = 3\ngenerator = 2\n"
                                       "[[section]]\nkind = 'sudoku'\ncount = 2\nbox = '3x2'\n"
                                       "[[section]]\nkind = 'sudoku'\ncount = 1\nvariant = 'killer'\n"
                                       "[[section]]\nkind = 'nonogram'\ncount = 1\n"
                                       "[[section]]\nkind = 'ladder'\ncount = 1\n");
  const std::string manifest = folder.path("manifest.json");
  const test::Json record =
      test::runJson({"book", "make", spec, "--manifest", manifest, "-o", folder.path("book.pdf")}).at(0);
  const auto coverOf = [](test::Words words) {
    words.insert(words.begin(), {"book", "cover", "--to", "svg"});
    return test::runUnriddle(words);
  };
  const std::string madeAgain = coverOf({spec}).out;
  ASSERT_THAT(madeAgain, HasSubstr("<svg"));
  // With other sections, a cover that made its puzzles would show others.
  EXPECT_TRUE(coverOf({"--ladder", "9", "--manifest", manifest}).out == madeAgain);
  EXPECT_TRUE(coverOf({"--ladder", "9", "--manifest", folder.file("record.json", record.dump())}).out ==
              madeAgain);

  test::Json edited = test::Json::parse(test::readFile(manifest));
  edited["puzzles"].back()["solution"] = "cat coat";
  EXPECT_THAT(coverOf({spec, "--manifest", folder.file("bad.json", edited.dump())}).err,
              HasSubstr("bad.json: 'cat coat' is no ladder"));
  for (test::Json& puzzle : edited["puzzles"]) puzzle.erase("section");
  EXPECT_TRUE(coverOf({spec, "--manifest", folder.file("old.json", edited.dump())}).out == madeAgain);
}

TEST(Cover, EachDesignKeepsItsWordsSafeAndTheBarcodesRoomClear) {
  constexpr double kFold = 6.125 * 72;
  constexpr double kSpine = 200 * 0.002252 * 72;
  for (const Look look : kLooks) {
    SCOPED_TRACE(nameOf(look));
    const MadeCover cover({"--pages", "200", "--design", std::string(nameOf(look))},
                          "back = 'A **fine** book'");
    EXPECT_THAT(test::textOfPage(cover.pdf, 1),
                testing::AllOf(HasSubstr("SUDOKU"), HasSubstr("Volume one"), HasSubstr("Ann Lee"),
                               HasSubstr("A fine book")));
    int onSpine = 0;
    for (const test::PdfWord& word : test::wordsOnPage(cover.pdf, 1)) {
      if (!isLetter(word.text.front())) continue;  // a puzzle's digits may run off the edge
      EXPECT_GE(std::min(word.left, 12.7004 * 72 - word.right), 0.375 * 72) << word.text;
      EXPECT_GE(std::min(word.top, 9.25 * 72 - word.bottom), 0.25 * 72) << word.text;
      if (word.right < kFold || word.left > kFold + kSpine) continue;
      ++onSpine;
      EXPECT_NEAR((word.left + word.right) / 2, kFold + kSpine / 2, 2) << word.text;
    }
    EXPECT_EQ(onSpine, 5);
    const test::Raster raster = test::rasterOf(cover.pdf, 1);
    EXPECT_THAT(raster.margins(), testing::Each(testing::Le(1)));
    for (int x = 280; x < 422; ++x) {
      for (int y = 554; y < 638; ++y) ASSERT_EQ(raster.at(x, y), 255);
    }
  }
}

TEST(Cover, AThinBookHasNoTextOnItsSpine) {
  const MadeCover cover({"--pages", "78", "--spine", "1"});
  for (const test::PdfWord& word : test::wordsOnPage(cover.pdf, 1))
    EXPECT_TRUE(word.right < 441 || word.left > 513) << word.text;
}

TEST(Cover, WarnsOfAnImageUnder300Dpi) {
  const test::ScratchFolder folder;
  const auto warningsFor = [&](int width, int height) {
    const std::string image = folder.file(
        "a.pbm", format("P4 {} {}\n", width, height) + std::string((width + 7) / 8 * height, '\xff'));
    const MadeCover cover({"--pages", "200", "--trim", "4x6", "--image", image});
    EXPECT_THAT(test::run({"pdfimages", "-list", cover.pdf}).out, HasSubstr(" image "));
    return cover.record["warnings"].get<std::vector<std::string>>();
  };
  EXPECT_THAT(warningsFor(2000, 1250), testing::ElementsAre(HasSubstr("prints at 200 dpi")));
  EXPECT_THAT(warningsFor(1238, 1875), testing::IsEmpty());
}

TEST(Cover, TheBarcodeIsTheIsbnsEan) {
  EXPECT_EQ(digitsOfIsbn("0-306-40615-2"), "9780306406157");
  EXPECT_EQ(digitsOfIsbn("080442957x"), "9780804429573");
  std::string modules(95, '0');
  std::optional<double> start;
  for (const scene::Mark& mark : drawBarcode("978-0-306-40615-7", 144, 86).marks) {
    const auto* bar = std::get_if<scene::Rectangle>(&mark);
    if (bar == nullptr) continue;
    start = start.value_or(bar->box.left);
    std::fill_n(modules.begin() + std::lround((bar->box.left - *start) / 0.936),
                std::lround(bar->box.width / 0.936), '1');
  }
  // The sets L G G L G L of 780306, and R of 406157.
  EXPECT_EQ(modules,
            "101"
            "0111011"
            "0001001"
            "0100111"
            "0111101"
            "0100111"
            "0101111"
            "01010"
            "1011100"
            "1110010"
            "1010000"
            "1100110"
            "1001110"
            "1000100"
            "101");
}

}  // namespace
}  // namespace unriddle::book
