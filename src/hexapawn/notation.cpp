// Writing squares, moves and boards, and reading boards.
#include "unriddle/hexapawn/notation.h"

#include <array>

#include "core/format.h"
#include "core/literal.h"
#include "core/text.h"
#include "unriddle/core/encoding.h"
#include "unriddle/core/error.h"

namespace unriddle::hexapawn {
namespace {

constexpr std::string_view kBoardHelp = "write the rows from Black's home down, as in BBB/.../WWW";

void checkMarks(std::string_view row, std::size_t number) {
  const std::size_t stray = row.find_first_not_of("WwBb.-_");
  if (stray == std::string_view::npos) return;
  row.remove_prefix(stray);
  std::string mark;
  appendUtf8(mark, takeCodePoint(row));
  throw InputError(
      format("row {} holds {}, but a square is W, B or a dot; {}", number, inQuotes(mark), kBoardHelp));
}

std::optional<Side> pawnMarked(char mark) {
  if (mark == 'W' || mark == 'w') return Side::White;
  if (mark == 'B' || mark == 'b') return Side::Black;
  return std::nullopt;
}

/// Removes a last word that names a side.
std::optional<Side> takeSide(std::string_view& text) {
  const std::size_t start = text.find_last_of(" \t\n,") + 1;
  for (const Side side : {Side::White, Side::Black}) {
    if (lowerAscii(text.substr(start)) != nameOf(side)) continue;
    text = trim(text.substr(0, start), " \t\r\n,");
    return side;
  }
  return std::nullopt;
}

/// The `board` of a JSON record, and then its `to_move` if it has one.
std::string boardOfRecord(std::string_view text) {
  const std::vector<Literal> records = readLiterals(text);
  const Literal* board = records.size() == 1 ? records[0].find("board") : nullptr;
  if (board == nullptr || board->text() == nullptr || board->text()->find('{') != std::string::npos)
    throw InputError(R"(expected one JSON object with a "board")");
  const Literal* side = records[0].find("to_move");
  return side == nullptr || side->text() == nullptr ? *board->text() : *board->text() + ' ' + *side->text();
}

/// Blanks part the rows only where nothing else does; otherwise they just space out the squares.
std::vector<std::string> rowsOf(std::string_view text) {
  const bool parted = text.find_first_of("/\n") != std::string_view::npos;
  std::vector<std::string> rows;
  for (const std::string_view row : splitWords(text, parted ? "/\n" : kBlanks)) {
    if (!trim(row).empty()) rows.push_back(join(splitWords(row), ""));
  }
  return rows;
}

}  // namespace

std::string nameOf(Square square) {
  return format("{}{}", static_cast<char>('a' + square.file), square.rank + 1);
}

std::string nameOf(Move move) { return nameOf(move.from) + (move.captures() ? 'x' : '-') + nameOf(move.to); }

std::vector<std::string> namesOf(const std::vector<Move>& moves) {
  std::vector<std::string> names;
  names.reserve(moves.size());
  for (const Move move : moves) names.push_back(nameOf(move));
  return names;
}

std::string_view nameOf(Ending ending) {
  constexpr std::array<std::string_view, 4> kNames{"far row", "no pawns", "no move", "empty box"};
  return kNames[static_cast<std::size_t>(ending)];
}

std::string boardText(const Position& position) {
  std::string text;
  for (int rank = position.rows() - 1; rank >= 0; --rank) {
    for (int file = 0; file < position.columns(); ++file) {
      const std::optional<Side> pawn = position.at({file, rank});
      text += pawn ? "WB"[static_cast<int>(*pawn)] : '.';
    }
    if (rank > 0) text += '/';
  }
  return text;
}

Position readPosition(std::string_view text, Side toMove) {
  text = trim(text);
  if (text.starts_with('{')) return readPosition(boardOfRecord(text), toMove);
  toMove = takeSide(text).value_or(toMove);
  const std::vector<std::string> rows = rowsOf(text);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    checkMarks(rows[row], row + 1);
    if (rows[row].size() == rows[0].size()) continue;
    throw InputError(format("row {} has {}, but row 1 has {}; write a dot for each empty square", row + 1,
                            counted(rows[row].size(), "square"), rows[0].size()));
  }
  if (rows.size() < kMinRows)
    throw InputError(format("found {}; {}", counted(rows.size(), "row"), kBoardHelp));

  Position position(static_cast<int>(rows.size()), static_cast<int>(rows[0].size()));
  int rank = position.rows();
  for (const std::string& row : rows) {
    --rank;
    int file = 0;
    for (const char mark : row) position.put({file++, rank}, pawnMarked(mark));
  }
  if (position.reachedFarRow(Side::White) && position.reachedFarRow(Side::Black)) {
    throw InputError(format("both sides stand on their far rows, which no game reaches; {}", kBoardHelp));
  }
  position.setToMove(toMove);
  return position;
}

}  // namespace unriddle::hexapawn
