// Settles a board whose lines each fit in one word. Telling the crossing line of each strike would take most
// of the time, so it solves all the rows that wait, hands their masks to the columns by transposing them, and
// so on in turn. The cells are written once, at the end.

#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <utility>

#include "nonogram/line/bits.h"
#include "unriddle/nonogram/board.h"

namespace unriddle::nonogram {

/// Transposes a square of bits, by exchanging ever smaller off-diagonal squares.
template <int kSide, int kHalf = kSide / 2>
void transposeBits(std::array<Word, kSide>& rows) {
  constexpr Word kLow = ~Word{0} / ((Word{1} << kHalf) + 1);
  for (int square = 0; square < kSide; square += 2 * kHalf) {
    for (int row = square; row < square + kHalf; ++row) {
      const Word change = (rows[row] >> kHalf ^ rows[row + kHalf]) & kLow;
      rows[row] ^= change << kHalf;
      rows[row + kHalf] ^= change;
    }
  }
  if constexpr (kHalf > 1) transposeBits<kSide, kHalf / 2>(rows);
}

template <int kSide>
void copyTransposed(std::span<const Word> from, std::span<Word> to, std::size_t colours, std::size_t colour) {
  std::array<Word, kSide> square{};
  for (std::size_t line = 0, at = colour; at < from.size(); at += colours) square[line++] = from[at];
  transposeBits<kSide>(square);
  for (std::size_t line = 0, at = colour; at < to.size(); at += colours) to[at] = square[line++];
}

inline void writeCells(std::span<const Word> rows, std::size_t colours, Board& board) {
  std::ranges::fill(board.cells(), 0);
  for (int row = 0; row < board.height(); ++row) {
    Candidates* const cells = &board.at(row, 0);
    for (std::size_t colour = 0; colour < colours; ++colour)
      forEachPlace(rows[row * colours + colour],
                   [&](int column) { cells[column] |= only(static_cast<Colour>(colour)); });
  }
}

/// `may` has a mask for each line and colour, the rows first. `solve(line, kept)` is false if nothing fits.
/// Returns that line, if there is one.
template <class Solve>
std::optional<int> settleInSweeps(std::span<Word> may, std::size_t colours, Board& board,
                                  const Solve& solve) {
  const std::array sides{may.first(board.height() * colours), may.last(board.width() * colours)};
  const auto copy =
      std::max(board.width(), board.height()) <= 32 ? copyTransposed<32> : copyTransposed<kWordBits>;
  std::array waiting{(Word{1} << board.height()) - 1, (Word{1} << board.width()) - 1};
  std::array<Word, kMaxColours + 1> kept{};
  for (int side = 0; (waiting[0] | waiting[1]) != 0; side = 1 - side) {
    std::array<Word, kMaxColours + 1> struck{};
    for (Word lines = std::exchange(waiting[side], 0); lines != 0; lines &= lines - 1) {
      const int own = std::countr_zero(lines);
      const int line = side * board.height() + own;
      if (!solve(line, std::span(kept).first(colours))) return line;
      for (std::size_t colour = 0; colour < colours; ++colour)
        struck[colour] |= std::exchange(sides[side][own * colours + colour], kept[colour]) ^ kept[colour];
    }
    for (std::size_t colour = 0; colour < colours; ++colour) {
      if (struck[colour] != 0) copy(sides[side], sides[1 - side], colours, colour);
      waiting[1 - side] |= struck[colour];
    }
  }
  writeCells(sides[0], colours, board);
  return std::nullopt;
}

}  // namespace unriddle::nonogram
