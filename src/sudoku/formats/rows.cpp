#include "sudoku/formats/rows.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

namespace unriddle::sudoku::formats {
namespace {

constexpr int kSixteen = 16;

bool fitsFourByFour(const Line& line) {
  const auto isLow = [](const Square& square) { return square.digit <= 4; };
  return line.width() == kSixteen && std::all_of(line.squares.begin(), line.squares.end(), isLow);
}

bool repeatsDigit(const Line& line) {
  std::array<int, 256> seen{};
  const auto isRepeat = [&](const Square& square) { return square.digit != 0 && ++seen[square.digit] > 1; };
  return std::any_of(line.squares.begin(), line.squares.end(), isRepeat);
}

bool marksEmptyWith(const Line& row, char mark) {
  return row.blanks.empty() || row.blanks.find(mark) != std::string::npos;
}

/// A year or a serial number above a grid, and not its first row.
bool isNumberAbove(const Line& first, const Line& second) {
  return std::abs(first.width() - second.width()) > 2 && (first.blanks.empty() || first.blanks == "0");
}

/// Whether digits count up as labels do: from 0, from 1 or from A, where letters may leave out the I.
bool areLabels(std::span<const Square> squares) {
  if (squares.size() < kMinSize || (squares[0].digit > 1 && squares[0].digit != 10)) return false;
  const auto breaksCount = [](const Square& one, const Square& next) {
    return next.digit != one.digit + 1 && (one.digit != 17 || next.digit != 19);
  };
  return std::ranges::adjacent_find(squares, breaksCount) == squares.end();
}

/// Of `size` columns, with or without a corner before them.
bool isHeader(const Line& row, int size) {
  return (row.width() == size || (row.width() == size + 1 && row.squares[0].digit == 0)) &&
         areLabels(std::span(row.squares).last(size));
}

/// Takes away a row of labels above the grid, a column of labels before it, or both.
void dropLabels(std::vector<Line>& rows) {
  const auto count = static_cast<int>(rows.size());
  for (const int size : {count - 1, count}) {
    if (!shapeOfSize(size) || (size < count && !isHeader(rows[0], size))) continue;
    const std::span<Line> grid = std::span(rows).last(size);
    const auto allAsWide = [&](int width) {
      return std::ranges::all_of(grid, [&](const Line& row) { return row.width() == width; });
    };
    if (!allAsWide(size)) {
      if (!allAsWide(size + 1)) continue;
      std::vector<Square> column;
      for (const Line& row : grid) column.push_back(row.squares[0]);
      if (!areLabels(column)) continue;
      for (Line& row : grid) {
        row.squares.erase(row.squares.begin());
        row.boxColumns = 0;
      }
      if (column[0].digit == 0 && size > 9) std::erase(grid[0].blanks, '0');
    }
    if (size < count) rows.erase(rows.begin());
    return;
  }
}

}  // namespace

int commonestWidth(std::span<const Line> rows) {
  std::array<int, kMaxSize + 1> votes{};
  for (const Line& row : rows) ++votes[std::min(row.width(), kMaxSize)];
  const auto commonest = std::max_element(votes.begin(), votes.end());
  return votes[9] == *commonest ? 9 : static_cast<int>(commonest - votes.begin());
}

RowGatherer::RowGatherer(const ReadOptions& options, std::function<void(Entry)> deliver)
    : options_(options), deliver_(std::move(deliver)) {}

void RowGatherer::add(Line line) {
  if (line.kind == Line::Kind::Row && options_.layout == Layout::Lines) line.kind = Line::Kind::Puzzle;
  if (line.kind != Line::Kind::Row) readsSmallPuzzles_ = false;
  switch (line.kind) {
    case Line::Kind::Row:
      return addRow(std::move(line));
    case Line::Kind::RuleOrRow:
      return addRuleOrRow(std::move(line));
    case Line::Kind::Blank:
      return addBlank();
    case Line::Kind::Text:
      return close();
    case Line::Kind::Puzzle:
      readsLines_ = true;
      close();
      return deliver_(entryOf({&line, 1}, options_));
    default:
      return rulesOrRows_.clear();
  }
}

void RowGatherer::addRow(Line row) {
  if (takeAsSmallPuzzle(row)) {
    rows_.push_back(std::move(row));
    return deliverAsLines();
  }
  if (rows_.size() == 1 && !readsLines_ && isNumberAbove(rows_[0], row)) rows_.clear();
  for (Line& line : std::exchange(rulesOrRows_, {})) {
    if (line.width() != row.width() || !marksEmptyWith(row, line.blanks[0])) continue;
    line.kind = Line::Kind::Row;
    rows_.push_back(std::move(line));
  }
  checkGaps();
  // With a second row beyond the grid's last, the first was no header, unless this one is the next grid's.
  if (mayHaveHeader() && std::ssize(rows_) > height())
    closeBefore(isHeader(row, height()) ? rows_.size() : rows_.size() - 1);
  rows_.push_back(std::move(row));
  if (std::ssize(rows_) >= height() && !mayBeSmallPuzzles() && !mayHaveHeader()) close();
}

/// A first row of 1 to 9 may be the grid's own; the number of rows tells.
bool RowGatherer::mayHaveHeader() const { return !rows_.empty() && isHeader(rows_[0], height()); }

void RowGatherer::closeBefore(std::size_t row) {
  const auto cut = rows_.begin() + static_cast<std::ptrdiff_t>(row);
  std::vector<Line> later(cut, rows_.end());
  rows_.erase(cut, rows_.end());
  close();
  rows_ = std::move(later);
}

void RowGatherer::addRuleOrRow(Line line) {
  if (line.width() < kMinSize || line.width() > kMaxSize) return rulesOrRows_.clear();
  const auto sharesMark = [&](const Line& row) { return marksEmptyWith(row, line.blanks[0]); };
  if (rows_.empty()) {
    if (rulesOrRows_.size() < kMaxSize) rulesOrRows_.push_back(std::move(line));
  } else if (line.width() == height() && std::all_of(rows_.begin(), rows_.end(), sharesMark)) {
    line.kind = Line::Kind::Row;
    addRow(std::move(line));
  }
}

/// A grid may have a blank line after each row or each band; any other ends it.
void RowGatherer::addBlank() {
  rulesOrRows_.clear();
  if (rows_.empty()) return;
  const std::size_t count = rows_.size();
  const std::size_t size = height();
  const bool endsFirstBand = count < size && size % count == 0 && count * count <= 2 * size;
  if (gapEvery_ == 0 && endsFirstBand) gapEvery_ = count;
  rowsAtGap_ = count;
  if (gapEvery_ == 0 || count % gapEvery_ != 0 || count >= size) close();
}

/// If a blank line is due and missing, the last one was no gap: the rows before it are a grid cut short.
void RowGatherer::checkGaps() {
  if (gapEvery_ != 0 && rows_.size() >= rowsAtGap_ + gapEvery_) closeBefore(rowsAtGap_);
}

/// Sixteen cells are a 4x4 puzzle or a row of a 16x16. A digit above 4 shows the one and a repeated digit the
/// other, as does a seventeenth line; until then the lines wait.
bool RowGatherer::takeAsSmallPuzzle(const Line& row) {
  if (options_.layout == Layout::Rows) return false;
  if (options_.shape)
    return options_.shape->cellCount() <= kMaxSize && row.width() > 2 * options_.shape->size();
  if (readsSmallPuzzles_) return readsSmallPuzzles_ = std::abs(row.width() - kSixteen) <= 2;
  const bool isTooMany = rows_.size() == kSixteen && row.width() == kSixteen;
  const bool isNoRow = fitsFourByFour(row) && repeatsDigit(row) && (rows_.size() <= 1 || mayBeSmallPuzzles());
  return readsSmallPuzzles_ = isTooMany || isNoRow;
}

bool RowGatherer::mayBeSmallPuzzles() const {
  return !options_.shape && options_.layout == Layout::Any &&
         std::all_of(rows_.begin(), rows_.end(), fitsFourByFour);
}

void RowGatherer::close() {
  rulesOrRows_.clear();
  if (rows_.empty()) return;
  if (mayBeSmallPuzzles() && rows_.size() != kSixteen) return deliverAsLines();
  const bool areCutLines = readsLines_ && rows_.size() < kMinSize && rows_[0].width() != kSixteen;
  if (areCutLines) return deliverAsLines();

  dropLabels(rows_);
  Entry entry = entryOf(rows_, options_);
  if (mayBeSmallPuzzles()) {
    entry = {
        .line = entry.line,
        .error = "these lines may be sixteen 4x4 Sudokus or one 16x16; say which with --size 4 or --size 16"};
  } else if (rows_.size() == 1 && rows_[0].width() == kSixteen && rows_[0].fault.empty() && !options_.shape) {
    entry.error =
        "sixteen cells may be a 4x4 Sudoku or one row of a 16x16, but here a digit is above 4 and there "
        "is only one row; --size 4 or --size 16 says which is meant";
  }
  deliver_(std::move(entry));
  rows_.clear();
  gapEvery_ = 0;
  readsLines_ = false;
}

void RowGatherer::deliverAsLines() {
  for (Line& line : rows_) {
    ReadOptions options = options_;
    if (readsSmallPuzzles_ && !options.shape) options.shape = shapeOfSize(4);
    line.kind = Line::Kind::Puzzle;
    deliver_(entryOf({&line, 1}, options));
  }
  rows_.clear();
  gapEvery_ = 0;
  readsLines_ = true;
}

int RowGatherer::height() const { return options_.shape ? options_.shape->size() : commonestWidth(rows_); }

}  // namespace unriddle::sudoku::formats
