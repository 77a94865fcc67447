#include <gmock/gmock.h>

#include <map>
#include <set>

#include "book/made_book.h"
#include "book/words.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::book {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Each key of a language's file, with the blanks of its string.
std::map<std::string, std::set<std::string>> blanksIn(Language language) {
  const std::string file =
      test::readFile(test::projectPath(format("src/book/words/{}.toml", nameOf(language))));
  std::map<std::string, std::set<std::string>> keys;
  for (const std::string_view line : splitLines(file)) {
    if (line.empty() || line.starts_with('#')) continue;
    std::set<std::string>& blanks = keys[std::string(splitWords(line).front())];
    const std::vector<std::string_view> pieces = split(line, '{');
    for (std::size_t piece = 1; piece < pieces.size(); ++piece)
      blanks.emplace(split(pieces[piece], '}').front());
  }
  return keys;
}

TEST(Language, EachHasEveryStringWithItsBlanks) {
  ASSERT_GT(blanksIn(Language::English).size(), 200U);
  for (const Language language : kLanguages)
    EXPECT_EQ(blanksIn(language), blanksIn(Language::English)) << nameOf(language);
}

TEST(Language, NoEnglishIsLeftInABookOfAnother) {
  for (const Language language : {Language::German, Language::Spanish, Language::French}) {
    const MadeBook book(
        {"--sudoku", "4", "--nonogram", "2", "--ladder", "8", "--language", std::string(nameOf(language))});
    const std::string text = book.text();
    for (const char* english :
         {" the ", "The ", "Answers", "Contents", "answer", " easy", "Easy", "puzzle", "{"})
      EXPECT_THAT(text, Not(HasSubstr(english))) << nameOf(language);
    const std::vector<std::string_view> everyday = splitWords(everydayWordsOf(language));
    for (const test::Json& puzzle : book.puzzles()) {
      if (puzzle["kind"] != "ladder") continue;
      const std::string solution = puzzle["solution"];
      EXPECT_THAT(splitWords(solution), testing::IsSubsetOf(everyday));
    }
  }
}

TEST(Language, HardLaddersNeedThatLanguagesWordList) {
  const test::ScratchFolder folder;
  const test::Finished refused = test::runUnriddle({"book", "make", "--ladder", "2", "--difficulty", "hard",
                                                    "--language", "fr", "-o", folder.path("a.pdf")});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("/usr/share/dict/french"));
  const MadeBook book({},
                      "language = 'de'\n[[section]]\nkind = 'ladder'\ncount = 1\nsteps = 3\nwords = { "
                      "content = 'Hund Hand Wand Wald' }");
  EXPECT_THAT(book.puzzles()[0]["solution"], testing::AnyOf("hund hand wand wald", "wald wand hand hund"));
}

TEST(Language, AnyStringCanBeReplacedByItsKeyOrItsEnglish) {
  const std::string text =
      MadeBook({"--sudoku", "1"},
               "[words]\nanswers = 'Keys'\nContents = 'Inside'\n'answer on page {page}' = 'see {page}'")
          .text();
  EXPECT_THAT(text, testing::AllOf(HasSubstr("Keys"), HasSubstr("Inside"),
                                   testing::ContainsRegex("see [0-9]"), Not(HasSubstr("Answers"))));

  const Design children{.audience = Audience::Children, .words = {{"ladder_rules", "Climb."}}};
  EXPECT_EQ(Words(children)("ladder_rules"), "Climb.");
  EXPECT_EQ(inCapitals("Großdruck für Écoles"), "GROSSDRUCK FÜR ÉCOLES");
}

}  // namespace
}  // namespace unriddle::book
