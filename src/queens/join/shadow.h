// The count joins top halves of the board to bottom halves. Two halves that use different columns can only
// attack each other along the diagonals that cross the line between them, so a half is known by its shadow:
// one bit for each such diagonal that it takes. Two halves make a solution when their shadows share no bit.
//
// The bits are laid out for the matcher. The busiest diagonals form the key, by which halves are sorted so
// that whole runs of them can be passed over; the others fill the low bytes, each byte an index into a table.

#pragma once

#include <cstdint>
#include <vector>

namespace unriddle::queens {

using Shadow = std::uint64_t;

inline constexpr int kKeyShift = 48;
inline constexpr int kMostFieldBits = 7;
inline constexpr int kFewestFields = 4;
inline constexpr int kMostFields = 6;

/// Marks the filler in a block of halves that is not full. No field reaches this bit.
inline constexpr int kFillerBit = 7;

/// Where each diagonal lies in a shadow, and which symmetric cases are counted once and weighted.
struct ShadowLayout {
  explicit ShadowLayout(int boardSize);

  /// The shadow of one queen.
  [[nodiscard]] Shadow shadowOf(int row, int column) const;

  int size;
  int topRows;  ///< the middle row of an odd board belongs to the bottom half
  int keyBits;
  std::vector<int> fieldBits;   ///< how many bits of each low byte are in use
  std::vector<Shadow> rising;   ///< by row + column; zero if the diagonal stays within one half
  std::vector<Shadow> falling;  ///< by column - row + size - 1
  /// Tags a half whose solutions count only once: on an odd board, one with a queen on the very centre; on an
  /// even board, one whose inner band ties with the limit (see orientation.h). It is the key's top bit.
  Shadow single = 0;
  int doublings;  ///< any other solution counts two to this power times
};

}  // namespace unriddle::queens
