// Constraint propagation, or line reasoning: solve a line, and whenever that strikes a candidate from a cell,
// solve the line that crosses it there, until nothing changes. Every strike goes on a trail, so that
// assumptions can be undone.

#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "nonogram/meter.h"
#include "unriddle/nonogram/board.h"
#include "unriddle/nonogram/puzzle.h"

namespace unriddle::nonogram {

/// A candidate taken from a cell.
struct Strike {
  std::uint16_t row;
  std::uint16_t column;
  Colour colour;
};

/// The calls that reason return false on a contradiction, after which only `undo` makes sense.
class Propagator {
 public:
  /// A place on the trail.
  using Mark = std::size_t;

  /// The puzzle must have no evident flaw, and every cell of the board some of the puzzle's colours.
  static std::unique_ptr<Propagator> make(const Puzzle& puzzle, Board board, Meter& meter);

  Propagator(const Propagator&) = delete;
  Propagator& operator=(const Propagator&) = delete;
  virtual ~Propagator() = default;

  /// Solves every line. This comes first, unless the board is known to be settled, and cannot be undone.
  virtual bool settle() = 0;

  /// Leaves the cell only those of its candidates that are in `kept`, which must be some, and reasons on.
  virtual bool keep(int cell, Candidates kept) = 0;

  /// Takes candidates that are still there and are not their cells' last, and reasons on.
  virtual bool strikeAll(std::span<const Strike> strikes) = 0;

  virtual void undo(Mark mark) = 0;

  [[nodiscard]] Mark mark() const { return trailSize_; }
  [[nodiscard]] std::span<const Strike> since(Mark mark) const {
    return {trail_.data() + mark, trailSize_ - mark};
  }

  /// The line, as `linesOf` numbers them, that showed the latest contradiction.
  [[nodiscard]] int failedLine() const { return failedLine_; }

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] Candidates at(int cell) const { return board_.cells()[cell]; }

 protected:
  explicit Propagator(Board board) : board_(std::move(board)) {}

  // NOLINTBEGIN(*-non-private-member-variables-in-classes): kept here so that reading them is no virtual call
  Board board_;
  std::vector<Strike> trail_;
  std::size_t trailSize_ = 0;
  int failedLine_ = 0;
  // NOLINTEND(*-non-private-member-variables-in-classes)
};

}  // namespace unriddle::nonogram
