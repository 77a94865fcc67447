#include <gmock/gmock.h>

#include "core/format.h"
#include "support/files.h"
#include "support/json.h"
#include "unriddle/book/compile.h"
#include "unriddle/book/print.h"
#include "unriddle/core/error.h"

namespace unriddle::book {
namespace {

using testing::HasSubstr;

std::string refusalOf(const std::string& spec) {
  try {
    print(compile(readSpec(spec)).value().book);
  } catch (const InputError& error) {
    return format("{}: {}", error.line(), error.what());
  }
  return "";
}

std::string sectionWith(std::string_view kind, std::string_view content) {
  return format("[[section]]\nkind = '{}'\nfiles = {{ name = 'mine', content = '''{}''' }}\n", kind, content);
}

TEST(Spec, NamesTheLineAndTheCauseOfAFault) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"title = 'a'\nautor = 'b'", "2: a spec has no key 'autor'; did you mean author?"},
      {"[[section]]\nkind = 'sudoku'\ncount = 1\nlength = 4", "4: a sudoku section has no key 'length'"},
      {"[[section]]\nkind = 'kakuro'", R"(2: kind must be "sudoku", "nonogram" or "ladder")"},
      {"\n[[section]]\nkind = 'ladder'", "2: section must be given a count"},
      {"[[section]]\nkind = 'ladder'\ncount = -1", "3: count must be a whole number from 1 to 10000"},
      {"[[section]]\nkind = 'sudoku'\nfiles = ['mine.txt']", "3: files must be { content"},
      {"trim = '12x18'", "1: the trim size '12x18' must be 4 to 8.5 inches wide"},
      {"isbn = '978-0-306-40615-8'",
       "1: the ISBN '978-0-306-40615-8' has a wrong digit: its check digit, the last, would be 7"},
      {"isbn = '12345'", "1: the ISBN '12345' must have 13 digits"},
      {"language = 'it'", R"(1: language must be "en", "de", "es" or "fr")"},
      {"font = { content = 'a' }", "1: this is no font"},
      {"[words]\nanswrs = 'a'", "2: a book prints no string 'answrs'; did you mean answers?"},
      {"[words]\npage = 'S. {seite}'", "2: page has no blank '{seite}'"},
      {"[[page]]\ntext = '![a](cat.png)'", "2: a text cannot hold a picture; take out 'cat.png'"},
      {"[[page]]\ntitle = 'a'", "1: page must be given either a text or a file"},
      {"[cover]\ncolour = '#12'", "2: '#12' is no colour"},
      {"[[section]]\nkind = 'nonogram'\ntheme = 'cars'", "3: 'cars' is no theme"},
      {"generator = 3", "1: generator must be a whole number from 1 to 2"},
      {"format = 2\nnovelty = 1", "1: format must be at most 1"},
      {"\ntitle = 'open", "2: this is not valid TOML"},
      {"\né = 1", "2: this is not valid TOML"},
      {"\n[=]", "2: this is not valid TOML"},
  };
  for (const auto& [spec, message] : faults) EXPECT_THAT(refusalOf(spec), HasSubstr(message));
}

TEST(Spec, OnlyFairPuzzlesArePrinted) {
  EXPECT_THAT(refusalOf(sectionWith("sudoku", std::string(81, '.'))),
              HasSubstr("mine:1: this puzzle has more than one solution"));
  EXPECT_THAT(refusalOf(sectionWith("sudoku", "55" + std::string(79, '.'))),
              HasSubstr("no solution (5 is given twice in row 1)"));
  EXPECT_THAT(refusalOf(sectionWith("sudoku", "1234341221434321")),
              HasSubstr("mine:1: this grid is already full"));
  EXPECT_THAT(refusalOf(sectionWith("nonogram", "2x2:1/1/1/1")), HasSubstr("more than one solution"));
  EXPECT_THAT(refusalOf(sectionWith("ladder", "cold warm\ncold wqrm")), HasSubstr("mine:2: 'wqrm'"));
}

TEST(Spec, SaysWhatToChangeIfItCannotBeSet) {
  const std::string one = "[[section]]\nkind = 'sudoku'\ncount = 1\n";
  EXPECT_THAT(refusalOf("title = '数独'\n" + one), HasSubstr("the font has no '数' (U+6570)"));
  EXPECT_EQ(refusalOf("title = 'Énigmes, Γρίφοι, Загадки'\n" + one), "");
  EXPECT_THAT(refusalOf(one + "per_page = 12\n" + "size = 16"), HasSubstr("choose fewer puzzles a page"));
  std::string wide = "60x1:";
  for (int column = 0; column < 60; ++column) wide += "1/";
  EXPECT_THAT(refusalOf(sectionWith("nonogram", wide + "60")),
              HasSubstr("mine:1: a 60x1 nonogram is too large to be legible"));
}

TEST(Spec, ATrimInMillimetresMayBeRounded) {
  EXPECT_EQ(nameOf(trimNamed("215.9x279.4mm")), "8.5x11");
  EXPECT_EQ(nameOf(trimNamed("101.6x152.4mm")), "4x6");
  EXPECT_NO_THROW(trimNamed("216x279mm"));
  EXPECT_THROW(trimNamed("218x279mm"), InputError);
}

TEST(Spec, ADisguisedRepeatIsLeftOut) {
  const Compiled compiled =
      compile(readSpec(sectionWith("ladder", "cold warm\nWARM, COLD\nhead tail"))).value();
  EXPECT_EQ(compiled.book.sections.at(0).entries.size(), 2U);
  EXPECT_THAT(compiled.warnings, testing::ElementsAre(HasSubstr("starting with mine:2")));
}

TEST(Spec, TheCommandFindsFilesBesideItAndAFailureKeepsTheOldBook) {
  const test::ScratchFolder folder;
  const std::string pdf = folder.path("book.pdf");
  EXPECT_EQ(test::runJson({"book", "make", "examples/book/sampler.toml", "-o", pdf}).at(0)["seed"], 7);
  const std::string made = test::readFile(pdf);

  const std::string spec = folder.file("spec.toml", "[[section]]\nkind = 'sudoku'\nfiles = 'absent.txt'");
  EXPECT_EQ(test::runUnriddle({"book", "make", spec, "-o", pdf}).status, 4);
  EXPECT_EQ(test::runUnriddle({"book", "make", "--sudoku", "1", "--title", "数", "-o", pdf}).status, 2);
  EXPECT_EQ(test::runUnriddle({"book", "make", "--sudoku", "1", "--manifest", spec, "-o", pdf}).status, 2);
  EXPECT_EQ(test::readFile(pdf), made);
  EXPECT_EQ(test::filesBelow(folder.path("")).size(), 2U);
}

}  // namespace
}  // namespace unriddle::book
