#include "sudoku/formats/rows.h"

#include <algorithm>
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

}  // namespace

int commonestWidth(std::span<const Line> rows) {
  std::array<int, kMaxSize + 1> votes{};
  for (const Line& row : rows) ++votes[row.width()];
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
  rows_.push_back(std::move(row));
  if (std::ssize(rows_) >= height() && !mayBeSmallPuzzles()) close();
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
  if (gapEvery_ == 0 || rows_.size() < rowsAtGap_ + gapEvery_) return;
  const auto cut = rows_.begin() + static_cast<std::ptrdiff_t>(rowsAtGap_);
  std::vector<Line> later(cut, rows_.end());
  rows_.erase(cut, rows_.end());
  close();
  rows_ = std::move(later);
}

/// Sixteen cells are a 4x4 puzzle or a row of a 16x16. A digit above 4 shows the one and a repeated digit the
/// other, as does a seventeenth line; until then the lines wait.
bool RowGatherer::takeAsSmallPuzzle(const Line& row) {
  if (options_.layout == Layout::Rows) return false;
  if (options_.shape) return options_.shape->size() == 4 && row.width() > 2 * 4;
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
    if (readsSmallPuzzles_) options.shape = shapeOfSize(4);
    line.kind = Line::Kind::Puzzle;
    deliver_(entryOf({&line, 1}, options));
  }
  rows_.clear();
  gapEvery_ = 0;
  readsLines_ = true;
}

int RowGatherer::height() const { return options_.shape ? options_.shape->size() : commonestWidth(rows_); }

}  // namespace unriddle::sudoku::formats
