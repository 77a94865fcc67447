// The rules, square by square. Nothing here is tuned: the fast solver has its own bit boards, and is tested
// against these.
#include "unriddle/hexapawn/position.h"

#include <cassert>
#include "core/format.h"
#include "unriddle/core/error.h"

namespace unriddle::hexapawn {

Position::Position(int rows, int columns) : rows_(rows), columns_(columns) {
  const int widest = rows == 3 ? kMaxColumns : kMaxSide;
  if (rows < kMinRows || rows > kMaxSide || columns < 1 || columns > widest) {
    throw InputError(format(
        "a {0}x{1} board is beyond the limits: use {2} to {3} rows and 1 to {3} columns, or 3 rows and "
        "up to {4} columns",
        rows, columns, kMinRows, kMaxSide, kMaxColumns));
  }
  for (int file = 0; file < columns; ++file) {
    put({file, 0}, Side::White);
    put({file, rows - 1}, Side::Black);
  }
}

std::uint64_t Position::bitOf(Square square) const {
  assert(contains(square));
  return std::uint64_t{1} << (square.rank * columns_ + square.file);
}

bool Position::contains(Square square) const {
  return square.file >= 0 && square.file < columns_ && square.rank >= 0 && square.rank < rows_;
}

std::optional<Side> Position::at(Square square) const {
  if ((white_ & bitOf(square)) != 0) return Side::White;
  if ((black_ & bitOf(square)) != 0) return Side::Black;
  return std::nullopt;
}

void Position::put(Square square, std::optional<Side> pawn) {
  white_ &= ~bitOf(square);
  black_ &= ~bitOf(square);
  if (pawn) (*pawn == Side::White ? white_ : black_) |= bitOf(square);
}

std::vector<Square> Position::pawnsOf(Side side) const {
  std::vector<Square> pawns;
  for (int file = 0; file < columns_; ++file) {
    for (int rank = 0; rank < rows_; ++rank) {
      if (at({file, rank}) == side) pawns.push_back({file, rank});
    }
  }
  return pawns;
}

bool Position::reachedFarRow(Side side) const {
  const int farRow = side == Side::White ? rows_ - 1 : 0;
  for (int file = 0; file < columns_; ++file) {
    if (at({file, farRow}) == side) return true;
  }
  return false;
}

std::vector<Move> Position::moves() const {
  std::vector<Move> legal;
  if (reachedFarRow(Side::White) || reachedFarRow(Side::Black)) return legal;
  for (const Square from : pawnsOf(toMove_)) {
    for (const int sideways : {-1, 0, 1}) {
      const Square to{from.file + sideways, from.rank + forwardFor(toMove_)};
      if (!contains(to)) continue;
      if (sideways == 0 ? !at(to) : at(to) == opponentOf(toMove_)) legal.push_back({from, to});
    }
  }
  return legal;
}

Position Position::after(Move move) const {
  assert(at(move.from) == toMove_ && at(move.to) != toMove_);
  Position next = *this;
  next.put(move.from, std::nullopt);
  next.put(move.to, toMove_);
  next.toMove_ = opponentOf(toMove_);
  return next;
}

std::optional<Result> Position::result() const {
  const Side waiting = opponentOf(toMove_);
  if (reachedFarRow(waiting)) return Result{waiting, Ending::FarRow};
  if (reachedFarRow(toMove_)) return Result{toMove_, Ending::FarRow};
  if (pawnsOf(toMove_).empty()) return Result{waiting, Ending::NoPawns};
  if (moves().empty()) return Result{waiting, Ending::NoMove};
  return std::nullopt;
}

Position Position::mirrored() const {
  Position image = *this;
  for (int file = 0; file < columns_; ++file) {
    for (int rank = 0; rank < rows_; ++rank) image.put(mirrored(Square{file, rank}), at({file, rank}));
  }
  return image;
}

}  // namespace unriddle::hexapawn
