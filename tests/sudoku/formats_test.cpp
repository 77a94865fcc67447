#include <gmock/gmock.h>

#include "core/text.h"
#include "reading.h"
#include "support/files.h"
#include "unriddle/core/encoding.h"
#include "unriddle/core/error.h"
#include "unriddle/sudoku/write.h"

namespace unriddle::sudoku {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

using namespace reading;

TEST(SudokuRead, TakesOnePuzzleHoweverItIsWritten) {
  const std::string rows = rowsOf(kLine);
  const std::string solution(81, '1');
  for (const std::string& text : {
           kLine,
           "  " + kLine + " \n\n",
           kLine + " 1.2 # remark",
           "0a1b2c " + kLine + " 3.4",
           solution + ',' + kLine,
           "Puzzle 7: " + kLine,
           "Report,,,\n,,,\nid,note,puzzle,level\n# remark\n#N/A,\"two,\nlines\"," + kLine + ",",
           "{\"puzzle\":\"" + kLine + "\",\"seed\":5}",
           "sep=;\nid;Solution;\"Puzzle\"\n;;\n\"a;b\";" + solution + ";'" + kLine,
           replaced(rows, '\n', "/"),
           replaced(rows, '\n', " "),
           replaced(rows, '\n', "\n\n"),
           replaced(rows, '.', "-"),
           replaced(rows, '.', "x"),
           replaced(rows, '.', "·"),
           "2019\n" + rows,
           "14.03.2019\n=========\n" + rows,
           "Sudoku, easy\n" + replaced(rowsOf(kLine, ","), '.', "0"),
           "[Puzzle]\n" + rows + "[State]\n" + rows,
           replaced(rowsOf(kLine, ","), '.', ""),
           replaced(rowsOf(kLine, "\t"), '.', ""),
           "| " + replaced(replaced(rowsOf(kLine, " | "), '.', " "), '\n', " |\n| "),
           "[[" + replaced(replaced(rowsOf(kLine, ", "), '.', "0"), '\n', "],\n[") + "]",
           "<opensudoku><folder name='a'><game data='" + kLine + "'/></folder></opensudoku>",
       }) {
    EXPECT_THAT(readBack(text), ElementsAre(kLine)) << text;
  }
}

TEST(SudokuRead, TellsAnEmptyRowFromARule) {
  const std::string cells = std::string(9, '.') + kLine.substr(9, 63) + std::string(9, '.');
  for (const char* mark : {"-", "_", "*"}) {
    EXPECT_THAT(readBack(replaced(rowsOf(cells), '.', mark)), ElementsAre(cells));
    EXPECT_THAT(readBack(repeated(mark, 9) + '\n' + rowsOf(cells) + repeated(mark, 9)), ElementsAre(cells));
  }
}

TEST(SudokuRead, ABadLineKeepsItsPlace) {
  const auto between = [](const std::string& bad) { return readBack(kLine + '\n' + bad + '\n' + kLine); };
  for (const auto& [bad, cause] : std::vector<std::pair<std::string, std::string>>{
           {kLine.substr(1), "2: found 80 cells, a 9x9 Sudoku needs 81"},
           {kLine.substr(0, 12), "2: found 12 cells, a 9x9 Sudoku needs 81"},
           {kLine.substr(0, 16), "2: "},
           {kLine.substr(0, 80) + "é", "2: cell 81 is 'é'"},
           {"A" + kLine.substr(1), "2: cell 1 is 'A'; a 9x9 Sudoku has the digits 1 to 9"},
           {"not a puzzle", "2: found 'not a puzzle' in place of a Sudoku"},
           {std::string(1296, '.'), "2: found 1296 cells; the largest Sudoku is 25x25"},
           {std::string(100'000, '.'), "2: found a line of 100,000 characters"},
       }) {
    EXPECT_THAT(between(bad), ElementsAre(kLine, StartsWith(cause), kLine));
  }
}

TEST(SudokuRead, ABadGridDoesNotShiftTheNext) {
  const std::string rows = rowsOf(kLine);
  for (int row = 0; row < 9; ++row) {
    std::string shortRow = rows;
    shortRow.erase(10UL * row, 1);
    const std::string cause = std::to_string(row + 1) + ": found 8 cells, a row of a 9x9 Sudoku needs 9";
    EXPECT_THAT(readBack(shortRow + rows), ElementsAre(cause, kLine));
    if (row == 0) continue;
    for (const char* between : {"\n", "Grid 2\n"}) {
      EXPECT_THAT(readBack(rows.substr(0, 10UL * row) + between + rows),
                  ElementsAre(StartsWith("1: found"), kLine));
    }
  }
}

TEST(SudokuRead, ATableNeverPassesItsSolutionForAPuzzle) {
  const std::string solution(81, '1');
  EXPECT_THAT(readBack("puzzle,solution\n," + solution + "\n1.00E+79," + solution + '\n' + kLine + ",\n"),
              ElementsAre(StartsWith("2: found 0 cells"), HasSubstr("spreadsheet"), kLine));
}

TEST(SudokuRead, AnOpenQuoteIsReported) {
  EXPECT_THAT(readBack("puzzle,note\n" + kLine + ",\n" + kLine + ",\"open\n"),
              ElementsAre(kLine, StartsWith("3: a quote runs from here")));
}

TEST(SudokuRead, SixteenCellsAreARowOrAPuzzle) {
  const std::string either = "1.....2..3.....4";
  const std::string sixteen = repeated(either + '\n', 16);
  EXPECT_THAT(readBack(either), ElementsAre(either));
  EXPECT_THAT(readBack(sixteen), ElementsAre(HasSubstr("--size 4 or --size 16")));
  EXPECT_EQ(readBack(sixteen, {.shape = Shape{2, 2}}), std::vector(16, either));
  EXPECT_EQ(readBack(sixteen, {.layout = Layout::Lines}), std::vector(16, either));
  EXPECT_EQ(readBack(sixteen + either), std::vector(17, either));
  EXPECT_THAT(readBack(sixteen, {.shape = Shape{4, 4}}), ElementsAre(repeated(either, 16)));
  EXPECT_THAT(readBack(sixteen, {.layout = Layout::Rows}), ElementsAre(repeated(either, 16)));
  EXPECT_THAT(readBack("1.....2..3.....G"), ElementsAre(HasSubstr("one row of a 16x16")));
  EXPECT_THAT(readBack("1.1...2..3.....4\n5.....2..3.....4\n" + either),
              ElementsAre(testing::_, StartsWith("2: cell 1 is '5'"), either));
}

TEST(SudokuRead, LargeGridsHaveLettersOrNumbers) {
  Random random(5);
  const Grid grid = samples::randomPuzzle({4, 4}, 0.5, random);
  std::string numbers;
  for (int cell = 0; cell < 256; ++cell)
    numbers += std::to_string(grid.cells[cell]) + (cell % 16 == 15 ? '\n' : ' ');
  for (const std::string& text :
       {numbers, lowerAscii(toLine(grid)), "Diabolical 01\n" + rowsOf(toLine(grid), " ", 16)}) {
    EXPECT_THAT(readBack(text), ElementsAre(toLine(grid)));
  }
  EXPECT_THAT(readBack("0" + toLine(grid).substr(1)), ElementsAre(HasSubstr("0 seems to be a digit")));
}

TEST(SudokuRead, KeepsThePlayersDigitsAndMarks) {
  const std::string sdx = "u4 1 589" + rowsOf(kLine, " ").substr(5);
  const std::string saved = "<opensudoku><game data='version: 1&#10;4|-|1|1|-|0|0|5,8,9,|1|" +
                            repeated("0|-|1|", 78) + "'/></opensudoku>";
  for (const std::string& text : {sdx, saved}) {
    const Board board = readBoard(text);
    EXPECT_THAT(toLine(board.givens), StartsWith(".1."));
    EXPECT_THAT(toLine(board.filled), StartsWith("41."));
    EXPECT_EQ(board.marks.at(2), only(5) | only(8) | only(9));
  }
  const Board positional = readBoard("...4.....1...5...9" + repeated("123456789", 79));
  EXPECT_EQ(positional.givens.cells[0], 4);
  EXPECT_EQ(positional.marks.at(1), only(1) | only(5) | only(9));
}

TEST(SudokuRead, RefusesWhatIsNotOnePuzzle) {
  for (const std::string& text : {std::string(), std::string("Dear reader,\n"), std::string("<html></html>"),
                                  kLine + '\n' + kLine, "<opensudoku><game data='" + kLine + "'/><game"}) {
    EXPECT_THROW(readBoard(text), InputError) << text;
  }
  EXPECT_THROW(readBoard("", {.skipsEmpty = true}), InputError);
  EXPECT_TRUE(looksLikePuzzle(kLine.substr(20)));
  for (const char* name : {"puzzles.txt", "20190314.sdk", "../../17-clue.txt", "hard"}) {
    EXPECT_FALSE(looksLikePuzzle(name)) << name;
  }
}

TEST(SudokuWrite, EveryFormatReadsBack) {
  Random random(6);
  for (int trial = 0; trial < 60; ++trial) {
    const Shape shape = *shapeOfSize(random.pick(std::array{4, 6, 8, 9, 9, 9, 10, 12, 16, 25}));
    const Grid grid = samples::randomPuzzle(shape, 0.2 + 0.8 * random.fraction(), random);
    for (std::size_t index = 0; index < kFormatNames.size(); ++index) {
      const auto kind = static_cast<Format>(index);
      const int largest = kind >= Format::FPuzzles ? 16 : kind >= Format::Sdx ? 9 : 25;
      if (shape.size() > largest || (kind == Format::OpenSudoku && shape.size() != 9)) {
        EXPECT_THROW(write({grid, grid}, kind), InputError);
        continue;
      }
      const FileParts parts = partsOf(kind);
      const std::string one = write({grid, grid}, kind);
      const std::string text =
          join(std::vector<std::string_view>{parts.opening, one, parts.separator, one, parts.closing}, "");
      const std::vector<Entry> entries = readAll(text);
      ASSERT_EQ(entries.size(), 2U) << text;
      ASSERT_TRUE(entries[1].board) << text << entries[1].error;
      // Among pencil marks, a lone candidate cannot be told from a given.
      Grid read = entries[1].board->givens;
      for (int cell = 0; kind == Format::PencilMarks && cell < shape.cellCount(); ++cell) {
        if (grid.cells[cell] == 0) read.cells[cell] = 0;
      }
      EXPECT_EQ(read, grid) << text;
    }
  }
}

TEST(SudokuWrite, AFrameKeepsUnusualBoxes) {
  Random random(7);
  const Grid grid = samples::randomPuzzle({3, 2}, 0.5, random);
  for (const Format kind : {Format::Ss, Format::Boxed, Format::FPuzzles, Format::Iss})
    EXPECT_EQ(readBoard(write({grid, grid}, kind)).givens, grid);
}

TEST(SudokuRead, DamagedTextGivesTheSameInPiecesAsWhole) {
  Random random(8);
  const Grid grid = samples::gridOf(kLine);
  for (int trial = 0; trial < 400; ++trial) {
    const auto kind = static_cast<Format>(random.below(kFormatNames.size()));
    std::string text = std::string(partsOf(kind).opening) + repeated(write({grid, grid}, kind), 3);
    for (int damage = random.between(1, 6); damage > 0; --damage) {
      text.replace(random.below(text.size()), random.below(12), random.below(3),
                   random.pick(std::string_view("\n\n ,|-.09uG<\"#\t\xc3")));
    }
    Reader reader({}, 2);
    for (const std::string_view line : splitLines(text)) reader.feed(std::string(line) + '\n');
    reader.finish();
    std::vector<std::int64_t> lines;
    while (const std::optional<sudoku::Run> run = reader.take()) {
      for (std::size_t index = 0; index < run->size(); ++index) lines.push_back(run->entry(index).line);
    }
    std::vector<std::int64_t> whole;
    for (const Entry& entry : readAll(text)) {
      EXPECT_NE(entry.board.has_value(), !entry.error.empty());
      whole.push_back(entry.line);
    }
    EXPECT_EQ(lines, whole) << text;
  }
}

TEST(SudokuRead, ReadsThePublishedSamples) {
  SKIP_WITHOUT_DATA();
  for (const test::Row& row : test::readTable(test::dataPath("sudoku/formats/expected.tsv"))) {
    const auto read =
        readBack(decodeText(test::readFile(test::dataPath("sudoku/formats/" + row.at("file")))));
    ASSERT_EQ(std::to_string(read.size()), row.at("puzzles")) << row.at("file");
    EXPECT_EQ(read[0], row.at("first_puzzle"));
    EXPECT_THAT(read, testing::Each(testing::Not(HasSubstr(":"))));
  }
}

}  // namespace
}  // namespace unriddle::sudoku
