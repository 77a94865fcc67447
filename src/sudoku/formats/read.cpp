// Follows a stream line by line. Plain lines of 81 cells, which is what all long files hold, take a short cut
// past the general reader.

#include "unriddle/sudoku/read.h"

#include <algorithm>
#include <deque>
#include <utility>

#include "core/format.h"
#include "core/text.h"
#include "sudoku/formats/line.h"
#include "sudoku/formats/rows.h"
#include "sudoku/formats/table.h"
#include "unriddle/core/error.h"
#include "unriddle/core/source.h"

namespace unriddle::sudoku {
namespace {

using formats::Line;

constexpr std::size_t kLargestXml = 64 * kMegabyte;

/// Whether the first 81 characters are all digits and dots. Without branches, so that the compiler uses
/// vectors.
bool readPlainCells(std::string_view line, Grid9& grid) {
  const char* __restrict text = line.data();
  Digit* __restrict cells = grid.data();
  const auto readCell = [&](std::size_t cell) {
    const auto digit = static_cast<Digit>(text[cell] - '0');
    const Digit isDigit = digit <= 9 ? 0xff : 0;
    cells[cell] = digit & isDigit;
    return static_cast<Digit>(isDigit | (text[cell] == '.' ? 0xff : 0));
  };
  Digit allCells = 0xff;
  for (std::size_t cell = 0; cell < 80; ++cell) allCells &= readCell(cell);
  return (allCells & readCell(80)) != 0;
}

/// Such as "[Puzzle]", which gives "puzzle".
std::optional<std::string> sectionOf(std::string_view text) {
  text = trim(text);
  if (text.size() < 3 || text.front() != '[' || text.back() != ']') return std::nullopt;
  text = text.substr(1, text.size() - 2);
  return std::all_of(text.begin(), text.end(), isLetter) ? std::optional(lowerAscii(text)) : std::nullopt;
}

}  // namespace

class Reader::Machine {
 public:
  Machine(const ReadOptions& options, std::size_t longestRun)
      : options_(options),
        longestRun_(longestRun),
        rows_(options, [this](Entry entry) { add(std::move(entry)); }) {
    if (options.shape) validate(*options.shape);
  }

  void feed(std::string_view text) {
    while (!text.empty() && xml_.empty()) {
      takePlainLines(text);
      if (text.empty()) return;
      const std::string_view line = text.substr(0, text.find('\n'));
      ++lineNumber_;
      if (!sawContent_ && trim(line).starts_with('<')) break;
      readLine(line);
      text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    xml_ += text;
    if (xml_.size() > kLargestXml) {
      throw InputError(format("the XML is over the limit of {} MB", kLargestXml / kMegabyte));
    }
  }

  void finish() {
    closeQuotedLines();
    rows_.close();
    if (!xml_.empty()) {
      for (Entry& entry : formats::readOpenSudoku(xml_, lineNumber_, options_)) add(std::move(entry));
    }
    if (sawEntry_) return;
    add({.line = 1,
         .error = "found no Sudoku; write one as 81 digits and dots on a line, or as nine rows of nine"});
  }

  std::optional<Run> take() {
    if (runs_.empty()) return std::nullopt;
    Run run = std::move(runs_.front());
    runs_.pop_front();
    return run;
  }

 private:
  enum class Section : std::uint8_t { None, Puzzle, Other };

  [[nodiscard]] bool takesPlainCells() const {
    return rows_.idle() && section_ != Section::Other && options_.shape.value_or(Shape{}) == Shape{};
  }

  void takePlainLines(std::string_view& text) {
    constexpr std::size_t kLength = 82;
    if (!takesPlainCells() || !openRow_.empty()) return;
    const std::int64_t before = lineNumber_;
    Grid9 grid;
    while (text.size() >= kLength && text[kLength - 1] == '\n' && readPlainCells(text, grid)) {
      addGrid(grid, ++lineNumber_, text.size() / kLength);
      text.remove_prefix(kLength);
    }
    if (lineNumber_ != before) notePlainLine();
  }

  /// The same short cut for a field, or for the start of a line that goes on with a rating or a remark.
  bool takePlainField(std::string_view text, bool mayBeSolution) {
    constexpr std::string_view kEnds = " \t,;#";
    const bool endsThere =
        text.size() == 81 || (text.size() > 81 && kEnds.find(text[81]) != std::string::npos);
    Grid9 grid;
    if (!endsThere || !takesPlainCells() || !readPlainCells(text, grid)) return false;
    if (mayBeSolution && std::find(grid.begin(), grid.end(), 0) == grid.end()) return false;
    addGrid(grid, lineNumber_, 1);
    notePlainLine();
    return true;
  }

  void notePlainLine() {
    sawContent_ = true;
    sawEntry_ = true;
    afterBlank_ = false;
    rows_.noteWholeLine();
  }

  void readLine(std::string_view text) {
    if (table_ && (joinQuotedLines(text) || readTableRow(text))) return;
    if (takePlainField(text, true) || skipSection(text)) return;
    Line line = formats::scanLine(text);
    line.number = lineNumber_;
    if (line.kind == Line::Kind::Comment) return;
    if (line.kind == Line::Kind::Text) readText(text);
    afterBlank_ = line.kind == Line::Kind::Blank;
    sawContent_ = sawContent_ || !afterBlank_;
    rows_.add(std::move(line));
  }

  /// A quoted field may hold line ends. A quote that is never closed must not swallow the file.
  bool joinQuotedLines(std::string_view text) {
    constexpr std::size_t kLongestRow = 4096;
    if (openRow_.empty() && !table_->endsInQuotes(text)) return false;
    if (openRow_.empty()) openRowLine_ = lineNumber_;
    openRow_.append(text).append(" ");
    if (!table_->endsInQuotes(openRow_) || openRow_.size() > kLongestRow) closeQuotedLines();
    return true;
  }

  void closeQuotedLines() {
    const std::string row = std::exchange(openRow_, {});
    if (row.empty() || (!table_->endsInQuotes(row) && readTableRow(trim(row, " ")))) return;
    add({.line = openRowLine_,
         .error = format("a quote runs from here to line {} and leaves no row of the table; close it",
                         lineNumber_)});
  }

  bool readTableRow(std::string_view text) {
    if (table_->holdsNoData(text)) return true;
    const std::optional<std::string_view> field = table_->puzzleIn(text);
    if (!field) {
      if (!sawEntry_) table_.reset();  // it was a title with a comma
      return false;
    }
    if (field->size() == 81 && takePlainField(*field, false)) return true;
    if (formats::Table::withHeader(text)) return false;
    Line line = formats::scanLine(*field);
    if (line.kind != Line::Kind::Puzzle && line.width() != 16) line = formats::scanPuzzle(*field);
    if (field->size() < 26 && field->find("E+") != std::string::npos) {
      line.fault = format("a spreadsheet has turned the puzzle into the number {}; keep that column as text",
                          inQuotes(*field));
    }
    line.kind = Line::Kind::Puzzle;
    line.number = lineNumber_;
    rows_.add(std::move(line));
    return true;
  }

  /// After its [Puzzle], a SadMan file has sections with the same grid in other states.
  bool skipSection(std::string_view text) {
    const std::optional<std::string> name = sectionOf(text);
    if (name == "puzzle") {
      section_ = Section::Puzzle;
    } else if (name && section_ != Section::None) {
      section_ = Section::Other;
    }
    return section_ == Section::Other;
  }

  /// Text is a title, a header or a statistic, but in a bare list of puzzles it stands where one should.
  void readText(std::string_view text) {
    if (auto table = formats::Table::withHeader(text)) {
      table_ = table;
    } else if (!sawEntry_ || afterBlank_) {
      hasTitles_ = true;
    } else if (rows_.readsLines() && !hasTitles_ && text.find(':') == std::string::npos) {
      rows_.close();
      add({.line = lineNumber_,
           .error = format("found {} in place of a Sudoku; start a remark with #", inQuotes(trim(text)))});
    }
  }

  void add(Entry entry) {
    sawEntry_ = true;
    const std::optional<Board>& board = entry.board;
    if (board && board->givens.shape == Shape{} && board->marks.empty() && board->filled == board->givens) {
      Grid9 grid;
      std::copy_n(board->givens.cells.begin(), grid.size(), grid.begin());
      addGrid(grid, entry.line, 1);
    } else {
      runs_.push_back({.other = std::move(entry)});
    }
  }

  void addGrid(const Grid9& grid, std::int64_t line, std::size_t expected) {
    if (runs_.empty() || runs_.back().other || runs_.back().grids.size() >= longestRun_) {
      Run& run = runs_.emplace_back();
      run.grids.reserve(std::min(expected, longestRun_));
      run.lines.reserve(std::min(expected, longestRun_));
    }
    Run& run = runs_.back();
    run.grids.push_back(grid);
    run.lines.push_back(line);
  }

  ReadOptions options_;
  std::size_t longestRun_;
  formats::RowGatherer rows_;
  std::optional<formats::Table> table_;
  /// A row of the table that has not ended yet, and its first line.
  std::string openRow_;
  std::int64_t openRowLine_ = 0;
  /// An XML document, which is gathered whole.
  std::string xml_;
  std::deque<Run> runs_;

  std::int64_t lineNumber_ = 0;
  Section section_ = Section::None;
  bool sawContent_ = false;
  bool sawEntry_ = false;
  bool hasTitles_ = false;
  bool afterBlank_ = false;
};

Reader::Reader(const ReadOptions& options, std::size_t longestRun)
    : machine_(std::make_unique<Machine>(options, longestRun)) {}
Reader::Reader(Reader&&) noexcept = default;
Reader& Reader::operator=(Reader&&) noexcept = default;
Reader::~Reader() = default;

void Reader::feed(std::string_view lines) { machine_->feed(lines); }
void Reader::finish() { machine_->finish(); }
std::optional<Run> Reader::take() { return machine_->take(); }

Entry Run::entry(std::size_t index) const {
  if (other) return *other;
  const Grid givens(grids[index]);
  return {.line = lines[index], .board = Board{.givens = givens, .filled = givens}};
}

std::vector<Entry> readAll(std::string_view text, const ReadOptions& options) {
  constexpr std::size_t kAnyLength = 1024;
  Reader reader(options, kAnyLength);
  reader.feed(text);
  reader.finish();
  std::vector<Entry> entries;
  while (const std::optional<Run> run = reader.take()) {
    for (std::size_t index = 0; index < run->size(); ++index) entries.push_back(run->entry(index));
  }
  return entries;
}

Board readBoard(std::string_view text, const ReadOptions& options) {
  std::vector<Entry> entries = readAll(text, options);
  for (const Entry& entry : entries) {
    if (!entry.board) throw InputError(entry.error, entry.line);
  }
  if (entries.size() > 1) {
    throw InputError(format("found {} Sudokus where one is wanted", entries.size()), entries[1].line);
  }
  return std::move(*entries[0].board);
}

bool looksLikePuzzle(std::string_view text) {
  if (text.find('\n') != std::string_view::npos) return true;
  const std::string_view extension = text.substr(std::min(text.rfind('.'), text.size()));
  const auto isLowerCase = [](char letter) { return letter >= 'a' && isLetter(letter) && letter != 'x'; };
  const bool endsLikeFile = (text.size() < 64 || text.find('/') != std::string_view::npos) &&
                            std::count_if(extension.begin(), extension.end(), isLowerCase) > 1;
  const Line line = formats::scanLine(text);
  return !endsLikeFile &&
         (line.kind == Line::Kind::Puzzle || (line.kind == Line::Kind::Row && line.width() >= 9));
}

}  // namespace unriddle::sudoku
