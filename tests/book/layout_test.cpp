// The pages of whole books, read back with poppler.
#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>

#include "book/layout/examples.h"
#include "book/layout/lessons.h"
#include "book/made_book.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/book/compile.h"
#include "unriddle/sudoku/solve.h"

namespace unriddle::book {
namespace {

using test::Json;
using testing::HasSubstr;
using testing::Not;

double inkedWidthOf(const MadeBook& book, int page) {
  const test::Raster raster = test::rasterOf(book.pdf, page);
  return raster.width - raster.margins()[0] - raster.margins()[2];
}

TEST(Layout, LargePrintHasOneLargePuzzleAPageAndNoSmallOrGreyType) {
  const MadeBook large(
      {"--sudoku", "8", "--nonogram", "2", "--ladder", "3", "--trim", "8.5x11", "--large-print"});
  EXPECT_EQ(large.puzzles()[1]["page"], large.puzzles()[0]["page"].get<int>() + 1);
  EXPECT_GT(inkedWidthOf(large, large.puzzles()[0]["page"]), 7 * 72);
  const auto types = test::typesIn(large.pdf);
  ASSERT_GT(types.size(), 2U);
  for (const auto& [size, colour] : types) {
    EXPECT_GE(size, 16);
    EXPECT_THAT(colour, testing::AnyOf(0U, 0xffffffU));
  }
}

TEST(Layout, OnlyColourNonogramsNeedColour) {
  EXPECT_FALSE(test::hasColour(MadeBook({"--sudoku", "4", "--nonogram", "2", "--ladder", "2"}).pdf));
  const MadeBook book({"--nonogram", "2", "--colours", "3"});
  EXPECT_TRUE(test::hasColour(book.pdf));
  EXPECT_THAT(book.text(5), HasSubstr("blocks of different colours may touch"));
  EXPECT_THAT(book.text(5), Not(HasSubstr("At least one blank square lies between two blocks")));
  EXPECT_THAT(book.text(2), HasSubstr("Pictures: "));
  for (const Json& puzzle : book.puzzles()) {
    EXPECT_THAT(book.text(puzzle["answer_page"]), HasSubstr(puzzle["title"]));
    EXPECT_THAT(book.text(puzzle["page"]),
                testing::ContainsRegex("black|grey|brown|red|orange|yellow|green|blue|pink|tan"));
  }
}

TEST(Layout, ABandStartsAPageAndAnswersFillTheirs) {
  const MadeBook book(
      {"--sudoku", "27", "--difficulty", "easy", "--difficulty", "medium", "--difficulty", "hard"});
  std::map<int, std::set<std::string>> bands;
  for (const Json& puzzle : book.puzzles()) bands[puzzle["page"]].insert(puzzle["band"].get<std::string>());
  for (const auto& [page, names] : bands) EXPECT_EQ(names.size(), 1U) << page;
  EXPECT_THAT(book.text(2), testing::EndsWith("easy medium hard"));

  const std::vector<test::PdfWord> words = test::wordsOnPage(book.pdf, book.puzzles()[0]["answer_page"]);
  constexpr double kFootOfTextBlock = 588;
  EXPECT_TRUE(std::any_of(words.begin(), words.end(), [](const test::PdfWord& word) {
    return word.bottom > kFootOfTextBlock - 15 && word.bottom < kFootOfTextBlock + 2;
  }));
}

TEST(Layout, AnOpeningTeachesWhatItsPuzzlesNeedOnce) {
  const std::string wing = "[[section]]\nkind = 'sudoku'\ncount = 1\ntechnique = 'x-wing'\n";
  const std::string text = MadeBook({}, wing + wing).text();
  EXPECT_THAT(text, HasSubstr("X-wing"));
  EXPECT_EQ(text.find("X-wing"), text.rfind("X-wing"));
  EXPECT_THAT(text, Not(HasSubstr("XY-wing")));
  EXPECT_THAT(MadeBook({}, wing + "lessons = false").text(), Not(HasSubstr("X-wing")));

  const Words words(Design{});
  for (const sudoku::Technique technique : sudoku::allTechniques())
    EXPECT_TRUE(words.has(std::string(lessonKeyOf(technique)) + "_text")) << nameOf(technique);
}

TEST(Layout, ALessonsPictureKeepsTheMarksOfItsStepAndFewOthers) {
  const Book book =
      compile(
          readSpec("seed = 1\ngenerator = 2\n[[section]]\nkind = 'sudoku'\ncount = 1\ntechnique = 'x-wing'"))
          .value()
          .book;
  const auto& solved = std::get<SolvedSudoku>(book.sections.at(0).entries.at(0).solved);
  const ShownStep wing = stepToShow(sudoku::Technique::XWing, solved, {}).value();
  const sudoku::Digits digit = sudoku::only(wing.step.eliminate.at(0).digit);
  EXPECT_THAT(wing.board.marks, testing::Each(testing::AnyOf(0U, digit)));
  EXPECT_EQ(std::count(wing.board.marks.begin(), wing.board.marks.end(), digit),
            4 + std::ssize(wing.step.eliminate));
  EXPECT_THAT(stepToShow(sudoku::Technique::HiddenSingle, solved, {}).value().board.marks,
              testing::IsEmpty());
}

TEST(Layout, ALaterLessonFillsThePageBeforeOneThatNeedsAWholePage) {
  const Style style((Design()));
  const scene::Box block = style.page.textBlock();
  // A cage's sum beside pencil marks is legible only in large cells.
  const sudoku::Grid empty((sudoku::Shape()));
  ShownStep large{.rules = {.constraints = {sudoku::Cage{{0, 1}, 3}}},
                  .board = {empty, empty, std::vector<sudoku::Digits>(81, sudoku::only(3))}};
  large.step.eliminate = {{0, 3}};
  const auto pagesOf = [&](const std::vector<Lesson>& lessons) {
    Galley galley(style.typeface, block.width);
    setLessons(galley, lessons, style);
    return galley.pages(block.height);
  };
  const std::vector<scene::Scene> two = pagesOf({{"overlap"}, {"cage_sums", large}});
  const std::vector<scene::Scene> three = pagesOf({{"overlap"}, {"cage_sums", large}, {"anchor"}});
  ASSERT_EQ(two.size(), 2U);
  ASSERT_EQ(three.size(), 2U);
  EXPECT_GT(three[0].height, two[0].height);
}

TEST(Layout, ACentredTextLeavesNoWordAlone) {
  const media::Typeface typeface;
  const scene::Type type{.size = 10, .align = scene::Align::Centre};
  const auto linesOf = [&](std::string_view text, std::string_view widest) {
    Galley galley(typeface, typeface.widthOf(widest, type) + 1);
    galley.paragraph(text, type);
    std::vector<std::string> lines;
    for (const scene::Mark& mark : galley.whole().marks) lines.push_back(std::get<scene::Text>(mark).text);
    std::erase(lines, "");
    return lines;
  };
  EXPECT_THAT(linesOf("one one one one", "one one one"), testing::ElementsAre("one one", "one one"));
  EXPECT_THAT(linesOf("Nonograms I", "Nonograms"), testing::ElementsAre("Nonograms", "I"));
}

TEST(Layout, EachWorkedExampleIsSoundAndNeedsItsRule) {
  for (const SudokuExample& example : variantExamples()) {
    SCOPED_TRACE(example.name);
    const SolvedSudoku& solved = example.sudoku;
    const sudoku::Outcome outcome = solve(sudoku::Puzzle{solved.puzzle, solved.rules}, {}, {});
    EXPECT_EQ(outcome.verdict, Verdict::Unique);
    EXPECT_EQ(outcome.solution, solved.solution);
    EXPECT_THAT(Words(Design{})(example.name + "_example"),
                testing::EndsWith(format(" {}.", solved.solution.cells[example.asked])));
    if (example.name == "kropki") {
      sudoku::Rules allShown = solved.rules;
      for (const auto kind : {sudoku::GridRule::Kind::NonConsecutive, sudoku::GridRule::Kind::AllRatiosGiven})
        allShown.constraints.emplace_back(sudoku::GridRule{kind});
      EXPECT_EQ(solve(sudoku::Puzzle{solved.puzzle, allShown}, {}, {}).verdict, Verdict::Unique);
    }
    const sudoku::TrueCandidates without = candidates(sudoku::Puzzle{solved.puzzle, {}}, {});
    EXPECT_TRUE(without.verdict == Verdict::None ||
                without.cells[example.asked] != sudoku::only(solved.solution.cells[example.asked]));
  }
}

TEST(Layout, AVariantHasItsRuleAndExampleAndASamuraiFillsAPage) {
  const MadeBook book({}, R"(trim = "letter"
    [[section]]
    kind = "sudoku"
    variant = "killer"
    size = 6
    count = 2
    difficulty = "easy"
    [[section]]
    kind = "sudoku"
    variant = "samurai"
    count = 2
    difficulty = "easy")");
  EXPECT_THAT(book.text(5), testing::StartsWith("Killer Sudoku"));
  EXPECT_THAT(book.text(5), HasSubstr("dashed cage add up"));
  EXPECT_THAT(book.text(5), HasSubstr("the question mark is a 1."));
  EXPECT_EQ(book.puzzles()[3]["page"], book.puzzles()[2]["page"].get<int>() + 1);
  EXPECT_GT(inkedWidthOf(book, book.puzzles()[2]["page"]), 7 * 72);
  for (const Json& puzzle : book.puzzles()) {
    const Json solved = test::runJson({"sudoku", "solve"}, puzzle["puzzle"].get<std::string>()).at(0);
    EXPECT_EQ(solved["verdict"], "unique");
    EXPECT_EQ(solved["solution"], puzzle["solution"]);
  }
}

TEST(Layout, PuzzlesOfDifferentRulesEachHaveTheirOwn) {
  std::string puzzles;
  for (const char* variant : {"anti-knight", "diagonal"}) {
    puzzles += test::runJson({"sudoku", "generate", "--variant", variant, "--size", "6", "--difficulty",
                              "easy", "--seed", "1"})
                   .at(0)["puzzle"]
                   .get<std::string>() +
               '\n';
  }
  const MadeBook book({"--per-page", "1"},
                      format("[[section]]\nkind = 'sudoku'\nfiles = {{ content = '''{}''' }}", puzzles));
  for (const Json& puzzle : book.puzzles()) {
    const bool isFirst = puzzle["origin"].get<std::string>().ends_with(":1");
    EXPECT_THAT(book.text(puzzle["page"]), HasSubstr(isFirst ? "knight" : "diagonal"));
    EXPECT_THAT(book.text(puzzle["page"]), Not(HasSubstr(isFirst ? "diagonal" : "knight")));
  }
}

TEST(Layout, TheAuthorsPagesAreMarkdownAndRunOn) {
  std::string story;
  for (int word = 0; word < 900; ++word) story += format("w{} ", word);
  const MadeBook book({"--ladder", "2"}, format(R"(isbn = "978-0-306-40615-7"
copyright = "2026 Ann Lee"
[[page]]
text = "For *Kim*"
[[page]]
title = "Preface"
text = """
Some **bold** <b>words</b>, and [a link](https://example.org).<!-- unseen -->

3. third
4. fourth

{} {}"""
[[page]]
title = "Thanks"
place = "back"
text = "- to all")",
                                                story, std::string(200, 'x')));
  EXPECT_THAT(book.text(2),
              HasSubstr("Copyright © 2026 Ann Lee. All rights reserved. ISBN 978-0-306-40615-7"));
  EXPECT_EQ(book.text(3), "For Kim");
  EXPECT_THAT(book.text(5), testing::StartsWith("Contents Preface 6"));
  EXPECT_THAT(book.text(6),
              testing::StartsWith(
                  "Preface Some bold <b>words</b>, and a link (https://example.org). 3. third 4. fourth w0"));
  const std::string text = book.text();
  for (int word = 0; word < 900; ++word) ASSERT_THAT(text, HasSubstr(format(" w{} ", word)));
  EXPECT_EQ(std::count(text.begin() + text.find("w899"), text.begin() + text.find("Turn the top"), 'x'), 200);
  EXPECT_GT(text.find("Thanks • to all"), text.rfind("Answers"));
  EXPECT_THAT(test::run({"pdffonts", book.pdf}).out, HasSubstr("Italic"));
  for (const int page : {6, 7})
    EXPECT_THAT(test::rasterOf(book.pdf, page).margins(), testing::Each(testing::Ge(33)));
}

TEST(Layout, ChildrenGetSmallGridsLargerTypeAndEverydayWords) {
  const MadeBook book({"--sudoku", "6", "--ladder", "40", "--audience", "children"});
  const std::vector<std::string_view> everyday = splitWords(everydayWordsOf(Language::English));
  for (const Json& puzzle : book.puzzles()) {
    const std::string solution = puzzle["solution"];
    if (puzzle["kind"] == "sudoku") {
      EXPECT_EQ(solution.size(), puzzle["number"] <= 2 ? 16U : 36U);
      const std::string givens = puzzle["puzzle"];
      EXPECT_GE(9 * std::count_if(givens.begin(), givens.end(), [](char cell) { return cell > '0'; }),
                4 * std::ssize(givens));
    } else {
      EXPECT_THAT(splitWords(solution), testing::IsSubsetOf(everyday));
    }
  }
  EXPECT_GE(test::typesIn(book.pdf).begin()->first, 9);
  EXPECT_THAT(book.text(5), HasSubstr("You never have to guess"));
}

TEST(Layout, AFolderOfPicturesIsTrimmedTitledAndFitted) {
  const test::ScratchFolder folder;
  // Stripes give the longest clues there are. A wide margin lies around the small block.
  std::string stripes = "P1 41 41\n";
  std::string block = "P1 12 12\n";
  for (int cell = 0; cell < 41 * 41; ++cell) stripes += cell % 41 % 2 == 0 || cell < 41 ? "1 " : "0 ";
  for (int cell = 0; cell < 12 * 12; ++cell) block += cell / 12 / 4 == 1 && cell % 12 / 3 == 1 ? "1 " : "0 ";
  test::writeFile(folder.path("garden-fence.pbm"), stripes);
  test::writeFile(folder.path("0042.pbm"), block);
  test::writeFile(folder.path("README.md"), "Not a picture.");
  const auto bookOf = [&](const std::string& pictures, std::string_view more) {
    return MadeBook({}, format("[[section]]\nkind = 'nonogram'\npictures = '{}'\nauthor = 'Ann Lee'\n{}",
                               pictures, more));
  };
  const MadeBook fitted = bookOf(folder.path("g*.pbm"), "size = 41");
  EXPECT_THAT(fitted.finished.err, HasSubstr("garden-fence.pbm is scaled to"));
  EXPECT_THAT(fitted.text(fitted.puzzles()[0]["answer_page"]), HasSubstr("Garden fence by Ann Lee"));
  const MadeBook both = bookOf(folder.path(""), "");
  ASSERT_EQ(both.puzzles().size(), 2U);
  EXPECT_EQ(both.puzzles()[0]["solution"], "###/###/###/###");
  EXPECT_EQ(both.puzzles()[0]["title"], nullptr);
}

TEST(Sheet, HasANameLineAndItsKeyOnASecondPage) {
  const test::ScratchFolder folder;
  const std::string pdf = folder.path("sheet.pdf");
  const Json record = test::runJson({"book", "sheet", "--sudoku", "2", "--nonogram", "1", "--ladder", "2",
                                     "--seed", "1", "-o", pdf})
                          .at(0);
  EXPECT_THAT(test::run({"pdfinfo", pdf}).out,
              testing::AllOf(HasSubstr("(A4)"), testing::ContainsRegex("Pages: +2\n")));
  EXPECT_THAT(test::textOfPage(pdf, 1), testing::StartsWith("Puzzles Name Date"));
  EXPECT_THAT(test::textOfPage(pdf, 2), testing::StartsWith("Puzzles · Answers"));
  const std::string key = join(splitWords(test::textOfPage(pdf, 2)), "");
  const std::string puzzle = record["contents"][0]["puzzle"];
  EXPECT_THAT(key, HasSubstr(test::runJson({"sudoku", "solve", puzzle}).at(0)["solution"]));
  for (const int page : {1, 2})
    EXPECT_THAT(test::rasterOf(pdf, page).margins(), testing::Each(testing::Ge(36)));
  EXPECT_THAT(test::runUnriddle({"book", "sheet", "--sudoku", "40", "-o", pdf}).err,
              HasSubstr("cannot be made legible on one page"));
}

}  // namespace
}  // namespace unriddle::book
