// Word lists that hold more than words, and lists of puzzles as programs write them.
#include <gmock/gmock.h>

#include "core/text.h"
#include "ladder/formats/word_list.h"
#include "ladder/oracle.h"
#include "unriddle/ladder/draw.h"
#include "unriddle/ladder/game.h"
#include "unriddle/ladder/read.h"
#include "unriddle/scene/svg.h"

namespace unriddle::ladder {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string wordsReadFrom(std::string_view text, std::string_view column = "") {
  std::vector<std::string> words;
  forEachWord(text, column, [&](std::string_view word, std::int64_t) { words.push_back(lowerAscii(word)); });
  return join(words, " ");
}

std::string remarksOn(std::string_view text) {
  const WordList words = WordList::read(text);
  std::string all;
  for (const Remark& remark : words.remarks()) all += std::to_string(remark.line) + ": " + remark.text + '\n';
  return all;
}

TEST(Lists, CountsAndRanksAreNoWords) {
  for (const char* text :
       {"cat 911\nmist 90\ndog 8\n", "cat\t23,135\nmist\t0.5\ndog\t2.1e-05",
        "   911 cat\n    90 mist\n     8 dog", "1. cat\n2. mist\n3. dog", "1) cat\n2) mist\n3) dog",
        "CAT;50\nMIST;45\nDOG;50", "cat:9\nmist:8\ndog:7", "cat (9)\nmist (8)\ndog (7)",
        "word,count\ncat,9\nmist,8\ndog,7", "Wortform Anzahl\ncat 9\nmist 8\ndog 7",
        "rank,pos,lemma,freq\n1,n,cat,9\n2,n,mist,8\n3,v,dog,7",
        "\"cat\",\"9\"\n\"mist\",\"8\"\n\"dog\",\"7\"",
        "| word | n |\n|---|---|\n| cat | 9 |\n| mist | 8 |\n| dog | 7 |", "3\ncat\nmist\ndog",
        "cat,9\nnew york,9\nmist,8\ndog,7"}) {
    EXPECT_EQ(wordsReadFrom(text), "cat mist dog") << text;
  }
}

TEST(Lists, DefinitionsAreNoWords) {
  for (const char* text :
       {"CAT a small pet [n -S]\nMIST thin fog [n]\nDOG to follow [v]",
        "cat\ta small pet\nmist\tthin fog\ndog\tto follow", "cat: feline\nmist: fog\ndog: canine",
        "cat - a pet\nmist - thin fog\ndog - to follow", "cat = pet\nmist = fog\ndog = hound",
        "cat (n.) pet\nmist (n.) fog\ndog (v.) follow",
        "cat a small pet\nmist a thin fog\ndog a pet that barks",
        "word,definition\ncat,\"a pet,\nsmall\"\nmist,fog\ndog,to follow",
        "Word\tPOS\ncat\tnoun\nmist\tnoun\ndog\tverb",
        "word definition\ncat a small pet\nmist a thin fog\ndog a pet that barks",
        ";;; a notice\nCAT  K AE1 T\nMIST  M IH1 S T\nDOG  D AO1 G",
        "cat: a pet\n  that purrs\nmist: fog\ndog: hound",
        "Scrabble Words (2019). 3 words with definitions.\n\nCAT\ta pet\nMIST\tthin fog\nDOG\tto follow"}) {
    EXPECT_EQ(wordsReadFrom(text), "cat mist dog") << text;
  }
  EXPECT_EQ(wordsReadFrom("bold showing nerve\nbolt metal pin\nboot high shoe"), "bold bolt boot");
  EXPECT_EQ(wordsReadFrom("word,translation\ncat,chat\nmist,brume"), "cat mist");
}

TEST(Lists, TitlesAndHeadersAreNoWords) {
  for (const char* text :
       {"My list of words\ncat\nmist\ndog", "Word\ncat\nmist\ndog", "Animals:\ncat\nmist\ndog",
        "Free to copy, with this notice.\nAsk for more.\n---\ncat\nmist\ndog",
        "Pets and weather\n\ncat, mist\ndog", "// made by hand\ncat\nmist\ndog"}) {
    EXPECT_EQ(wordsReadFrom(text), "cat mist dog") << text;
  }
  EXPECT_EQ(wordsReadFrom("My puzzles for May\n[204, 704]"), "204 704");
  EXPECT_EQ(wordsReadFrom("word\ncat\ncot\ndog"), "cat cot dog");
  EXPECT_EQ(wordsReadFrom("word\nbold\nbolt\nboot\ncolt"), "bold bolt boot colt");
  EXPECT_THAT(remarksOn("# notes\nMy list of words\ncat\ndog"), HasSubstr("2: this line is left out"));
}

TEST(Lists, HunspellFlagsAreNoLetters) {
  for (const char* text : {"3\ncat/MS\nmist/DG po:noun\ndog", "cat/12,7\nmist\ndog/3",
                           "4\n\ta notice\ncat/S\nmist\tst:mist\nad hoc/X\ndog"}) {
    EXPECT_EQ(wordsReadFrom(text), "cat mist dog") << text;
  }
  EXPECT_THAT(remarksOn("2\ncat/S\ndog"), HasSubstr("only its stems"));
}

TEST(Lists, JsonAndSourceCodeAreParsed) {
  for (const char* text :
       {R"(["c\u0061t", "mist", "ice cream", "dog"])", R"({"cat": 1, "mist": 1, "dog": 1})",
        R"({"cat": "a pet", "mist": "fog", "dog": ""})",
        R"({"description": "Some words", "words": ["cat", "mist", "dog"]})",
        R"({"about": "Mine", "pets": ["cat"], "rest": ["mist", "dog"]})",
        R"([{"word": "cat", "pos": "noun"}, {"word": "mist"}, {"word": "dog"}])",
        R"([["cat", 9], ["mist", 8], ["dog", 7]])",
        "{\"word\": \"cat\"}\n{\"word\": \"mist\"}\n{\"word\": \"dog\"}",
        R"({"3": ["cat"], "4": ["mist"], "x": ["dog"]})",
        R"({"beginWord": "hit", "endWord": "dog", "wordList": ["cat", "mist", "dog"]})",
        R"({"cat": ["a pet"], "mist": ["thin fog"], "dog": ["to follow"]})",
        "export const WORDS: string[] = [\n  'cat', // a pet\n  'mist',\n  'dog',\n];\nexport default WORDS;",
        "package main\n\nvar words = []string{\"cat\", \"mist\", \"dog\"}", "WORDS = {'cat', 'mist', 'dog'}",
        "WORDS = ('cat', 'mist',\n  'dog')", "words = \"\"\"cat mist\ndog\"\"\".split()"}) {
    EXPECT_EQ(wordsReadFrom(text), "cat mist dog") << text;
  }
  EXPECT_EQ(wordsReadFrom("[none, nine, true]"), "none nine true");
  EXPECT_EQ(wordsReadFrom("numbers = [007, 117]"), "007 117");
  EXPECT_THAT(refusalOf([] { WordList::read(R"([{"name": "cat", "legs": 4}])"); }),
              HasSubstr("--word-column"));
  EXPECT_THAT(refusalOf([] { WordList::read("[\"cat\",\n\"co"); }), HasSubstr("2: the string"));
}

TEST(Lists, WrappingChangesNoWord) {
  EXPECT_EQ(wordsReadFrom("\"cat 511\"\n\"mist 40\"\n\"dog 7\""), "cat mist dog");
  for (const std::string title : {"My word list", "My list", "Our dictionary, with definitions"})
    EXPECT_EQ(wordsReadFrom(title + "\nCAT a small pet\nMIST thin fog\nDOG to follow"), "cat mist dog")
        << title;
  EXPECT_THAT(refusalOf([] { WordList::read("Exported today\n[\"s\\u00e4le\", \"sale\"]"); }),
              HasSubstr("is not JSON"));
}

TEST(Lists, SeveralWordsOnALineAllCount) {
  for (const std::string text :
       {"cat cot cog\ndog dot\nbat", "cold,cord\nword,ward\nwarm,worm", "word,ward\nwarm,worm",
        "word\nwore\ngore\ngone", "aa aah aahed\nab aba abaca\nace acid acorn",
        "LAMP lame\nTIME tide\nlime LIMP", "cat cot\ndog\ncog", "12 13\n14 15\n16 17",
        "cat - cot - cog\ndog - dig - big", "cat cot mist\ndog emu oats"}) {
    EXPECT_EQ(wordsReadFrom(text), lowerAscii(join(readEntries(text), " "))) << text;
  }
  EXPECT_THAT(remarksOn("word\nwore\ngore"), HasSubstr("1: 'word' is read as a word"));
  EXPECT_THAT(remarksOn("cat feline\nmist fog"), HasSubstr("--word-column 1"));
  EXPECT_EQ(remarksOn("cat cot\ndog dig"), "");
}

TEST(Lists, NumberedHeadingsAreNoWords) {
  for (const char* text : {"Week 1\ncat\ncot\nWeek 2\ndot\ndog\nweak\npeek",
                           "Week 1: pets\ncat, cot\ndot\n\nWeek 2: the rest\ndog, weak\npeek"}) {
    EXPECT_EQ(wordsReadFrom(text), "cat cot dot dog weak peek") << text;
    EXPECT_THAT(remarksOn(text), HasSubstr("1: headings such as 'Week 1")) << text;
  }
  EXPECT_EQ(wordsReadFrom("Week 1\ncat\nWeek 2\ndog", "all"), "week 1 cat week 2 dog");
}

TEST(Lists, LabelsAreNoWords) {
  for (const char* text :
       {"Animals:\ncat\ndog\nThings:\ncot\ndot", "cat\ndog\n\nSmall things:\ncot\ndot",
        "Animals:\ncat, dog\n\nThings:\ncot, dot", "Animals:\ncat 9\ndog 8\nThings:\ncot 7\ndot 6"}) {
    EXPECT_EQ(wordsReadFrom(text), "cat dog cot dot") << text;
    EXPECT_THAT(remarksOn(text), HasSubstr("hings:' are left out")) << text;
  }
  std::string longList;
  for (int line = 0; line < 300; ++line) longList += "cat\n";
  EXPECT_THAT(remarksOn(longList + "Things:\ncot"), HasSubstr("301: headings such as 'Things:'"));
  EXPECT_EQ(wordsReadFrom("bolt: a pin\ncolt:\ndolt: a fool"), "bolt colt dolt");
  EXPECT_EQ(wordsReadFrom("cat\nThings:\ncot", "all"), "cat things: cot");
}

TEST(Lists, ADoubtfulSecondColumnIsRemarkedOn) {
  for (const char* text :
       {"cat\tpet\ncot\tbed\ndog\tpet\nbet\twager", "cat,pet\ncot,bed\ndog,pet\nbet,wager"}) {
    EXPECT_EQ(wordsReadFrom(text), "cat cot dog bet") << text;
    EXPECT_THAT(remarksOn(text), HasSubstr("--word-column all")) << text;
  }
  EXPECT_THAT(remarksOn("Animals: cat, dog, pig\nThings: cot, dot, pot"), HasSubstr("--word-column all"));
  EXPECT_THAT(remarksOn("cat\tpet\ncot\tbed"), HasSubstr("--word-column 1"));
  EXPECT_THAT(remarksOn("cat pet\ncot bed\nbet wager"), HasSubstr("--word-column 1"));
}

TEST(Lists, AColumnSettlesIt) {
  EXPECT_EQ(wordsReadFrom("cat feline\nmist haze", "1"), "cat mist");
  EXPECT_EQ(wordsReadFrom("en,fr\ncat,chat\nmist,brume", "FR"), "chat brume");
  EXPECT_EQ(wordsReadFrom("My words\ncat 1\ndog 2", "all"), "my words cat 1 dog 2");
  EXPECT_EQ(wordsReadFrom(R"({"data": [{"name": "cat", "kind": "pet"}]})", "name"), "cat");
  EXPECT_THAT(refusalOf([] { WordList::readColumn("en,fr\ncat,chat", "de"); }),
              HasSubstr("1: no column is named 'de'"));
  EXPECT_THAT(refusalOf([] { WordList::readColumn("cat\ndog", "2"); }), HasSubstr("no word in column"));
}

TEST(Lists, TurkishKeepsItsTwoLettersI) {
  for (const char* text :
       {"KIRK\nKIRA\nKİRA", "kırk kıra kira", "KIRK KIRA KI\u0307RA", R"(["KIRK", "KIRA", "K\u0130RA"])"}) {
    const WordList words = WordList::read(text);
    const Ladder ladder = solve(words, {"KIRK", "KİRA"}, {}, {}).ladder;
    EXPECT_THAT(ladder, ElementsAre("kırk", "kıra", "kira")) << text;
    EXPECT_THAT(scene::toSvg(draw(words, {"kira", "kara"}, true)), HasSubstr("İ"));
  }
  EXPECT_TRUE(WordList::read("KILT a skirt\nSILT mud of İzmir bay").find("kilt"));
}

TEST(Lists, PuzzlesAreReadInEveryShape) {
  for (const char* text :
       {"from,to\ncold warm\ncat,dog,3", R"([["cold", "warm"], ["cat", "dog"]])",
        R"(["cold warm", "cat dog"])",
        "[\n {\"start\": \"cold\",\n  \"end\": \"warm\"},\n {\"start\": \"cat\", \"end\": \"dog\"}\n]",
        "{\"start\":\"cold\",\"end\":\"warm\"}\n{\"start\":null,\"end\":null}\n[cat, dog]"}) {
    std::vector<std::string> read;
    for (const ListedPuzzle& puzzle : readPuzzles(text))
      read.push_back(puzzle.ends.start + ' ' + puzzle.ends.end);
    EXPECT_THAT(read, ElementsAre("cold warm", "cat dog")) << text;
  }
  EXPECT_THAT(readRungs(R"({"start": "cat", "ladder": ["cat", "c\u00f6t"]})"), ElementsAre("cat", "cöt"));
}

}  // namespace
}  // namespace unriddle::ladder
