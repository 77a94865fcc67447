// Follows a stream line by line. Plain lines of 81 cells, which is what all long files hold, take a short cut
// past the general reader.

#include <algorithm>
#include <array>
#include <utility>

#include "core/csv.h"
#include "core/format.h"
#include "core/text.h"
#include "sudoku/formats/collector.h"
#include "sudoku/formats/json.h"
#include "sudoku/formats/line.h"
#include "sudoku/formats/rows.h"
#include "sudoku/formats/saved_game.h"
#include "sudoku/formats/table.h"
#include "sudoku/formats/variants/notations.h"
#include "sudoku/formats/words.h"
#include "unriddle/core/error.h"
#include "unriddle/core/source.h"
#include "unriddle/sudoku/read.h"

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

/// What qqwing says of a puzzle, between its lines.
bool isQqwingRemark(std::string_view text) {
  constexpr std::array<std::string_view, 5> kPhrases{"solution", "is not possible", " generated in ",
                                                     " solved in ", "was not recorded"};
  const auto isIn = [&](std::string_view phrase) { return text.find(phrase) != std::string_view::npos; };
  return trim(text).ends_with('.') && std::ranges::any_of(kPhrases, isIn);
}

}  // namespace

class Reader::Machine {
 public:
  Machine(const ReadOptions& options, std::size_t longestRun)
      : options_(options),
        readsPlainCells_(options.shape.value_or(Shape{}) == Shape{} &&
                         (options.symbols == Symbols::Usual || options.symbols == Symbols::Numbers)),
        collector_(options, longestRun),
        rows_(options, [this](Entry entry) { addGathered(std::move(entry)); }),
        words_(options, collector_),
        values_(options, {.deliver = [this](Entry entry) { add(std::move(entry)); },
                          .addRow = [this](Line row) { rows_.add(std::move(row)); },
                          .giveBack = [this](std::string_view text,
                                             std::int64_t number) { readCells(text, number); }}),
        savedGame_(collector_) {
    // A variant's shape may have no boxes, and its player's board is read with that shape.
    if (options.shape &&
        (!options.takesRules || options.shape->boxRows != 1 || !shapeOfVariant(options.shape->size())))
      validate(*options.shape);
  }

  void feed(std::string_view text) {
    while (!text.empty() && xml_.empty()) {
      takePlainLines(text);
      if (text.empty()) return;
      const std::string_view line = text.substr(0, text.find('\n'));
      ++lineNumber_;
      if (!sawContent_ && trim(line).starts_with('<') && formats::linkWrappedAt(trim(line)).empty()) break;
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
    values_.close();
    words_.close();
    rows_.close();
    savedGame_.close();
    if (!xml_.empty()) {
      for (Entry& entry : formats::readOpenSudoku(xml_, lineNumber_, options_)) add(std::move(entry));
    }
    if (!collector_.sawEntry() && (!options_.skipsEmpty || (sawContent_ && !sawValue_))) {
      add({.line = 1,
           .error =
               format("found no Sudoku; write one as 81 digits and dots on a line, or as nine rows of nine{}",
                      sawGaps_ ? formats::kNoSpaces : "")});
    }
    collector_.finish();
  }

  formats::Collector& collector() { return collector_; }

 private:
  [[nodiscard]] bool expectsWholeLine() const {
    return readsPlainCells_ && rows_.idle() && words_.idle() && values_.idle() && savedGame_.idle();
  }

  void takePlainLines(std::string_view& text) {
    constexpr std::size_t kLength = 82;
    const auto readsNext = [&](Grid9& grid) {
      return text.size() >= kLength && text[kLength - 1] == '\n' && readPlainCells(text, grid);
    };
    Grid9 grid;
    if (!collector_.takesPlain() || !expectsWholeLine() || !openRow_.empty() || !readsNext(grid)) return;
    collector_.release();
    do {
      collector_.addPlain(grid, ++lineNumber_, text.size() / kLength);
      text.remove_prefix(kLength);
    } while (readsNext(grid));
    noteWholeLine();
  }

  /// The same short cut for a field, or for the start of a line that goes on with a rating or a remark.
  bool takePlainField(std::string_view text, bool mayBeSolution) {
    constexpr std::size_t kCells = 81;
    const bool endsThere =
        text.size() == kCells || (text.size() > kCells && formats::isOneOf(text[kCells], " \t,;#"));
    Grid9 grid;
    if (!endsThere || !expectsWholeLine() || !readPlainCells(text, grid)) return false;
    if (mayBeSolution && std::find(grid.begin(), grid.end(), 0) == grid.end()) return false;
    // A jigsaw's layout may follow, or be this very field. Unlike a solution, it has equal neighbours.
    const std::string_view rest = text.substr(kCells);
    if (rest.size() > kCells && (rest[2] == rest[3] || rest[2] == rest[11] || rest[2] == rest[1]) &&
        formats::wordIn(text))
      return false;
    noteMentionIn(rest, lineNumber_);
    if (collector_.takesPlain()) {
      collector_.release();
      collector_.addPlain(grid, lineNumber_, 1);
    } else {
      const Grid givens(grid);
      addGathered({.line = lineNumber_, .board = Board{givens, givens}});
    }
    noteWholeLine();
    return true;
  }

  void noteWholeLine() {
    sawContent_ = true;
    afterBlank_ = false;
    rows_.noteWholeLine();
  }

  void noteMentionIn(std::string_view text, std::int64_t number) {
    if (std::optional<formats::Mention> mention = formats::mentionIn(text, number))
      collector_.mention(*std::move(mention));
  }

  void readLine(std::string_view text) {
    if ((!values_.idle() && values_.add(text, lineNumber_)) || words_.goOn(text)) return;
    if (table_ && (joinQuotedLines(text) || readTableRow(text))) return;
    if (takePlainField(text, true) || (text.starts_with('"') && takeQuoted(text))) return;
    if (savedGame_.take(text, lineNumber_)) return rows_.close();
    if (opensLiteral(text) && formats::linkWrappedAt(trim(text)).empty()) {
      sawContent_ = sawValue_ = true;
      values_.add(text, lineNumber_);
    } else if (!takeWord(text) && !takeLayout(trim(text), lineNumber_)) {
      readCells(text, lineNumber_);
    }
  }

  /// A spreadsheet of one column puts its lines in quotes, and doubles the quotes within.
  bool takeQuoted(std::string_view text) {
    if (text.starts_with("\"{\"") && !text.starts_with("\"{\"\"")) {
      add({.line = lineNumber_,
           .error = "found JSON within quotes, whose own quotes are not doubled; give it bare"});
      return true;
    }
    // A backslash means a string of JSON, and a lone quote within means several strings.
    const std::string_view inner = text.substr(1, text.size() - 2);
    const std::vector<std::string> fields = csvFields(text, ',');
    if (text.size() < 3 || !text.ends_with('"') || fields.size() != 1 || fields[0].starts_with('"') ||
        formats::hasAny(text, "\\") ||
        std::ranges::count(inner, '"') != 2 * std::ranges::count(fields[0], '"')) {
      return false;
    }
    readLine(fields[0]);
    return true;
  }

  bool takeWord(std::string_view text) {
    std::optional<formats::Word> word = formats::wordIn(text);
    if (!word) return false;
    rows_.close();
    // A link's address may be all that tells its variant.
    const bool isPlainLink = word->notation == formats::Word::Notation::Link &&
                             text.find("N4I") == std::string_view::npos &&
                             text.find('~') == std::string_view::npos;
    noteMentionIn(text.substr(0, isPlainLink ? text.size() : word->start), lineNumber_);
    if (!words_.start(*std::move(word), lineNumber_)) return false;
    noteWholeLine();
    return true;
  }

  /// A jigsaw's regions may follow its givens, as a line or as a grid of their own.
  bool takeLayout(std::string_view text, std::int64_t number) {
    if (!formats::isLayout(text)) return false;
    Entry* const givens = collector_.last();
    if (givens == nullptr || givens->rules != Rules{} || givens->board->givens.cells.size() != text.size()) {
      if (!formats::hasOnly(text, "123456789")) return false;
      collector_.add(
          {.line = number,
           .error = "this looks like a jigsaw's layout; put it after its givens, on the same line"});
      return true;
    }
    *givens = formats::entryOrError(givens->line, [&] {
      return formats::entryOf(formats::readJigsaw(toLine(givens->board->givens), text));
    });
    collector_.holdLast(true);  // the next puzzle will be followed by its layout too
    return true;
  }

  void readCells(std::string_view text, std::int64_t number) {
    Line line = formats::scanLine(text, options_.symbols);
    line.number = number;
    sawGaps_ = sawGaps_ || line.hasGaps;
    const Line::Kind kind = line.kind;
    if (kind != Line::Kind::Comment && kind != Line::Kind::Text) noteMentionIn(text, number);
    if (kind != Line::Kind::Comment) {
      if (kind == Line::Kind::Text) readText(text, number);
      afterBlank_ = kind == Line::Kind::Blank;
      sawContent_ = sawContent_ || !afterBlank_;
      rows_.add(std::move(line));
    }
    if (kind != Line::Kind::Comment && kind != Line::Kind::Text) return;
    if (formats::declaresRules(text) || formats::Table::withHeader(text)) {
      collector_.mentionForAll(formats::mentionIn(text, number));
    } else {
      noteMentionIn(text, number);
    }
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
      if (!collector_.sawEntry()) table_.reset();  // it was a title with a comma
      return false;
    }
    noteMentionIn(text.substr(0, field->data() - text.data()), lineNumber_);
    noteMentionIn(text.substr(field->data() - text.data() + field->size()), lineNumber_);
    if (const std::string_view rules = table_->rulesIn(text);
        !rules.empty() && formats::variantsNamedIn(rules).empty())
      noteMentionIn(format("rules: {}", rules), lineNumber_);
    if (field->size() == 81 && takePlainField(*field, false)) return true;
    if (formats::Table::withHeader(text)) return false;
    if (takeWord(*field)) {
      words_.close();
      return true;
    }
    Line line = formats::scanLine(*field, options_.symbols);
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

  /// Text is a title, a header or a statistic, but in a bare list of puzzles it stands where one should.
  void readText(std::string_view text, std::int64_t number) {
    if (auto table = formats::Table::withHeader(text)) {
      table_ = table;
    } else if (!collector_.sawEntry() || afterBlank_) {
      hasTitles_ = true;
    } else if (rows_.readsLines() && !hasTitles_ && text.find(':') == std::string::npos &&
               !isQqwingRemark(text)) {
      add({.line = number,
           .error = format("found {} in place of a Sudoku; start a remark with #", inQuotes(trim(text)))});
    }
  }

  void add(Entry entry) {
    rows_.close();
    collector_.add(std::move(entry));
  }

  /// An entry of plain cells, which may be the last one's layout.
  void addGathered(Entry entry) {
    if (entry.board && entry.board->givens.filledCount() >=
                           std::ssize(entry.board->givens.cells) - entry.board->givens.shape.size()) {
      std::string labels = toLine(entry.board->givens);
      std::ranges::replace(labels, '.', '0');
      if (takeLayout(labels, entry.line)) return;
    }
    collector_.add(std::move(entry));
  }

  ReadOptions options_;
  bool readsPlainCells_;
  formats::Collector collector_;
  formats::RowGatherer rows_;
  formats::WordGatherer words_;
  formats::ValueGatherer values_;
  formats::SavedGame savedGame_;
  std::optional<formats::Table> table_;
  /// A row of the table that has not ended yet, and its first line.
  std::string openRow_;
  std::int64_t openRowLine_ = 0;
  /// An XML document, which is gathered whole.
  std::string xml_;

  std::int64_t lineNumber_ = 0;
  bool sawContent_ = false;
  bool sawValue_ = false;
  bool sawGaps_ = false;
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
std::optional<Run> Reader::take() { return machine_->collector().take(); }
std::vector<std::string> Reader::takeLateRemarks() { return machine_->collector().takeLateRemarks(); }

Entry Run::entry(std::size_t index) const {
  if (other) return *other;
  const Grid givens(grids[index]);
  return {.line = lines[index], .board = Board{.givens = givens, .filled = givens}};
}

}  // namespace unriddle::sudoku
