// Books made by the command, and read back with qpdf and poppler.
#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "book/made_book.h"
#include "core/format.h"
#include "core/text.h"
#include "support/files.h"
#include "support/json.h"

namespace unriddle::book {
namespace {

using test::Json;
using testing::HasSubstr;

const test::Words kMixed{"--sudoku", "8", "--nonogram", "6", "--ladder", "6"};

TEST(PrintedBook, IsAWellFormedVectorPdfOfItsTrimSize) {
  const MadeBook book(kMixed);
  EXPECT_EQ(test::run({"qpdf", "--check", book.pdf}).status, 0);
  EXPECT_THAT(test::run({"pdfinfo", book.pdf}).out, HasSubstr("432 x 648 pts"));
  EXPECT_EQ(test::run({"qpdf", "--show-npages", book.pdf}).out,
            format("{}\n", book.manifest["pages"].get<int>()));
  EXPECT_EQ(book.manifest["pages"].get<int>() % 2, 0);
  const std::string fonts = test::run({"pdffonts", book.pdf}).out;
  EXPECT_THAT(fonts, HasSubstr("Inter"));
  EXPECT_THAT(fonts, testing::Not(HasSubstr(" no ")));
  EXPECT_EQ(splitLines(test::run({"pdfimages", "-list", book.pdf}).out).size(),
            2U);  // only the table's heading

  const Json outlines =
      Json::parse(test::run({"qpdf", "--json", "--json-key=outlines", book.pdf}).out)["outlines"];
  ASSERT_EQ(outlines.size(), 6U);
  for (std::size_t i = 1; i < outlines.size(); ++i) {
    const std::string title = outlines[i]["title"];
    EXPECT_THAT(test::textOfPage(book.pdf, outlines[i]["destpageposfrom1"]), testing::StartsWith(title));
    EXPECT_THAT(
        test::textOfPage(book.pdf, 3),
        HasSubstr(i == 1 ? title : format("{} {}", title, outlines[i]["destpageposfrom1"].get<int>())));
  }
}

void expectMargins(const MadeBook& book, int page, int leastInside) {
  constexpr int kLeastOutside = 18;
  const std::vector<int> margins = test::rasterOf(book.pdf, page).margins();
  EXPECT_GE(*std::min_element(margins.begin(), margins.end()), kLeastOutside) << "page " << page;
  EXPECT_GE(margins[page % 2 == 1 ? 0 : 2], leastInside) << "page " << page;
}

TEST(PrintedBook, KeepsItsMarginsClearAtEachSize) {
  for (const test::Words& design : {test::Words{"--trim", "5x8"}, {"--trim", "Letter", "--large-print"}}) {
    test::Words options{"--sudoku", "2", "--nonogram", "3", "--ladder", "3"};
    options.insert(options.end(), design.begin(), design.end());
    const MadeBook book(options);
    for (int page = 1; page <= book.manifest["pages"]; ++page) expectMargins(book, page, 44);
  }
}

TEST(PrintedBook, WidensItsInsideMarginAsItThickens) {
  const MadeBook book({"--ladder", "300", "--difficulty", "easy", "--per-page", "1"});
  ASSERT_GT(book.manifest["pages"], 300);
  for (const int page : {3, book.manifest["pages"].get<int>() - 2}) expectMargins(book, page, 62);
}

/// The digits of a page's one grid, by where they stand.
std::string gridOnPage(const std::string& pdf, int page, double top, double left, double cell) {
  std::string grid(81, '.');
  for (const test::PdfWord& word : test::wordsOnPage(pdf, page)) {
    const double row = ((word.top + word.bottom) / 2 - top) / cell;
    if (row < 0 || row >= 9 || !parseInteger(word.text)) continue;
    const double pitch = (word.right - word.left) / word.text.size();
    for (std::size_t i = 0; i < word.text.size(); ++i) {
      grid.at(static_cast<int>(row) * 9 + static_cast<int>((word.left + (i + 0.5) * pitch - left) / cell)) =
          word.text[i];
    }
  }
  return grid;
}

test::PdfWord firstWord(const std::string& pdf, int page, const std::string& text) {
  const std::vector<test::PdfWord> words = test::wordsOnPage(pdf, page);
  return *std::find_if(words.begin(), words.end() - 1,
                       [&](const test::PdfWord& word) { return word.text == text; });
}

/// The left, top and side of the dark frame that starts below `y`.
std::array<double, 3> frameBelow(const test::Raster& page, int y) {
  for (;; ++y) {
    for (int x = 0, run = 0; x < page.width; ++x) {
      if (page.at(x, y) >= 200 && run > 90) return {x - run + 0.5, y + 0.5, run - 1.0};
      run = page.at(x, y) < 200 ? run + 1 : 0;
    }
  }
}

TEST(PrintedBook, ItsPrintedSudokuAnswerSolvesItsPrintedPuzzle) {
  const MadeBook book({"--sudoku", "1"});
  const auto gridOn = [&](int page) {
    const auto [left, top, side] =
        frameBelow(test::rasterOf(book.pdf, page), firstWord(book.pdf, page, "page").bottom);
    return gridOnPage(book.pdf, page, top, left, side / 9);
  };
  const Json& entry = book.manifest["puzzles"][0];
  const std::string puzzle = gridOn(entry["page"]);
  EXPECT_EQ(entry["puzzle"], puzzle);
  EXPECT_EQ(test::runUnriddle({"sudoku", "solve", puzzle}).out, gridOn(entry["answer_page"]) + "\tunique\n");
}

TEST(PrintedBook, ItsPrintedNonogramAnswerFitsItsPrintedClues) {
  const MadeBook book({}, "generator = 2\n[[section]]\nkind = 'nonogram'\ncount = 1\nsize = 10");
  const Json& entry = book.manifest["puzzles"][0];
  const test::Raster answers = test::rasterOf(book.pdf, entry["answer_page"]);
  const auto [left, top, side] =
      frameBelow(answers, firstWord(book.pdf, entry["answer_page"], "page").bottom);
  std::string blocks;
  for (const bool rows : {true, false}) {
    for (int line = 0; line < 10; ++line) {
      std::string cells;
      for (int i = 0; i < 10; ++i)
        cells += answers.at(left + ((rows ? i : line) + 0.5) * side / 10,
                            top + ((rows ? line : i) + 0.5) * side / 10) < 128
                     ? '#'
                     : ' ';
      for (const std::string_view block : splitWords(cells)) blocks += std::to_string(block.size());
      if (trim(cells).empty()) blocks += '0';
    }
  }
  const std::string text = test::textOfPage(book.pdf, entry["page"]);
  const std::vector<std::string_view> words = splitWords(text);
  // Between the caption and the foot stand the clues, each from its last number to its first.
  std::string clues = join(std::span(words).subspan(6, words.size() - 10), "");
  std::sort(blocks.begin(), blocks.end());
  std::sort(clues.begin(), clues.end());
  EXPECT_EQ(clues, blocks) << text;
}

TEST(PrintedBook, RisesInDifficultyAndRefersBothWays) {
  const MadeBook book(kMixed);
  std::vector<std::string> bands;
  for (const Json& entry : book.manifest["puzzles"]) {
    const std::string band = entry["band"];
    const int number = entry["number"];
    if (entry["kind"] == "sudoku") bands.push_back(band);
    EXPECT_THAT(test::textOfPage(book.pdf, entry["page"]),
                testing::ContainsRegex(
                    format("{} {} (answer on page|p.) {}", number, band, entry["answer_page"].get<int>())));
    const std::string words = entry["kind"] == "ladder" ? " " + entry["solution"].get<std::string>() : "";
    EXPECT_THAT(test::textOfPage(book.pdf, entry["answer_page"]),
                HasSubstr(format("{} page {}{}", number, entry["page"].get<int>(), words)));
  }
  EXPECT_THAT(bands,
              testing::ElementsAre("easy", "easy", "medium", "medium", "hard", "hard", "expert", "expert"));
}

TEST(PrintedBook, IsFixedByItsSeedUnlessItsPuzzlesAreExcluded) {
  const MadeBook first(kMixed);
  test::Words options = kMixed;
  options.insert(options.end(), {"--threads", "3"});
  EXPECT_EQ(test::readFile(MadeBook(options).pdf), test::readFile(first.pdf));

  options.insert(options.end(), {"--exclude", first.folder.path("book.json")});
  const MadeBook second(options);
  std::set<std::string> puzzles;
  for (const MadeBook* book : {&first, &second}) {
    for (const Json& entry : book->manifest["puzzles"]) puzzles.insert(entry["puzzle"].get<std::string>());
  }
  EXPECT_EQ(puzzles.size(), 40U);
}

TEST(PrintedBook, WarnsIfItIsTooShortToBind) {
  EXPECT_THAT(MadeBook({"--sudoku", "1"}).finished.err, HasSubstr("KDP needs at least 24"));
}

TEST(Kit, HasEveryBoxOnceAndTheBeadsAddUp) {
  const test::ScratchFolder folder;
  const std::string pdf = folder.path("kit.pdf");
  for (const char* paper : {"a4", "letter"}) {
    ASSERT_EQ(test::runJson({"hexapawn", "kit", "--paper", paper, "-o", pdf}).at(0)["pages"], 6);
    EXPECT_THAT(test::textOfPage(pdf, 1), HasSubstr("24 matchboxes, 55 beads"));
    const std::string labels = test::textOfPage(pdf, 2) + ' ' + test::textOfPage(pdf, 3);
    for (int box = 1; box <= 24; ++box) EXPECT_THAT(labels, HasSubstr(format(" {} move ", box)));
    const std::vector<std::string_view> words = splitWords(labels);
    EXPECT_EQ(std::count(words.begin(), words.end(), "×"), 55);
    for (int page = 1; page <= 6; ++page)
      EXPECT_THAT(test::rasterOf(pdf, page).margins(), testing::Each(testing::Ge(30))) << page;
  }
}

}  // namespace
}  // namespace unriddle::book
