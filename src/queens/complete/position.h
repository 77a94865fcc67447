// A board whose queens do not attack each other, kept so that a cell is tested in constant time and a bit a
// diagonal: the diagonals of ten million queens fit in the processor's cache.

#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "queens/lines.h"
#include "unriddle/core/context.h"
#include "unriddle/core/verdict.h"
#include "unriddle/queens/board.h"

namespace unriddle::queens {

/// A row or a column.
struct Line {
  Direction direction;
  int index;

  friend bool operator==(const Line&, const Line&) = default;
};

class Position {
 public:
  /// The board's queens and some `more`.
  explicit Position(const Board& board, std::span<const Cell> more = {}, const Context& context = {});

  /// False if the context stopped the listing of the empty lines, which takes long on a huge board.
  [[nodiscard]] bool isWhole() const { return isWhole_; }

  [[nodiscard]] int size() const { return size_; }

  /// Whether a queen may go on this cell of an empty row and an empty column.
  [[nodiscard]] bool allows(Cell cell) const {
    return (bitAt(rising(cell)) | bitAt(falling(cell))) == 0 &&
           !std::binary_search(blocked_.begin(), blocked_.end(), cell);
  }

  /// Readies the cache for a test of this cell, or one close by.
  void expect(Cell cell) const {
    __builtin_prefetch(&diagonals_[rising(cell) / 64]);
    __builtin_prefetch(&diagonals_[falling(cell) / 64]);
  }

  /// Takes the cell's diagonals, or gives them back.
  void toggle(Cell cell) {
    for (const std::uint32_t bit : {rising(cell), falling(cell)})
      diagonals_[bit / 64] ^= std::uint64_t{1} << bit % 64;
  }

  /// The cells of an empty line where a queen may go, but no more than `most`.
  [[nodiscard]] std::vector<Cell> openCells(Line line, std::size_t most) const;

  /// Those that had no queen at the start, in order.
  std::vector<int> emptyRows;
  std::vector<int> emptyColumns;

 private:
  [[nodiscard]] std::uint32_t rising(Cell cell) const { return lineThrough(cell, Direction::Rising, size_); }
  [[nodiscard]] std::uint32_t falling(Cell cell) const {
    return 2 * size_ + lineThrough(cell, Direction::Falling, size_);
  }
  [[nodiscard]] std::uint64_t bitAt(std::uint32_t bit) const { return diagonals_[bit / 64] >> bit % 64 & 1; }

  int size_;
  bool isWhole_ = false;
  std::vector<std::uint64_t> diagonals_;
  std::vector<Cell> blocked_;
};

/// What an exact search came to: `Timeout` if its effort or its time ran out.
struct Attempt {
  Verdict verdict = Verdict::Timeout;
  std::vector<Cell> queens;
  std::uint64_t nodes = 0;
};

}  // namespace unriddle::queens
