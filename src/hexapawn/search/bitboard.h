// Positions as two words, seen by the side to move, whose pawns always advance towards the high bits. A row
// takes one byte, or two on a wide board, so turning the board round for the other side is a byte swap.
#pragma once

#include <algorithm>
#include <cstdint>

#include "unriddle/hexapawn/position.h"

namespace unriddle::hexapawn {

using Squares = std::uint64_t;

struct Pawns {
  Squares mine = 0;
  Squares theirs = 0;

  friend auto operator<=>(const Pawns&, const Pawns&) = default;
};

constexpr Squares lowestOf(Squares squares) { return squares & (~squares + 1); }

class Geometry {
 public:
  Geometry(int rows, int columns)
      : rows_(rows),
        columns_(columns),
        stride_(columns > 8 ? 16 : 8),
        leftFile_(columns > 8 ? 0x0001000100010001 : 0x0101010101010101),
        rightFile_(leftFile_ << (columns - 1)),
        homeRow_((Squares{1} << columns) - 1),
        farRow_(homeRow_ << (stride_ * (rows - 1))) {}

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] Squares homeRow() const { return homeRow_; }
  [[nodiscard]] Squares farRow() const { return farRow_; }
  [[nodiscard]] Squares leftFile() const { return leftFile_; }
  [[nodiscard]] int rankOf(int bit) const { return bit >> (stride_ == 8 ? 3 : 4); }
  [[nodiscard]] int fileOf(int bit) const { return bit & (stride_ - 1); }

  [[nodiscard]] Squares ahead(Squares squares) const { return squares << stride_; }
  [[nodiscard]] Squares behind(Squares squares) const { return squares >> stride_; }
  [[nodiscard]] Squares leftOf(Squares squares) const { return (squares & ~leftFile_) >> 1; }
  [[nodiscard]] Squares rightOf(Squares squares) const { return (squares & ~rightFile_) << 1; }
  [[nodiscard]] Squares beside(Squares squares) const { return leftOf(squares) | rightOf(squares); }

  /// Everything that lies behind one of the squares, on its file or the next.
  [[nodiscard]] Squares shadowOf(Squares squares) const {
    Squares shadow = behind(squares);
    shadow |= behind(shadow);
    shadow |= shadow >> (2 * stride_);
    shadow |= shadow >> 32;
    return shadow | beside(shadow);
  }

  [[nodiscard]] Squares steps(Pawns pawns) const { return ahead(pawns.mine) & ~(pawns.mine | pawns.theirs); }
  [[nodiscard]] Squares captures(Pawns pawns) const { return ahead(beside(pawns.mine)) & pawns.theirs; }

  /// As the other side sees it.
  [[nodiscard]] Pawns turned(Pawns pawns) const { return {upsideDown(pawns.theirs), upsideDown(pawns.mine)}; }

  /// The same for a position and its mirror image, which have the same value.
  [[nodiscard]] Pawns canonical(Pawns pawns) const {
    const Pawns image{mirrored(pawns.mine), mirrored(pawns.theirs)};
    return std::min(pawns, image);
  }

  [[nodiscard]] Pawns pack(const Position& position) const {
    const auto squaresOf = [&](Side side) {
      Squares squares = 0;
      for (const Square pawn : position.pawnsOf(side))
        squares |= Squares{1} << (pawn.rank * stride_ + pawn.file);
      return squares;
    };
    const Pawns forWhite{squaresOf(Side::White), squaresOf(Side::Black)};
    return position.toMove() == Side::White ? forWhite : turned(forWhite);
  }

 private:
  /// Exchanges each group of `width` bits under the mask with the group above it.
  static Squares exchange(Squares squares, int width, Squares mask) {
    return ((squares >> width) & mask) | ((squares & mask) << width);
  }

  [[nodiscard]] Squares withBytesInRowsSwapped(Squares squares) const {
    return stride_ == 8 ? squares : exchange(squares, 8, 0x00ff00ff00ff00ff);
  }

  [[nodiscard]] Squares upsideDown(Squares squares) const {
    return withBytesInRowsSwapped(__builtin_bswap64(squares)) >> (64 - stride_ * rows_);
  }

  [[nodiscard]] Squares mirrored(Squares squares) const {
    squares = exchange(squares, 1, 0x5555555555555555);
    squares = exchange(squares, 2, 0x3333333333333333);
    squares = exchange(squares, 4, 0x0f0f0f0f0f0f0f0f);
    return withBytesInRowsSwapped(squares) >> (stride_ - columns_);
  }

  int rows_;
  int columns_;
  int stride_;
  Squares leftFile_;
  Squares rightFile_;
  Squares homeRow_;
  Squares farRow_;
};

}  // namespace unriddle::hexapawn
