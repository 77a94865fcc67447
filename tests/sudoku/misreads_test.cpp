// Files as other programs write them and people paste them: each is read rightly, or gets a message.

#include <gmock/gmock.h>

#include "core/format.h"
#include "reading.h"
#include "support/files.h"
#include "support/json.h"

namespace unriddle::sudoku {
namespace {

using namespace reading;
using test::Finished;
using test::runJson;
using test::runUnriddle;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

const std::string kSecond(samples::kTwoSolutions);

/// Rows in brackets, with `blank` for an empty cell and `rowEnd` between them.
std::string arrayOf(std::string_view cells, std::string_view blank, std::string_view rowEnd = ",\n",
                    std::string_view brackets = "[]") {
  const std::string rows = replaced(rowsOf(cells, ","), '.', blank);
  return format("{0}{0}{2}{1}{1}", brackets[0], brackets[1],
                replaced(trim(rows), '\n', format("{}{}{}", brackets[1], rowEnd, brackets[0])));
}

TEST(SudokuMisreads, EachCaseComesOutRight) {
  for (const test::Row& row : test::readTable(test::projectPath("tests/sudoku/misreads/cases.tsv"))) {
    test::Words words;
    for (const std::string_view word : splitWords(row.at("command")))
      words.push_back(word == "{}" ? "tests/sudoku/misreads/" + row.at("file") : std::string(word));
    const Finished run = runUnriddle(words);
    const auto holds = [&](std::string_view result) {
      const std::string text(result.substr(result.find(' ') + 1));
      return result.starts_with("gives") ? run.status != 2 && run.out.find(text) != std::string::npos
                                         : lowerAscii(run.out + run.err).find(text) != std::string::npos;
    };
    const std::vector<std::string_view> results = split(row.at("expect"), '|');
    EXPECT_TRUE(std::ranges::any_of(results, [&](std::string_view result) { return holds(trim(result)); }))
        << row.at("kind") << '\n'
        << run.out << run.err;
  }
}

TEST(SudokuMisreads, JsonAndSourceCodeHoldOnePuzzleInManyShapes) {
  const std::string zeros = arrayOf(kLine, "0");
  const std::string full(81, '1');
  const std::string looseRows = arrayOf(kLine, "None", "\n");
  const std::string rowStrings = "[\"" + replaced(trim(rowsOf(kLine)), '\n', "\",\"") + "\"]";
  for (const std::string& text : {
           zeros,
           arrayOf(kLine, "null", ","),
           arrayOf(kLine, "-1"),
           arrayOf(kLine, ""),
           arrayOf(kLine, "\".\""),
           arrayOf(kLine, "."),
           "import numpy as np\n\ngrid = np.array(" + arrayOf(kLine, "None") +
               ")\nrows = [set() for _ in range(9)]\n",
           "int grid[9][9] = " + arrayOf(kLine, "0", ",  // row 1\n", "{}") + ";",
           "puzzle = " + zeros + "\nsolution = " + arrayOf(full, "0"),
           replaced(zeros, ',', " "),
           "[" + replaced(rowsOf(kLine, ",", 81), '.', "0") + "]",
           looseRows.substr(1, looseRows.size() - 2),
           rowStrings,
           "M = [" + replaced(replaced(trim(rowsOf(kLine, " ")), '.', "0"), '\n', ";\n") + "];",
           "{\"solution\":\"" + full + "\",\n\"id\":\"0123456789abcdef0123456789012345\",\"Puzzle\":\"" +
               kLine + "\"}",
           "{\"newboard\":{\"grids\":[{\"value\":" + zeros + ",\"solution\":" + arrayOf(full, "0") +
               "}],\"results\":1}}",
           "{\"size\":9,\"tags\":[\"easy\",\"daily\",\"free\",\"2019\"],\"grid\":" + rowStrings + "}",
           "{\"puzzle\":\"" + arrayOf(kLine, "0", ",") + "\"}",
       }) {
    EXPECT_THAT(readBack(text), ElementsAre(kLine)) << text;
  }
}

TEST(SudokuMisreads, ALastCommaMayMakeTheRowsTooWide) {
  const std::string row = "[" + repeated("1,", kMaxSize) + "],";
  EXPECT_THAT(readBack("[" + repeated(row, kMaxSize + 1) + "]"),
              ElementsAre("1: found 26 cells, a row of a 25x25 Sudoku needs 25"));
}

TEST(SudokuMisreads, JsonKeepsTheOrderAndThePlaceOfEachPuzzle) {
  EXPECT_THAT(readBack(format(R"({{"z":["{}"],"a":["{}"]}})", kLine, kSecond)), ElementsAre(kLine, kSecond));
  EXPECT_THAT(readBack(format("[\"{0}\",\n\"{1}\",\nnull,\"{0}\"]", kLine, kLine.substr(1))),
              ElementsAre(kLine, StartsWith("2: found 80 cells"), StartsWith("3: found null"), kLine));
  EXPECT_THAT(
      readBack(format(
          "{{\"puzzle\":\"{0}\"}}\n{{\"puzzle\":\"12\n{{\"seed\":1\n{{\"count\":1}}\n{{\"puzzle\":\"{0}\"}}",
          kLine)),
      ElementsAre(kLine, StartsWith("2: "), HasSubstr("cut short"), StartsWith("4: found no Sudoku"), kLine));
  EXPECT_THAT(readBack(format("[\n {{\"puzzle\": oops,\n  \"solution\": \"{}\"}}\n]", kLine)),
              ElementsAre(StartsWith("2: ")));
  EXPECT_THAT(readBack(format("[\"{}\",\"{}\"", kLine, kSecond)), ElementsAre(HasSubstr("cut short")));
  EXPECT_THAT(readBack(arrayOf(kLine.substr(9), "0")), ElementsAre(HasSubstr("found 8 rows")));
  EXPECT_THAT(readBack(repeated("{\"grid\":", 60) + "1" + repeated("}", 60)),
              ElementsAre(HasSubstr("no Sudoku")));
  EXPECT_THAT(readBack(arrayOf(kLine, "2.5")), ElementsAre(HasSubstr("cell 1 is 2.5")));
}

TEST(SudokuMisreads, ReadsItsOwnJson) {
  const std::string solution(split(runUnriddle({"sudoku", "solve", kLine}).out, '\t')[0]);
  const auto again = [](const test::Words& command) { return readBack(runUnriddle(command).out); };
  for (const char* verb : {"convert", "grade"})
    EXPECT_THAT(again({"sudoku", verb, kLine, "--json"}), ElementsAre(kLine)) << verb;
  for (const char* verb : {"solve", "trace", "explain", "list", "candidates"})
    EXPECT_THAT(again({"sudoku", verb, kLine, "--json"}), ElementsAre(solution)) << verb;
  EXPECT_EQ(again({"sudoku", "list", kSecond, "--json"}).size(), 2U);
  EXPECT_EQ(again({"sudoku", "solve", kSecond, "--json"}).size(), 1U);
  test::Words generate{"sudoku", "generate", "-n", "3", "--seed", "1", "--symmetry", "diagonal"};
  const std::vector<std::string> made = again(generate);
  generate.emplace_back("--json");
  EXPECT_EQ(again(generate), made);
  EXPECT_THAT(runUnriddle({"sudoku", "solve"}, runUnriddle(generate).out).err, IsEmpty());
}

TEST(SudokuMisreads, LabelsAreNoCells) {
  const std::string rows = replaced(rowsOf(kLine, ","), '.', "0");
  const auto labelled = [&](std::string_view labels, std::string_view before = "") {
    std::string text;
    for (const std::string_view row : splitLines(rows))
      formatTo(text, "{}{},{}\n", before, labels[std::ranges::count(text, '\n')], row);
    return text;
  };
  const std::string header = "1,2,3,4,5,6,7,8,9\n";
  for (const std::string& text :
       {header + rows, labelled("123456789"), ',' + header + labelled("123456789"),
        header + labelled("ABCDEFGHJ"), ",0,1,2,3,4,5,6,7,8\n" + labelled("012345678"),
        "A,B,C,D,E,F,G,H,I\n" + labelled("123456789", "r")}) {
    EXPECT_THAT(readBack(text), ElementsAre(kLine)) << text;
    EXPECT_THAT(readBack(text + '\n' + text), ElementsAre(kLine, kLine)) << text;
  }
  EXPECT_THAT(readBack(header + rows + header + rows), ElementsAre(kLine, kLine));
  const std::string ordered = "123456789" + kLine.substr(9);
  EXPECT_THAT(readBack(repeated(rowsOf(ordered), 3)), ElementsAre(ordered, ordered, ordered));
}

TEST(SudokuMisreads, WholeNumbersMayHaveADecimalPoint) {
  for (const auto& [blank, between] : {std::pair("", ","), {"0.0", ";"}, {"NaN", "  "}}) {
    std::string text;
    for (std::size_t cell = 0; cell < kLine.size(); ++cell) {
      text += (kLine[cell] == '.' ? blank : kLine.substr(cell, 1) + ".0") + (cell % 9 == 8 ? "\n" : between);
    }
    EXPECT_THAT(readBack(text), ElementsAre(kLine)) << text;
  }
}

TEST(SudokuMisreads, SpacesAreEmptyCellsBetweenBars) {
  const std::string cells = std::string(9, '.') + kLine.substr(9);
  for (const Format kind : {Format::Boxed, Format::Ss}) {
    EXPECT_THAT(readBack(replaced(writePuzzle({samples::gridOf(cells)}, kind), '.', " ")),
                ElementsAre(cells));
  }
  EXPECT_THAT(readBack(replaced(kLine, '.', " ")), ElementsAre(kLine));
  EXPECT_THAT(readBack(replaced(rowsOf(kLine), '.', " ")),
              testing::Contains(HasSubstr("a space stands for")));
}

TEST(SudokuMisreads, ThePlayersDigitsAreNoGivens) {
  const std::string played = "4" + kLine.substr(1);
  const std::string moves = writePuzzle({samples::gridOf(kLine)}, Format::Ss) + "\nI004\nE02009";
  const std::string state = "[Puzzle]\n" + rowsOf(kLine) + "[State]\n" + rowsOf(played);
  for (const std::string& text :
       {'+' + played, ":0000:x:+" + played + ":913::", '+' + rowsOf(played, " "), moves, state}) {
    const Board board = readBoard(text);
    EXPECT_EQ(toLine(board.givens), kLine) << text;
    EXPECT_EQ(toLine(board.filled), played) << text;
  }
  // The plain candidates of r1c3 are 8 and 9.
  EXPECT_EQ(readBoard(moves).marks.at(2), only(8));
  EXPECT_EQ(readBoard(":0000:x:+" + played + ":913::").marks.at(2), only(8));
  EXPECT_EQ(readBoard(state + "[PencilMarks]\n,,89,,,,,,\n" + repeated(",,,,,,,,\n", 8)).marks.at(2),
            only(8) | only(9));
  EXPECT_THAT(readBack(state + state), ElementsAre(kLine, kLine));
  EXPECT_THAT(readBack(replaced(trim(rowsOf(kLine)), '\n', "+")), ElementsAre(kLine));
}

TEST(SudokuMisreads, OpenSudokuSavesInFiveVersions) {
  for (const auto& [version, more] :
       std::vector<std::pair<int, std::string>>{{2, ""}, {3, ""}, {4, "0|"}, {5, "0|0|"}}) {
    const std::string data = format("version: {0}&#10;4|0|{1}1|1|0|{1}0|0|400|{1}1|", version, more) +
                             repeated(format("0|0|{}1|", more), 78);
    const Board board =
        readBoard("<opensudoku><folder><game cells_data='" + data + "'/></folder></opensudoku>");
    EXPECT_THAT(toLine(board.givens), StartsWith(".1."));
    EXPECT_THAT(toLine(board.filled), StartsWith("41."));
    EXPECT_EQ(board.marks.at(2), only(5) | only(8) | only(9));
  }
}

TEST(SudokuMisreads, LinksAndRemarks) {
  const std::string zeros = replaced(kLine, '.', "0");
  for (const std::string& link :
       {"https://example.org/play/?s=" + zeros + "&d=2", "https://example.org/solver/" + zeros,
        "www.example.org/#" + kLine,
        "http://example.org/?solution=" + std::string(81, '1') + "&puzzle=" + replaced(kLine, '.', "%2E")}) {
    EXPECT_TRUE(looksLikePuzzle(link));
    EXPECT_THAT(readBack(link), ElementsAre(kLine)) << link;
  }
  EXPECT_THAT(readBack("https://example.org/sudoku\n" + kLine), ElementsAre(kLine));
  EXPECT_THAT(readBack(kLine + "\nThere are 2 solutions to the puzzle.\n" + kLine +
                       "\nPuzzle is not possible.\n2 puzzles generated in 0.1 seconds."),
              ElementsAre(kLine, kLine));
}

TEST(SudokuMisreads, SymbolsAreWrittenAndReadBack) {
  Random random(11);
  for (const int size : {9, 16, 25}) {
    for (const double share : {0.5, 1.0}) {
      const Puzzle puzzle{samples::randomPuzzle(*shapeOfSize(size), share, random)};
      for (const Symbols symbols : {Symbols::Hex, Symbols::Letters, Symbols::Numbers}) {
        for (const Format kind : {Format::Line, Format::Sdk, Format::Ss, Format::Boxed}) {
          if (size == 25 && symbols == Symbols::Hex) continue;
          const std::string text = writePuzzle(puzzle, kind, symbols);
          EXPECT_THAT(readBack(text, {.symbols = symbols}), ElementsAre(toLine(puzzle.givens))) << text;
          if (size != 16 || share == 1.0 || symbols == Symbols::Numbers) continue;
          EXPECT_THAT(readBack(text), testing::Each(HasSubstr(symbols == Symbols::Hex ? "--symbols hex"
                                                                                      : "--symbols letters")))
              << text;
        }
      }
    }
  }
  EXPECT_EQ(runUnriddle({"sudoku", "solve", "..B...A..B...D..", "--symbols", "letters"}).out,
            "DABCBCADCBDAADCB\tunique\n");
  EXPECT_EQ(runUnriddle({"sudoku", "solve", "..1...0..1...3..", "--symbols", "hex"}).out,
            "3012120321300321\tunique\n");
  EXPECT_THAT(readBack(kLine, {.symbols = Symbols::Letters}), ElementsAre(HasSubstr("found digits")));
}

TEST(SudokuMisreads, IgnoredPencilMarksGetARemark) {
  const std::string marks = "12 " + rowsOf(kSecond, " ").substr(2);
  EXPECT_THAT(runUnriddle({"sudoku", "solve"}, marks).err, HasSubstr("--rules marks"));
  EXPECT_THAT(runJson({"sudoku", "solve"}, marks).at(0)["remarks"].dump(), HasSubstr("pencil marks"));
  EXPECT_EQ(runJson({"sudoku", "solve", "--rules", "marks"}, marks).at(0)["verdict"], "none");
  EXPECT_FALSE(runJson({"sudoku", "solve", kSecond}).at(0).contains("remarks"));
}

TEST(SudokuMisreads, AFileIsConvertedInPlaceOnlyIfNothingIsLost) {
  const test::ScratchFolder folder;
  const auto convert = [&](const std::string& text, const char* to) {
    const std::string file = folder.file("puzzles", text);
    const Finished run = runUnriddle({"sudoku", "convert", file, "--to", to, "-o", file});
    EXPECT_EQ(run.status == 0, test::readFile(file) != text) << text << run.err;
    return run.err;
  };
  const Puzzle puzzle{samples::gridOf(kLine)};
  for (const Format kind : {Format::Sdm, Format::Csv, Format::Boxed, Format::OpenSudoku, Format::FPuzzles}) {
    const FileParts parts = partsOf(kind);
    EXPECT_THAT(convert(format("{0}{1}{2}{1}{3}", parts.opening, writePuzzle(puzzle, kind), parts.separator,
                               parts.closing),
                        "line"),
                IsEmpty());
  }
  EXPECT_THAT(convert(kLine + " 3.4\n" + kLine, "sdm"), HasSubstr("'3.4'"));
  EXPECT_THAT(convert(kLine + "\n# mine", "sdm"), HasSubstr(":2: "));
  EXPECT_THAT(convert(writePuzzle(puzzle, Format::Sdx), "line"), HasSubstr("would lose"));
}

TEST(SudokuMisreads, AnEndlessTraceStreams) {
  // Its last row holds the digits that plain backtracking comes to last.
  test::Process tracer(test::unriddleCommand(
      {"sudoku", "trace", std::string(79, '.') + "11", "--limit", "0", "--strategy", "first"}));
  EXPECT_THAT(tracer.readUntil("\n"), testing::Not(IsEmpty()));
}

}  // namespace
}  // namespace unriddle::sudoku
