// What stays the same from one book to the next, and what must not.
#include <gmock/gmock.h>

#include <set>

#include "book/made_book.h"
#include "core/format.h"

namespace unriddle::book {
namespace {

using test::Json;

TEST(Volumes, ASpecWithoutAGeneratorHasTheReleasedPuzzles) {
  struct Pinned {
    std::string spec;
    std::string lastSolution;
  };
  // The first two have pages so tight that the choice of puzzles depends on what fits.
  const std::vector<Pinned> books{
      {"seed = 12\nlarge_print = "
       "true\n[[section]]\nkind='sudoku'\ncount=2\n[[section]]\nkind='nonogram'\ncount=9\n"
       "[[section]]\nkind='ladder'\ncount=12\ndifficulty=['hard','expert']",
       "wade wane want went sent seat sear star stay"},
      {"seed = 13\ntrim = '4x6'\n[[section]]\nkind='nonogram'\ncount=8\nsize='11x11'\n"
       "[[section]]\nkind='ladder'\ncount=6\nlength=5\ndifficulty='extreme'",
       "waved waves wives wines wings sings singe since wince winch witch watch match march marsh harsh"},
      {test::readFile(test::projectPath("tests/release/stored/spec.1.toml")),
       "seen seed weed weld well will"}};
  for (const auto& [spec, lastSolution] : books)
    EXPECT_EQ(MadeBook({}, spec).puzzles().back()["solution"], lastSolution);

  const MadeBook mixed({"--sudoku", "8", "--nonogram", "6", "--ladder", "9", "--generator", "1"},
                       "seed = 11");
  EXPECT_EQ(mixed.puzzles().front()["solution"],
            "846592713932817546175643289697231458281465397453978162564729831329184675718356924");
  EXPECT_EQ(mixed.puzzles()[8]["solution"],
            "..##..####/...#.#####/...#######/....##.###/..####..##/##########/##########/#########./"
            ".#######../.#.####...");
  EXPECT_EQ(mixed.puzzles().back()["solution"], "wait want went lent lend lead leaf");
}

TEST(Volumes, NonogramsArePicturesFromGenerator2On) {
  EXPECT_NE(MadeBook({"--nonogram", "1"}).puzzles()[0]["title"], nullptr);
  EXPECT_EQ(MadeBook({"--nonogram", "1", "--generator", "1"}).puzzles()[0]["title"], nullptr);
  EXPECT_EQ(MadeBook({"--nonogram", "1", "--theme", "abstract"}).puzzles()[0]["title"], nullptr);
}

TEST(Volumes, AManifestThatIsAlsoExcludedGrows) {
  const test::ScratchFolder folder;
  const std::string path = folder.path("series.json");
  for (int volume = 1; volume <= 3; ++volume) {
    test::Words command{"book", "make",   "--sudoku", "2",          "--nonogram", "2",  "--ladder",
                        "2",    "--seed", "1",        "--manifest", path,         "-o", folder.path("a.pdf")};
    if (volume > 1) command.insert(command.end(), {"--exclude", path});
    ASSERT_EQ(test::runUnriddle(command).status, 0);
    const Json puzzles = Json::parse(test::readFile(path))["puzzles"];
    std::set<std::string> different;
    for (const Json& puzzle : puzzles)
      different.insert(puzzle[puzzle["kind"] == "nonogram" ? "title" : "puzzle"].get<std::string>());
    EXPECT_EQ(std::ssize(different), 6 * volume);
    EXPECT_EQ(puzzles.back()["volume"], volume);
    EXPECT_EQ(puzzles.back()["number"], 6);
  }
}

TEST(Volumes, AManifestThatForgetsABookSaysSo) {
  const test::ScratchFolder folder;
  const std::string manifest = folder.file("m.json", "");
  const auto notesOf = [&](const char* seed) {
    const test::Finished run =
        test::runUnriddle({"book", "make", "--sudoku", "1", "--difficulty", "easy", "--seed", seed,
                           "--manifest", manifest, "-o", folder.file("b.pdf", "")});
    EXPECT_EQ(run.status, 0) << run.err;
    return run.err;
  };
  const auto namesExclude = testing::HasSubstr("--exclude");
  EXPECT_THAT(notesOf("1"), testing::Not(namesExclude));
  EXPECT_THAT(notesOf("1"), testing::Not(namesExclude));
  EXPECT_THAT(notesOf("2"), namesExclude);
}

TEST(Volumes, ExcludeReadsOurOwnJson) {
  const test::ScratchFolder folder;
  const test::Words make{"book",     "make", "--sudoku", "1", "--nonogram", "1",
                         "--ladder", "1",    "--seed",   "1", "-o",         folder.path("a.pdf")};
  const Json first = test::runJson(make).at(0);
  test::Words again = make;
  again.insert(again.end(), {"--exclude", folder.file("first.json", first.dump())});
  const Json second = test::runJson(again).at(0);
  for (int index = 0; index < 3; ++index) EXPECT_NE(second["contents"][index], first["contents"][index]);

  for (const std::string kind : {"sudoku", "nonogram", "ladder"}) {
    const std::string records =
        test::runUnriddle({kind, "generate", "-n", "2", "--difficulty", "easy", "--seed", "1", "--json"}).out;
    const std::string spec =
        format("[[section]]\nkind = '{}'\nfiles = '{}'", kind, folder.file("two.json", records));
    const MadeBook book({"--exclude", folder.file("one.json", records.substr(0, records.find('\n')))}, spec);
    EXPECT_EQ(book.puzzles().size(), 1U) << kind;
  }
}

TEST(Volumes, ExcludeHeedsTheBoxesAndSymbolsOfARecord) {
  const test::ScratchFolder folder;
  const auto recordsOf = [](const test::Words& notation) {
    test::Words words{"sudoku", "generate", "-n", "2", "--difficulty", "easy", "--seed", "1", "--json"};
    words.insert(words.end(), notation.begin(), notation.end());
    return test::runUnriddle(words).out;
  };
  const auto specOf = [&](const std::string& records) {
    return format("[[section]]\nkind = 'sudoku'\nfiles = '{}'", folder.file("two.json", records));
  };
  for (const test::Words& notation : {test::Words{"--size", "6", "--box", "3x2"},
                                      {"--symbols", "letters"},
                                      {"--size", "16", "--symbols", "hex"}}) {
    const std::string records = recordsOf(notation);
    const std::string first = records.substr(0, records.find('\n'));
    const MadeBook book({"--exclude", folder.file("one.json", first), "--trim", "letter"}, specOf(records));
    ASSERT_EQ(book.puzzles().size(), 1U) << notation.back();
    EXPECT_EQ(book.puzzles()[0].value("box", ""), Json::parse(first).value("box", ""));
    const MadeBook next({"--exclude", book.folder.path("book.json"), "--trim", "letter"}, specOf(records));
    ASSERT_EQ(next.puzzles().size(), 1U) << notation.back();
    EXPECT_NE(next.puzzles()[0]["puzzle"], book.puzzles()[0]["puzzle"]);
  }
}

}  // namespace
}  // namespace unriddle::book
