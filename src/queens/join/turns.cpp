#include "queens/join/turns.h"

#include <array>
#include <bit>

namespace unriddle::queens {
namespace {

/// Places each queen of the top half together with its image under the half turn.
class HalfTurnSearch {
 public:
  HalfTurnSearch(int size, Pacer& pacer) : last_(size - 1), pacer_(pacer) { columnOf_[size / 2] = size / 2; }

  std::uint64_t count(Columns open, int row, std::uint64_t rising, std::uint64_t falling) {
    if (open == 0) return survivesQuarterTurn() ? 3 : 1;
    if (pacer_.stopped()) return 0;
    std::uint64_t total = 0;
    const auto safe = static_cast<Columns>(~(rising >> row | falling >> (last_ - row)));
    for (Columns untried = open & safe; untried != 0; untried &= untried - 1) {
      const int column = std::countr_zero(untried);
      columnOf_[row] = column;
      columnOf_[last_ - row] = last_ - column;
      total += count(open ^ lowestOf(untried), row + 1, rising | withImage(row + column),
                     falling | withImage(column - row + last_));
    }
    return total;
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
  if ((top & mirrored(top, size)) != 0) return 0;
  // A queen on a main diagonal would attack its own image.
  const std::uint64_t mainDiagonal = std::uint64_t{1} << (size - 1);
  return HalfTurnSearch(size, pacer).count(top, 0, mainDiagonal, mainDiagonal);
}

}  // namespace unriddle::queens
