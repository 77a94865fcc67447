// Puzzles and pictures as other programs write them: each is read rightly, or refused with its cause.

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "nonogram/by_hand.h"
#include "support/files.h"
#include "support/json.h"
#include "unriddle/nonogram/generate.h"

namespace unriddle::nonogram::by_hand {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* kSmallId = "3x2:2/1/1/1.1/2\n";

/// The Pattern IDs of the text's puzzles, with the message in place of any that is refused.
std::string idsIn(const std::string& text, ReadingOrder order = {}) {
  StringSource source(text);
  Reader reader(source, {}, order);
  for (std::string ids;;) {
    try {
      const auto entry = reader.next();
      if (!entry) return ids;
      ids += write(entry->puzzle, Format::Pattern);
    } catch (const InputError& error) {
      ids += std::string(error.what()) + '\n';
    }
  }
}

std::string pictureIn(const std::string& text, const ArtworkOptions& options = {}) try {
  return textOf(artworkOfText(text, options));
} catch (const InputError& error) {
  return error.what();
}

TEST(Reading, TakesCluesAsJsonAndFromSourceCode) {
  for (const char* text :
       {R"({"rows": [[1,1],[2]], "columns": [[2],[1],[1]]})",
        R"({"width": 3, "clues": {"cols": [2, 1, 1], "rows": ["1 1", "2"]}})",
        R"({"puzzles": [{"name": "a", "rowClues": [[1,1],[0,2]], "col_clues": [[2,0],[1],[1]]}]})",
        R"([[[1,1],[2]], [[2],[1],[1]]])", R"(["3x2:2/1/1/1.1/2"])", R"({"solution": ["#.#", "##."]})",
        "puzzle = {\n  rows: [[1, 1], [2]],\n  cols: [[2], [1], [1]],\n};\n",
        "# mine\ncols = [[2], [1], [1]]\n\nrows = [\n  [1, 1],\n  [2],\n]\n"}) {
    EXPECT_EQ(idsIn(text), kSmallId) << text;
  }
  const Puzzle coloured = readPuzzle(
      R"({"rows": [[{"length": 1, "colour": "r"}, [1, "blue"]]], "cols": [["1r"], [[1, "#0000ff"]]]})");
  EXPECT_EQ(coloured.colours(), 2);
  EXPECT_FALSE(evidentFlaw(coloured));
}

TEST(Reading, SaysWhatIsWrongWithJsonAndGoesOn) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {R"({"rows": [[1]]})", "`rows` and `columns`"},
           {R"({"rows": [[1.5]], "cols": [[1]]})", "1.5 is not a block"},
           {R"({"rows": [[1,0,1]], "cols": [[1]]})", "a 0 beside"},
           {R"({"width": 2, "rows": [[1]], "cols": [[1]]})", "the width is 2"},
           {R"({"rows": [[1]], "cols": [[1]], "puzzle": "1x1:/"})", "other clues"},
           {R"({"rows": [[1]], "cols": [[1]], "givens": [[0,0]]})", "given cells"},
           {"[[0,1],[1,0],[1,1]]", "nonogram make"},
           {R"({"verdict": "unique", "band": "easy"})", "only an answer"},
           {"rows = [[1]]", "half"},
           {"{\n\"rows\": [[1]", "cut short"}}) {
    EXPECT_THAT(idsIn(text), HasSubstr(cause)) << text;
  }
  EXPECT_EQ(splitLines(idsIn(R"([{"rows": [[1]], "cols": [[1]]}, 7, {"rows": [[]], "cols": [[]]}])")).size(),
            3U);
}

TEST(Reading, EveryCommandTakesOurOwnRecords) {
  const auto run = [](test::Words words, std::string_view input = {}) {
    words.insert(words.begin(), "nonogram");
    return test::runUnriddle(words, input).out;
  };
  const std::string made =
      run({"make", "examples/nonogram/toadstool.txt", "--colours", "4", "--repair", "--json"});
  const std::string solved = run({"solve"}, made);
  ASSERT_THAT(solved, HasSubstr("unique"));
  const test::Json record = test::Json::parse(made);
  const test::Json data{
      {"rows", record["rows"]}, {"columns", record["columns"]}, {"palette", record["palette"]}};
  for (const std::string& json : {data.dump(2), run({"solve", "--json"}, made),
                                  run({"convert", "--json"}, made), run({"make", "--json"}, made)})
    EXPECT_EQ(run({"solve"}, json), solved) << json;

  const test::ScratchFolder folder;
  const test::Words generate{"generate", "--size", "6", "--seed", "1", "-n", "2", "--json"};
  test::Words excluding = generate;
  excluding.insert(excluding.end(), {"--exclude", folder.file("old.jsonl", run(generate))});
  EXPECT_EQ(readPuzzles(run(generate)).size(), 2U);
  EXPECT_NE(readPuzzle(run(excluding)), readPuzzle(run(generate)));
  const std::string board = folder.file("board.json", run({"explain", "3x2:2/1/1/1.1/2", "--json"}));
  EXPECT_THAT(run({"check", "3x2:2/1/1/1.1/2", "--board", board}), StartsWith("Solved"));
  EXPECT_THAT(run({"check", "3x2:2/1/1/1.1/2", "--board", "[[1,0,null],[-1,1,0]]"}),
              StartsWith("No mistakes"));
}

TEST(Reading, NamesTheOptionForTheOtherOrder) {
  EXPECT_EQ(idsIn("2 3\n1 1\n2\n2\n1\n1\n", {.heightFirst = true}), kSmallId);
  for (const char* text : {"3 2\n2\n1\n1\n1 1\n2\n", "2\n1\n1\n-\n1.1\n2\n", "2 3\n2\n1\n1\n#\n1 1\n2\n",
                           "2\n3\n2\n1\n1\n\n1 1\n2\n"})
    EXPECT_EQ(idsIn(text, {.columnsFirst = true}), kSmallId) << text;
  EXPECT_THAT(idsIn("2 3\n2\n1\n1\n#\n1 1\n2\n"), HasSubstr("--columns-first"));
  for (const char* verb : {"solve", "grade", "explain", "hint", "count", "convert"}) {
    const test::Finished told = test::runUnriddle({"nonogram", verb}, "2 3\n1 1\n2\n2\n1\n1\n");
    EXPECT_THAT(told.out + told.err, testing::AllOf(HasSubstr("other way"), HasSubstr("--height-first")))
        << verb;
  }
  EXPECT_THAT(test::runUnriddle({"nonogram", "solve"}, "2 3\n2\n2\n2\n1\n9\n").out,
              testing::Not(HasSubstr("other way")));
}

TEST(Reading, TellsABlotFromAnEmptyLine) {
  const auto xml = [](const std::string& rows, const std::string& columns) {
    return idsIn("<puzzle><clues type='rows'>" + rows + "</clues><clues type='columns'>" + columns +
                 "</clues></puzzle>");
  };
  const std::string one = "<line><count>1</count></line>";
  const std::string zero = "<line><count>0</count></line>";
  EXPECT_EQ(xml(one + zero, one), "1x2:1/1/\n");
  EXPECT_THAT(xml(one + zero, one + zero), HasSubstr("blot"));
  EXPECT_THAT(xml(one + zero, one + one), HasSubstr("blot"));
  EXPECT_THAT(xml("<line><count>0</count><count>1</count></line>", one), HasSubstr("blot"));
}

TEST(Reading, TakesAddressesAsSitesPassThemOn) {
  for (const std::string query : {"nonogram/v:/3/2/211112g", "type=player&nonogram_edit/3/2/211112g/",
                                  "nonogram/3/2/211112g&a=b/c#top", "nonogram%2F3%2F2%2F211112g=&fbclid=x"}) {
    EXPECT_EQ(idsIn("https://puzz.link/p?" + query), kSmallId) << query;
  }
  EXPECT_EQ(idsIn("<https://puzz.link/p?nonogram/3/2/211112g>"), kSmallId);
  EXPECT_EQ(idsIn("[3 by 2](https://puzz.link/p?nonogram/3/2/211112g)"), kSmallId);
  EXPECT_THAT(idsIn("https://puzz.link/p?nonogram/v:odd/3/2/211112g"), HasSubstr("variant"));
  EXPECT_THROW(write(puzzleOf(Picture(256, 1, kFilled)), Format::PuzzLink), InputError);
}

TEST(Reading, NonIgnoresUnknownLinesButNotAClueTooMany) {
  const std::string clues = "rows\n1,1\n2\n\ncolumns\n2\n1\n1\n";
  for (const char* tail : {"\n12 March 2020\n", "(c) me\n", "\n2020\n"})
    EXPECT_EQ(idsIn("width 3\nheight 2\n" + clues + tail), kSmallId) << tail;
  EXPECT_EQ(idsIn(clues + "\n12 March 2020\n"), kSmallId);
  EXPECT_EQ(idsIn("width 3\nheight 2\ngoal x0xxx0\n\n1st draft\n"), kSmallId);
  EXPECT_THAT(idsIn("width 2\nheight 2\n" + clues), HasSubstr("found 3 column clues"));
  EXPECT_THAT(idsIn("width 2\nheight 2\nrows\n1,1\n2\ncolumns\n2\n1\n\n1\n"),
              HasSubstr("found 3 column clues"));
}

TEST(Reading, NonKeepsItsColoursInTheLettersThatItAllows) {
  EXPECT_EQ(readPuzzle("width 3\nheight 1\ngoal \"ab0\"\n").colours(), 2);
  const Palette capitals{{"white", '.', 0xFFFFFF}, {"red", 'R', 0xFF0000}, {"blue", '*', 0x0000FF}};
  EXPECT_THAT(write(puzzleOf(art("ab", {.colours = 2}).picture, capitals), Format::Non),
              HasSubstr("rows\n1r,1b\n"));
  const Puzzle chalk = puzzleOf(art("#.").picture, {{"black", '.', 0}, {"white", '#', 0xFFFFFF}});
  EXPECT_EQ(readPuzzle(write(chalk, Format::Non)), chalk);
}

TEST(Writing, XmlHasNoNoncharacters) {
  Puzzle puzzle = puzzleOf(art("#").picture);
  puzzle.credits.title = "a\xef\xbf\xbf\xef\xbf\xbe";
  EXPECT_THAT(write(puzzle, Format::Xml), HasSubstr("<title>a\ufffd\ufffd</title>"));
}

TEST(Writing, ConvertsInPlaceOnlyWhatLosesNothing) {
  const test::ScratchFolder folder;
  const auto converted = [&](const std::string& text, test::Words options) {
    const std::string file = folder.file("puzzle.txt", text);
    options.insert(options.begin(), {"nonogram", "convert", file, "-o", file});
    const test::Finished told = test::runUnriddle(options);
    EXPECT_TRUE(told.status == 0 || test::readFile(file) == text);
    return told.status == 0 ? test::readFile(file) : told.err;
  };
  const std::string clues = "rows\n1,1\n2\ncolumns\n2\n1\n1\n";
  EXPECT_EQ(converted(clues, {"--to", "pattern"}), kSmallId);
  EXPECT_EQ(converted("1 1\n2\n_\n2\n1\n1", {}), "1.1\n2\n-\n2\n1\n1\n");
  EXPECT_THAT(converted("title \"A &amp; B\"\n" + clues, {"--to", "xml"}), HasSubstr("<title>"));
  EXPECT_THAT(converted("title Cat\n" + clues, {"--to", "nin"}), HasSubstr("lose the puzzle's title"));
  EXPECT_THAT(converted("# mine\n" + clues, {}), HasSubstr("lose '# mine'"));
  EXPECT_THAT(converted(clues + "saved 1?????\n", {}), HasSubstr("saved game"));
  const std::string json = R"({"rows": [[1, 1], [2]], "columns": [[2], [1], [1]]})";
  EXPECT_THAT(converted(json, {}), HasSubstr("--to"));
  EXPECT_EQ(converted(json, {"--to", "pattern"}), kSmallId);
}

TEST(TextArt, FindsTheBlank) {
  for (const char* text :
       {"101\n110", "1 0 1\n1 1 0", "1,0,1\n1,1,0", "x-x\nxx-", "#_#\n##_", "█░█\n██░", "# . #\n# # .",
        "  101  \n  110", "1,0,1\n  \n1,1,0", "1.0,0.0,1.0\n1.0,1.0,0.0", "```text\n#.#\n##.\n```",
        "1.00e+00 0.00e+00 1.00e+00\n1.00e+00 1.00e+00 0.00e+00", "[[1,0,1],[true,true,null]]",
        "[1,0,1],\n[1,1,0]", "int a[2][3] = {{1,0,1},{1,1,0}};",
        R"({"tags": ["cat"], "grid": ["#.#", "##."]})"}) {
    EXPECT_EQ(pictureIn(text), "#.#/##.") << text;
  }
  EXPECT_EQ(pictureIn("XOX\nXXO", {.blank = "O"}), "#.#/##.");
  EXPECT_EQ(pictureIn(".#.\n..#", {.blank = "#"}), "#.#/##.");
  EXPECT_EQ(pictureIn(" _ \n|_|"), ".#./###");
  EXPECT_EQ(artworkOfText("[[1,0,2],[2,2,0]]", {.colours = 2}).palette.size(), 3U);
  EXPECT_EQ(artworkOfText(R"({"title": "Cat", "pixels": [[1]]})").credits.title, "Cat");
}

TEST(TextArt, LeavesOutWhatStandsAroundThePicture) {
  const std::string picture = ".##./####/.#..";
  for (const char* text : {"\".##.\",\n\"####\",\n\".#..\"", "  ' ## \\n' +\n  '####\\n' +\n  ' #  ';"})
    EXPECT_EQ(pictureIn(text), picture) << text;
  for (const char* text :
       {".##.\n####\n.#..\n\nby Ann", "My cat\n.##.\n####\n.#..\nby Ann", " ##\n####\n #\n\nby Ann\n2020\n",
        "01 10\n11 11\n01 00", "1 .##.\n2 ####\n3 .#..", "0: 0110\n1: 1111\n2: 0100",
        "  1234\n1 .##.\n2 ####\n3 .#..", "1,0,1,1,0\n2,1,1,1,1\n3,0,1,0,0"}) {
    EXPECT_EQ(pictureIn(text), picture) << text;
    EXPECT_THAT(artworkOfText(text).remark, HasSubstr("left out")) << text;
  }
  EXPECT_EQ(pictureIn("0 1 1\n1 0 1"), ".##/#.#");
  EXPECT_EQ(pictureIn("1 0\n011"), "#../.##");
}

TEST(TextArt, RefusesWhatIsNoPicture) {
  EXPECT_THAT(pictureIn("XOX\nXXO"), HasSubstr("--blank"));
  EXPECT_THAT(pictureIn("XOX", {.blank = "o"}), HasSubstr("no such mark"));
  EXPECT_THAT(pictureIn("1,0,1\n1,n/a,0\n0,1,1"), HasSubstr("'1,n/a,0' is not such a row"));
  EXPECT_THAT(pictureIn("1,0,1\n1,1\n0,1,1"), HasSubstr("'1,1' is not such a row"));
  EXPECT_THAT(pictureIn("[[1,0],\n[1]]"), HasSubstr("row 2"));
  for (const char* text : {"/* XPM */\nstatic char *a[] = {\"1 1 1 1\", \"x c None\", \"x\"};",
                           "#define a_width 8\n#define a_height 1\nstatic char a_bits[] = {0x18};",
                           "My cat\n[\n  [0, 1],\n  [1, 1],\n]", "[[0; 1];\n [1; 1]]", "  <svg></svg>",
                           "width 1\nheight 1\nrows\n1\ncolumns\n1\n", R"({"a": 1})"}) {
    EXPECT_THAT(pictureIn(text), HasSubstr("not text art")) << text;
  }
}

/// A pixel for each mark: white, shaded, black, three greens and red, or else nothing.
Image iconOf(std::string_view rows) {
  const std::map<char, Pixel> pixels{{'w', {255, 255, 255}}, {'s', {140, 140, 140}}, {'k', {0, 0, 0}},
                                     {'g', {30, 110, 40}},   {'h', {70, 170, 60}},   {'i', {140, 210, 80}},
                                     {'r', {200, 20, 30}},   {'.', {0, 0, 0, 0}}};
  const auto lines = split(rows, '/');
  Image image{static_cast<int>(lines[0].size()), static_cast<int>(lines.size())};
  for (const char mark : join(lines, "")) image.pixels.push_back(pixels.at(mark));
  return image;
}

TEST(Artwork, AWhiteIconKeepsItsBodyAndAnOutlinedOneItsOutline) {
  EXPECT_EQ(textOf(artworkOf(iconOf(".ww./wwws/.ws."))), ".##./####/.##.");
  EXPECT_EQ(textOf(artworkOf(iconOf(".kk./kwwk/.kk."))), ".##./#..#/.##.");
  EXPECT_EQ(textOf(artworkOf(iconOf(".ww./wkkw/.ww."))), "..../.##./....");
}

TEST(Artwork, PencilsGiveThreeGreensOnePencil) {
  const Artwork artwork = artworkOf(iconOf("ghi./.rk."), {.colours = 5, .pencils = true});
  EXPECT_EQ(textOf(artwork), "ggg./.rk.");
  for (const Ink& ink : artwork.palette) EXPECT_THAT(pencils(), testing::Contains(ink));
  EXPECT_EQ(artworkOf(iconOf("ghi./.rk."), {.colours = 2, .pencils = true}).palette.size(), 3U);
}

TEST(Artwork, StopsWhenTheTimeIsUp) { EXPECT_FALSE(artworkOf(iconOf("k"), {}, Context().withTimeout(0))); }

TEST(Generate, DifferentRequestsUnderOneSeedAreUnrelated) {
  const auto nearTwins = [](int generator) {
    int twins = 0;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
      const auto pictureOfBand = [&](Band band) {
        return generate({.band = band, .seed = seed, .generator = generator}).at(0).solution;
      };
      twins += differingCells(pictureOfBand(Band::Expert), pictureOfBand(Band::Extreme)).size() < 25 ? 1 : 0;
    }
    return twins;
  };
  EXPECT_GT(nearTwins(1), 0);
  EXPECT_EQ(nearTwins(2), 0);
}

TEST(Generate, EachGeneratorKeepsItsPuzzles) {
  const auto idUnder = [](const char* generator) {
    return test::runUnriddle({"nonogram", "generate", "--size", "8x6", "--difficulty", "medium", "--seed",
                              "1", "--to", "pattern", "--generator", generator})
        .out;
  };
  EXPECT_EQ(idUnder("1"), "8x6:1/2/1/1/1/2/3.2/1/1/2.1/3.2/2/1/2\n");
  EXPECT_EQ(idUnder("2"), "8x6:3/4/5/3/2/3/2/2/2/3/3.1/6/6/1.2\n");
}

TEST(Generate, AThemeGivesTitledPicturesInPencils) {
  if (test::runUnriddle({"nonogram", "generate", "--theme", "any"}).status != 0)
    GTEST_SKIP() << "built without pictures";
  const test::Words request{"nonogram", "generate", "--theme", "animals", "--colours",
                            "4",        "--seed",   "3",       "-n",      "3"};
  std::set<std::string> titles;
  for (const test::Json& record : test::runJson(request)) {
    titles.insert(record["title"].get<std::string>());
    const Puzzle puzzle = readPuzzle(record.dump());
    EXPECT_EQ(puzzle.width(), 25);
    EXPECT_EQ(rowsOf(pictureOf(afterPlainLines(puzzle)).value(), puzzle.palette),
              record["solution"].get<test::Words>());
    for (const Ink& ink : puzzle.palette) EXPECT_THAT(pencils(), testing::Contains(ink));
  }
  EXPECT_EQ(titles.size(), 3U);
  EXPECT_THAT(test::runUnriddle({"nonogram", "notices"}).out, HasSubstr("Licen"));
  EXPECT_EQ(test::runUnriddle({"nonogram", "generate", "--colours", "3"}).status, 2);
}

TEST(Reading, GetsEveryReferenceMisreadRight) {
  SKIP_WITHOUT_DATA();
  int cases = 0;
  for (const test::Row& row : test::readTable(test::dataPath("misreads/cases.tsv"))) {
    if (!row.at("command").starts_with("nonogram")) continue;
    test::Words words;
    for (const std::string_view word : splitWords(row.at("command")))
      words.emplace_back(word == "{}" ? test::dataPath("misreads/" + row.at("file")) : word);
    const test::Finished told = test::runUnriddle(words);
    const std::string_view wanted = trim(split(row.at("expect"), '|').front());
    EXPECT_THAT(wanted.starts_with("gives") ? told.out : told.out + told.err,
                HasSubstr(std::string(wanted.substr(wanted.find(' ') + 1))));
    ++cases;
  }
  EXPECT_GE(cases, 14);
}

}  // namespace
}  // namespace unriddle::nonogram::by_hand
