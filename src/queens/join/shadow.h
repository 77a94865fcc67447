// The count joins top halves of the board to bottom halves. Two halves that use different columns can only
// attack each other along the diagonals that cross the line between them, so a half is known by its shadow:
// one bit for each such diagonal that it takes. Two halves make a solution when their shadows share no bit.
//
// The bits are laid out for the matcher, in fields that it uses as indices into tables. The rising diagonals
// fill the low word and the falling ones the high word, in the same order. So to turn a half of an even board
// upside down is to exchange the words.

#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace unriddle::queens {

using Shadow = std::uint64_t;

/// Tags a half whose solutions count only once: on an odd board, one with a queen on the very centre; on an
/// even board, one whose inner band ties with the limit (see orientation.h). No field reaches this bit.
inline constexpr int kSingleBit = 63;
inline constexpr Shadow kSingle = Shadow{1} << kSingleBit;

/// Marks the filler in a block of halves that is not full. No field reaches this bit either.
inline constexpr int kFillerBit = 31;

/// How the two words are cut into fields.
struct FieldShape {
  int perWord;
  int mostBits;
  int stride;  ///< 16 or 8, so that a field is read by one load
  int shift;   ///< the spare bits below a field, which save multiplying the index by the size of an entry

  /// The lowest bit of a field; those of the low word come first.
  [[nodiscard]] constexpr int start(int field) const {
    return field / perWord * 32 + field % perWord * stride + shift;
  }
};

/// A board takes the first that holds its diagonals, as each field costs a look-up for every match.
inline constexpr std::array kFieldShapes{FieldShape{2, 10, 16, 4}, FieldShape{3, 8, 8, 0},
                                         FieldShape{4, 7, 8, 0}};

/// For each bit of a shadow, how likely two halves are to clash there, on any scale.
using Traffic = std::array<std::uint16_t, 64>;

/// Where each diagonal lies in a shadow, and how the symmetric cases are weighted.
struct ShadowLayout {
  explicit ShadowLayout(int boardSize);

  /// The shadow of one queen.
  [[nodiscard]] Shadow shadowOf(int row, int column) const;

  int size;
  int topRows;                  ///< the middle row of an odd board belongs to the bottom half
  int shape = 0;                ///< among kFieldShapes
  std::vector<Shadow> rising;   ///< by row + column; zero if the diagonal stays within one half
  std::vector<Shadow> falling;  ///< by column - row + size - 1
  Traffic traffic{};            ///< a diagonal's cells in the top half times its cells in the bottom half
  int weight;                   ///< of a solution in which neither half is single
};

/// A diagonal that crosses the line above a row, between the columns `gap` and `gap + 1`.
struct Crossing {
  int rising;   ///< its number if it rises
  int falling;  ///< and if it falls
};

constexpr Crossing crossingAbove(int row, int gap, int size) { return {row + gap, gap - row + size}; }

}  // namespace unriddle::queens
