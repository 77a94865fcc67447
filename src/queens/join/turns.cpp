#include "queens/join/turns.h"

#include <array>
#include <bit>

namespace unriddle::queens {
namespace {

/// Places each queen of the top half together with its image under the half turn.
class HalfTurnSearch {
 public:
  HalfTurnSearch(int size, Pacer& pacer) : last_(size - 1), pacer_(pacer) { columnOf_[size / 2] = size / 2; }

  /// Tries each of the `safe` columns in this row.
  std::uint64_t count(int row, Columns safe, Columns open, std::uint64_t rising, std::uint64_t falling) {
    if (pacer_.stopped()) return 0;
    std::uint64_t total = 0;
    for (; safe != 0; safe &= safe - 1) {
      const int column = std::countr_zero(safe);
      columnOf_[row] = column;
      columnOf_[last_ - row] = last_ - column;
      const Columns nextOpen = open ^ lowestOf(safe);
      if (nextOpen == 0) return survivesQuarterTurn() ? 3 : 1;
      const std::uint64_t nextRising = rising | withImage(row + column);
      const std::uint64_t nextFalling = falling | withImage(column - row + last_);
      const Columns nextSafe = safeIn(row + 1, nextOpen, nextRising, nextFalling);
      if (nextSafe != 0) total += count(row + 1, nextSafe, nextOpen, nextRising, nextFalling);
    }
    return total;
  }

  [[nodiscard]] Columns safeIn(int row, Columns open, std::uint64_t rising, std::uint64_t falling) const {
    return open & ~static_cast<Columns>(rising >> row | falling >> (last_ - row));
  }

 private:
  [[nodiscard]] std::uint64_t withImage(int diagonal) const {
    return std::uint64_t{1} << diagonal | std::uint64_t{1} << (2 * last_ - diagonal);
  }

  [[nodiscard]] bool survivesQuarterTurn() const {
    for (int row = 0; row <= last_; ++row) {
      if (columnOf_[columnOf_[row]] != last_ - row) return false;
    }
    return true;
  }

  int last_;
  Pacer& pacer_;
  std::array<int, 32> columnOf_{};
};

}  // namespace

std::uint64_t countUnchangedByTurns(Columns top, int size, Pacer& pacer) {
  if (size == 1) return 3;  // every turn leaves the one queen where she is
  if ((top & mirrored(top, size)) != 0) return 0;
  // A queen on a main diagonal would attack its own image.
  const std::uint64_t mainDiagonal = std::uint64_t{1} << (size - 1);
  HalfTurnSearch search(size, pacer);
  return search.count(0, search.safeIn(0, top, mainDiagonal, mainDiagonal), top, mainDiagonal, mainDiagonal);
}

}  // namespace unriddle::queens
