#include "unriddle/nonogram/formats.h"

#include <gmock/gmock.h>

#include "core/text.h"
#include "support/files.h"
#include "unriddle/core/random.h"

namespace unriddle::nonogram {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// The rows are #.# and ##.
Puzzle sampleOfFormats() { return {.rows = {{{1}, {1}}, {{2}}}, .columns = {{{2}}, {{1}}, {{1}}}}; }

void expectSameClues(const Puzzle& found, const Puzzle& wanted) {
  EXPECT_EQ(found.rows, wanted.rows);
  EXPECT_EQ(found.columns, wanted.columns);
}

/// "LINE: MESSAGE", or "accepted".
std::string refusalOf(std::string_view text, std::optional<Format> format = {}) {
  try {
    readPuzzles(text, format);
  } catch (const InputError& error) {
    return std::to_string(error.line()) + ": " + error.what();
  }
  return "accepted";
}

std::string withEachLineEnd(std::string_view text, std::string_view end) {
  return join(splitLines(text), end).append(end);
}

Picture noisePicture(Random& random, int width, int height, int colours) {
  Picture picture(width, height);
  const double density = random.fraction();
  for (Colour& cell : picture.cells()) cell = random.chance(density) ? random.between(1, colours) : kBlank;
  picture.at(random.below(height), random.below(width)) = kFilled;
  return picture;
}

constexpr auto kSampleTexts = std::to_array<std::pair<Format, std::string_view>>({
    {Format::Non, "width 3\nheight 2\n\nrows\n1,1\n2\n\ncolumns\n2\n1\n1\n"},
    {Format::Nono, "1.1\n2\n-\n2\n1\n1\n"},
    {Format::Hamaji, "    211\n       \n1.1 ???\n  2 ???\n"},
    {Format::Nin, "3 2\n1 1\n2\n2\n1\n1\n"},
    {Format::Mk, "2 3\n1 1\n2\n#\n2\n1\n1\n"},
    {Format::Cwd, "2\n3\n1 1\n2\n\n2\n1\n1\n"},
    {Format::Olsak, "#d\n  0:   #FFFFFF\n  1:*  #000000\n: rows\n1 1\n2\n: columns\n2\n1\n1\n: end\n"},
    {Format::Pattern, "3x2:2/1/1/1.1/2\n"},
    {Format::PuzzLink, "https://puzz.link/p?nonogram/3/2/211112g\n"},
});

TEST(Formats, WriteAndRecogniseThePublishedForms) {
  for (const auto& [format, text] : kSampleTexts) {
    SCOPED_TRACE(text);
    EXPECT_EQ(write(sampleOfFormats(), format), text);
    EXPECT_EQ(readPuzzle(text), sampleOfFormats());
    EXPECT_EQ(readPuzzle(text, format), sampleOfFormats());
  }
  const Puzzle square{.rows = {{{2}}, {}}, .columns = {{{1}}, {{1}}}};
  EXPECT_EQ(write(square, Format::Tournament), "$1\n1\n1\n2\n\n");
}

TEST(Formats, ReadFilesAsPeopleSaveThem) {
  for (const auto& [format, view] : kSampleTexts) {
    const std::string text(view);
    for (const std::string& saved : {withEachLineEnd(text, "\r\n"), "\xEF\xBB\xBF" + text,
                                     "\n" + text + "\n\n", text.substr(0, text.size() - 1)}) {
      SCOPED_TRACE(saved);
      EXPECT_EQ(readPuzzle(saved), sampleOfFormats());
    }
  }
  for (const char* typed :
       {"1 1\n\n2\n_\n2\n1\n1", "# mine\n1.1 \n2\n-\n2\n1\n1\n", "rows\n1, 1\n2\n\ncolumns\n2\n1\n1",
        "Width: 3\nHeight: 2\nColumns:\n2\n1\n1\nRows:\n1 1\n2\n", "3\t2\n1\t1\n2\n2\n1\n1\n",
        "    211\n\n1.1 X X\n  2 XX\n  \n", "width 3\nheight 2\ngoal 101110\n"}) {
    SCOPED_TRACE(typed);
    expectSameClues(readPuzzle(typed), sampleOfFormats());
  }
}

TEST(Formats, EveryFormatReadsBackWhatItWrites) {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    const int width = round == 0 ? 255 : random.between(1, 20);
    const int height = round % 2 == 1 ? width : random.between(1, 20);
    const std::vector puzzles{puzzleOf(Picture(width, height, kFilled)),
                              puzzleOf(noisePicture(random, width, height, 1))};
    for (const FormatInfo& info : allFormats()) {
      if (info.format == Format::Tournament && width != height) continue;
      const std::string text = std::string(opening(info.format)) + writeEntry({puzzles[0]}, info.format, 1) +
                               writeEntry({puzzles[1]}, info.format, 2) + std::string(closing(info.format));
      ASSERT_EQ(readPuzzles(text), puzzles) << text;
    }
  }
}

TEST(Formats, ColoursAndCreditsSurviveWhereThereIsRoom) {
  Random random(2);
  Palette palette{{"white", '.', 0xFFFFFF}};
  for (int colour = 1; colour <= kMaxColours; ++colour) {
    palette.push_back({"", static_cast<char>('!' + colour), 0x070503U * colour});
  }
  const Picture picture = noisePicture(random, 30, 30, kMaxColours);
  Puzzle puzzle = puzzleOf(picture, palette);
  puzzle.goal = picture;
  puzzle.credits = {"Tom & \"Co\" <b>", "Zoë", "© 2026 &copy;", "CC BY 4.0", "#1", "A test"};
  for (const Format format : {Format::Non, Format::Xml, Format::Olsak}) {
    const Puzzle back = readPuzzle(write(puzzle, format));
    EXPECT_EQ(back.credits, puzzle.credits);
    for (int row = 0; row < puzzle.height(); ++row) {
      ASSERT_EQ(back.rows[row].size(), puzzle.rows[row].size());
      for (std::size_t block = 0; block < back.rows[row].size(); ++block) {
        EXPECT_EQ(back.palette[back.rows[row][block].colour].rgb,
                  palette[puzzle.rows[row][block].colour].rgb);
      }
    }
    EXPECT_EQ(back.goal && solves(*back.goal, back), format == Format::Xml);
  }
  EXPECT_THROW(write(puzzle, Format::Nin), InputError);
}

TEST(Formats, ReadBothColourDialectsOfNon) {
  const Puzzle lettered = readPuzzle("color r #ff0000\nrows\n1r,1\ncolumns\n1r\n1\n");
  const Puzzle named = readPuzzle("color red FF0000 r\nrows\nred 1 black 1\ncolumns\nred 1\n1\n");
  EXPECT_EQ(lettered, named);
  EXPECT_THAT(named.palette,
              ElementsAre(Ink{"white", '.', 0xFFFFFF}, Ink{"red", 'r', 0xFF0000}, Ink{"black", '#', 0}));
  EXPECT_THAT(named.rows, ElementsAre(Clue{{1, 1}, {1, 2}}));
}

TEST(Formats, XmlNeitherLoadsNorExpandsEntities) {
  const test::ScratchFolder folder;
  const Puzzle puzzle = readPuzzle("<!DOCTYPE p [<!ENTITY x SYSTEM \"" + folder.file("other", "loaded") +
                                   "\">]><puzzle><title>&x; &copy;&#65;&amp;lt;</title>"
                                   "<solution><image>|X.X| |XX.|</image></solution></puzzle>");
  EXPECT_EQ(puzzle.credits.title, "&x; ©A&lt;");
  expectSameClues(puzzle, sampleOfFormats());
}

TEST(Formats, PatternKeepsItsGivenCells) {
  StringSource source("2x2:1/1/1/1,Ad");
  const Entry entry = Reader(source).next().value_or(Entry{});
  EXPECT_THAT(rowsOf(entry.given.value_or(Board()), entry.puzzle.palette), ElementsAre("#?", "??"));
  EXPECT_EQ(writeEntry(entry, Format::Pattern, 1), "2x2:1/1/1/1,Ad\n");
  EXPECT_THROW(writeEntry(entry, Format::Non, 1), InputError);
}

TEST(Formats, RefusalsNameTheLineAndTheCause) {
  for (const auto& [text, wanted] : std::vector<std::pair<std::string, std::string>>{
           {"", "1: there is no puzzle"},
           {"hello\n", "1: 'hello' starts no nonogram format"},
           {"1\nx\n-\n1\n", "2: 'x' is not a block's length"},
           {"1\n-\n1.0.1\n", "3: a clue has a 0"},
           {"1\n-\n99999999999999999999\n", "3: the block"},
           {"1\n-\n", "2: found 0 column clues"},
           {"width 1001\nheight 1\nrows\n1\ncolumns\n1\n", "1: the width is '1001'"},
           {"width 1\nheight 2\nrows\n1\ncolumns\n1\n", "3: found 1 row clues, and the size calls for 2"},
           {"rows\n1\n\n1\ncolumns\n1,1\n", "3: this blank line may be an empty clue"},
           {"rows\n1\ncolumns\n1\nrows\n1\n", "5: `rows` comes a second time"},
           {"1 1\n1\n1\n1 1\n1\n1\n", "4: the size calls for 2 clues"},
           {"<puzzleset>\n<puzzle type=\"triddler\"/></puzzleset>", "2: this is a triddler"},
           {"<puzzleset>\n<puzzle>\n", "the XML is damaged"},
           {"#t\n:\n1\n:\n1\n:\n", "1: this is a triddler"},
           {"#d\n t:/ black/red\n:\n1t\n:\n1t\n:\n", "2: the colour 'black/red' is a triangle"},
           {"$1\n1\n1\n1\n", "1: found 3 clues"},
           {"5x5#123\n", "random seed"},
           {"3x2:2/1/1\n", "found 3 clues, and a 3x2 game needs 5"},
           {"https://puzz.link/p?coral/3/2/211112g\n", "'coral'"},
           {"https://puzz.link/p?nonogram/3/2/2111\n", "too short"},
       }) {
    EXPECT_THAT(refusalOf(text), HasSubstr(wanted)) << text;
  }
  std::string many;
  for (const char letter : std::string_view("abcdefghijklmnopqrstuvwxyzABCDEFG")) many += {'1', letter, ','};
  EXPECT_THAT(refusalOf("rows\n" + many + "\ncolumns\n1\n"),
              HasSubstr("2: the puzzle has more than 32 colours"));
}

TEST(Formats, ReadingGoesOnAfterABadPuzzle) {
  StringSource source("1x1:1/1\n2x1:1\n\n1x1:/\n");
  Reader reader(source);
  EXPECT_EQ(reader.next().value_or(Entry{}).line, 1);
  EXPECT_THROW(reader.next(), InputError);
  EXPECT_EQ(reader.next().value_or(Entry{}).line, 4);
  EXPECT_FALSE(reader.next());
}

TEST(Formats, DamagedTextIsReadOrRefused) {
  Random random(3);
  std::vector<std::string> texts{write(sampleOfFormats(), Format::Xml), "$1\n1\t1\n1\n1\n\n",
                                 "2x2:1/1/1/1,Ad\n"};
  for (const auto& sample : kSampleTexts) texts.emplace_back(sample.second);
  for (int round = 0; round < 3000; ++round) {
    std::string text = random.pick(texts);
    for (int slip = random.between(1, 3); slip > 0 && !text.empty(); --slip) {
      text.replace(random.below(text.size()), random.below(3), random.below(2),
                   random.pick(std::string_view("01 \n\n#:-.a|")));
    }
    const auto format = random.chance(0.5) ? std::optional(random.pick(allFormats()).format) : std::nullopt;
    if (refusalOf(text, format) != "accepted") continue;
    for (const Puzzle& puzzle : readPuzzles(text, format)) EXPECT_NO_THROW(requireWellFormed(puzzle)) << text;
  }
}

TEST(Formats, ReadAPlayersBoard) {
  const Puzzle puzzle = sampleOfFormats();
  for (const char* text : {"#.?/?#.", "# . ?\r\n? # .\r\n", "    211\n\n1.1 X ?\n  2 ?X \n",
                           "rows\n1,1\n2\ncolumns\n2\n1\n1\nsaved \"10??10\"\n"}) {
    EXPECT_THAT(rowsOf(readBoard(text, puzzle), puzzle.palette), ElementsAre("#.?", "?#.")) << text;
  }
  for (const char* text : {"", "#.?", "#.?/?#", "#.?/?#z", "1x1:1/1"}) {
    EXPECT_THROW(readBoard(text, puzzle), InputError) << text;
  }
}

TEST(Formats, ReadEveryReferenceFileAndWriteItBack) {
  SKIP_WITHOUT_DATA();
  for (const std::string set : {"formats", "hamaji", "survey", "survey-colour", "webpbn-hard"}) {
    for (const test::Row& row : test::readTable(test::dataPath("nonogram/" + set + "/expected.tsv"))) {
      SCOPED_TRACE(row.at("file"));
      const auto name = split(row.at("file"), '#');
      const std::string text = test::readFile(test::dataPath("nonogram/" + set + "/").append(name[0]));
      if (row.at("verdict") == "unknown") {
        EXPECT_THAT(refusalOf(text), HasSubstr("triang"));
        continue;
      }
      const Puzzle puzzle = readPuzzles(text).at(name.size() > 1 ? parseInteger(name[1]).value_or(0) - 1 : 0);
      EXPECT_EQ(std::to_string(puzzle.width()), row.at("width"));
      EXPECT_EQ(std::to_string(puzzle.height()), row.at("height"));
      EXPECT_EQ(evidentFlaw(puzzle).has_value(), row.at("verdict") == "none");
      EXPECT_TRUE(!puzzle.goal || solves(*puzzle.goal, puzzle));
      const Puzzle back = readPuzzle(write(readPuzzle(write(puzzle, Format::Xml)), Format::Non));
      expectSameClues(back, puzzle);
      EXPECT_EQ(back.credits, puzzle.credits);
    }
  }
}

}  // namespace
}  // namespace unriddle::nonogram
