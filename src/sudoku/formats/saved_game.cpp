#include "sudoku/formats/saved_game.h"

#include <algorithm>
#include <optional>

#include "core/format.h"
#include "core/text.h"
#include "unriddle/sudoku/houses.h"

namespace unriddle::sudoku::formats {
namespace {

/// Such as "[Puzzle]", which gives "puzzle".
std::optional<std::string> headingOf(std::string_view text) {
  if (text.size() < 3 || text.front() != '[' || text.back() != ']') return std::nullopt;
  text = text.substr(1, text.size() - 2);
  return std::ranges::all_of(text, isLetter) ? std::optional(lowerAscii(text)) : std::nullopt;
}

/// "I034" places a 4 in cell 3, counted from 0, and "E03004" strikes it out.
bool isMove(std::string_view text) {
  return ((text.size() == 4 && text[0] == 'I') || (text.size() == 6 && text[0] == 'E')) &&
         std::ranges::all_of(text.substr(1), isDigit);
}

}  // namespace

bool SavedGame::take(std::string_view text, std::int64_t number) {
  text = trim(text);
  const std::optional<std::string> heading = headingOf(text);
  if (heading == "puzzle" || (heading && section_ != Section::None)) {
    closeSection();
    section_ = heading == "puzzle"        ? Section::Puzzle
               : heading == "state"       ? Section::State
               : heading == "pencilmarks" ? Section::PencilMarks
                                          : Section::Other;
    sectionLine_ = number;
    collector_->holdLast(true);
    return true;
  }
  if (section_ == Section::Moves && !isMove(text) && !text.empty()) close();
  if (isMove(text) && collector_->sawEntry() && (section_ == Section::None || section_ == Section::Moves)) {
    section_ = Section::Moves;
    collector_->holdLast(true);
    applyMove(text, number);
  } else if (!idle() && !text.empty() && !text.starts_with('#') && rows_.size() <= kMaxSize) {
    rows_.emplace_back(text);
  }
  return !idle();
}

void SavedGame::close() {
  if (section_ == Section::None) return;
  closeSection();
  section_ = Section::None;
  collector_->holdLast(false);
}

void SavedGame::closeSection() {
  if (Entry* const entry = collector_->last()) {
    Board& board = *entry->board;
    if (section_ == Section::State) applyState(board);
    if (section_ == Section::PencilMarks) applyPencilMarks(board);
    if (!struck_.empty()) {
      const std::vector<Digits> candidates = candidatesOf(board.filled, Houses(board.filled.shape));
      board.marks.resize(candidates.size());
      for (std::size_t cell = 0; cell < candidates.size(); ++cell) {
        if (struck_[cell] != 0 && board.filled.cells[cell] == 0)
          board.marks[cell] = candidates[cell] & ~struck_[cell];
      }
    }
  }
  rows_.clear();
  struck_.clear();
}

void SavedGame::applyState(Board& board) {
  const std::vector<Entry> states = readAll(join(rows_, "\n"), {.shape = board.givens.shape});
  if (!states[0].board) {
    return collector_->remarkOnLast(
        format("the player's [State] on line {} was not read: {}", sectionLine_, states[0].error));
  }
  for (std::size_t cell = 0; cell < board.filled.cells.size(); ++cell) {
    if (const Digit digit = states[0].board->filled.cells[cell]; digit != 0) board.filled.cells[cell] = digit;
  }
}

/// A row a line, with commas between the cells.
void SavedGame::applyPencilMarks(Board& board) {
  const std::size_t size = board.givens.shape.size();
  const std::string_view allowed = std::string_view(" 123456789").substr(0, size + 1);
  std::vector<Digits> marks;
  for (const std::string& row : rows_) {
    std::vector<std::string_view> fields = split(row, ',');
    if (fields.size() == size + 1 && fields.back().empty()) fields.pop_back();
    if (fields.size() != size ||
        !std::ranges::all_of(fields, [&](std::string_view field) { return hasOnly(field, allowed); }))
      break;
    for (const std::string_view field : fields) {
      Digits digits = 0;
      for (const char digit : field) digits |= digit != ' ' ? only(digit - '0') : 0;
      marks.push_back(
          board.filled.cells.size() > marks.size() && board.filled.cells[marks.size()] == 0 ? digits : 0);
    }
  }
  if (marks.size() == size * size) {
    if (std::ranges::max(marks) != 0) board.marks = std::move(marks);
  } else if (!rows_.empty()) {
    collector_->remarkOnLast(format("the player's [PencilMarks] on line {} were not read", sectionLine_));
  }
}

void SavedGame::applyMove(std::string_view move, std::int64_t number) {
  Entry* const entry = collector_->last();
  const std::size_t cell = 10 * (move[1] - '0') + (move[2] - '0');
  const int digit = move.back() - '0';
  if (entry == nullptr)
    return collector_->remarkOnLast(
        "the player's moves were not read, since their puzzle is unreadable or was answered before they "
        "came");
  Board& board = *entry->board;
  const bool strikes = move[0] == 'E';
  if (board.givens.shape != Shape{} || cell >= Grid9().size() || board.givens.cells[cell] != 0 ||
      (strikes && (digit == 0 || move.substr(3, 2) != "00"))) {
    if (entry->remarks.empty())
      collector_->remarkOnLast(
          format("the player's move {} on line {} was not read", inQuotes(move), number));
  } else if (strikes) {
    struck_.resize(Grid9().size());
    struck_[cell] |= only(digit);
  } else {
    board.filled.cells[cell] = static_cast<Digit>(digit);
  }
}

}  // namespace unriddle::sudoku::formats
