#include "unriddle/ladder/words.h"

#include <gmock/gmock.h>

#include "ladder/oracle.h"
#include "unriddle/core/encoding.h"
#include "unriddle/ladder/solve.h"
#include "unriddle/ladder/stats.h"

namespace unriddle::ladder {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Ladder ladderIn(std::string_view text, const Ends& ends) {
  return solve(WordList::read(text), ends, {}, {}).ladder;
}

TEST(Words, EveryLayoutGivesTheSameList) {
  for (const char* text :
       {"cat\ncot\ncog\n", "cat\r\nCOT\r\nCog\r\ncat", "cat,cot, cog,", "cat\tcot;cog",
        R"(["cat", "cot", "cog"])", "['cat','cot','cog']", "# my words\ncat # a pet\n\ncot\ncog\x1a",
        "cat -> cot->cog", "- cat\n- cot\n- cog", "“cat”，‘cot’ → cog", "\ufeffcat\u00a0cot\u200b cog"}) {
    EXPECT_THAT(ladderIn(text, {"cat", "cog"}), ElementsAre("cat", "cot", "cog")) << text;
    EXPECT_EQ(statsOf(WordList::read(text), {}, {}).words, 3) << text;
  }
}

TEST(Words, ALetterIsWhatAReaderSeesAsOne) {
  EXPECT_THAT(ladderIn("PÂTE pote cote co\u0302te co\u0302te\u0301", {"pa\u0302te", "CÔTÉ"}),
              ElementsAre("pâte", "pote", "cote", "côte", "côté"));
  EXPECT_THAT(ladderIn("КОТ кит Кол", {"кит", "КОЛ"}), ElementsAre("кит", "кот", "кол"));
  EXPECT_THAT(ladderIn("ΦΩΣ πως", {"φως", "ΠΩΣ"}), ElementsAre("φως", "πως"));
  EXPECT_THAT(ladderIn("maß mag", {"MAẞ", "mag"}), ElementsAre("maß", "mag"));
  EXPECT_THAT(ladderIn("kır kir", {"kır", "KİR"}), ElementsAre("kır", "kir"));
  EXPECT_THAT(ladderIn("q\u0303a ba", {"ba", "Q\u0303A"}), ElementsAre("ba", "q\u0303a"));
  EXPECT_THAT(lettersOf("किला"), ElementsAre("कि", "ला"));
}

TEST(Words, TheOrderOfAListChangesNothing) {
  EXPECT_EQ(ladderIn("яя яа ая аа", {"аа", "яя"}), ladderIn("аа ая яа яя", {"аа", "яя"}));
}

TEST(Words, NumbersKeepTheirZerosAndGiveTheirEnds) {
  const auto ends = WordList::read("numbers\n[007, 7, 017, 107, 117]").numberEnds();
  ASSERT_TRUE(ends);
  EXPECT_THAT(ladderIn("[007, 7, 017, 107, 117]", ends.value_or(Ends())), ElementsAre("007", "017", "117"));
  EXPECT_FALSE(WordList::read("123 cat 125").numberEnds());
  EXPECT_FALSE(WordList::read("case 101\n123 125").numberEnds());
}

TEST(Words, OnePatternThatFitsThousandsOfWordsStaysSmall) {
  std::string text;
  for (char32_t letter = 0x4e00; letter < 0x4e00 + 20000; ++letter) {
    appendUtf8(text, letter);
    text += '\n';
  }
  const WordList words = WordList::read(text);
  EXPECT_EQ(words.graph(1).nodes(), 20001);
  EXPECT_EQ(statsOf(words, {}, {}).edges, 20000 * 19999 / 2);
  EXPECT_EQ(solve(words, {"一", "人"}, {}, {}).ladder.size(), 2);
}

TEST(Words, RefusesWhatIsNoList) {
  const auto refusal = [](const std::string& text) { return refusalOf([&] { WordList::read(text); }); };
  EXPECT_THAT(refusal(" \n[ ]\n"), HasSubstr("empty"));
  EXPECT_THAT(refusal("cat\nc\x1b[2Jt"), HasSubstr("2: found a control character"));
  EXPECT_THAT(refusal("cat\nc\u009bt"), HasSubstr("2: found a control character"));
  EXPECT_THAT(refusal("cat\n\n" + std::string(257, 'a')), testing::MatchesRegex("3: .* has 257 letters.*"));
}

TEST(Words, TheBuiltInListHasTiersAndNotices) {
  const WordList words = WordList::builtIn();
  const auto tier = [&](std::string_view word) {
    const std::optional<Listed> found = words.find(word);
    return found ? found->graph->tier(found->word) : 0;
  };
  EXPECT_EQ(tier("the"), 10);
  EXPECT_EQ(tier("colour"), tier("color"));
  EXPECT_GT(tier("gnu"), 20);
  EXPECT_EQ(tier("crap"), kAvoidedTier);
  EXPECT_EQ(tier("caf"), 0);
  EXPECT_THAT(std::string(builtInNotices()), HasSubstr("Kevin Atkinson"));
}

TEST(Words, SuggestsNearWordsButNoAvoidedOne) {
  const WordList words = WordList::builtIn();
  EXPECT_THAT(nearWords(words, "braed"), testing::Contains("bread"));
  EXPECT_THAT(nearWords(words, "laddder"), ElementsAre("ladder"));
  EXPECT_THAT(nearWords(WordList::read("crap crab"), "craq"), ElementsAre("crab"));
}

}  // namespace
}  // namespace unriddle::ladder
