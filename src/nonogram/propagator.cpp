// The propagator keeps every candidate three times: in its cell, in its row's mask for that colour and in its
// column's. It is compiled for each width of mask, and apart for black and white, where most time is spent.

#include "nonogram/propagator.h"

#include <algorithm>
#include <bit>

#include "nonogram/line.h"
#include "nonogram/line_cache.h"
#include "nonogram/line_solver.h"

namespace unriddle::nonogram {
namespace {

/// The lines that wait to be solved, first in and first out, each at most once.
class LineQueue {
 public:
  explicit LineQueue(std::size_t lines) : ring_(std::bit_ceil(lines + 1)), waiting_(lines) {}

  [[nodiscard]] bool empty() const { return head_ == tail_; }

  void push(int line) {
    ring_[tail_ & (ring_.size() - 1)] = line;
    tail_ += 1 - waiting_[line];
    waiting_[line] = 1;
  }

  int pop() {
    const int line = ring_[head_++ & (ring_.size() - 1)];
    waiting_[line] = 0;
    return line;
  }

  void clear() {
    while (!empty()) pop();
  }

 private:
  std::vector<int> ring_;
  std::vector<int> waiting_;
  std::size_t head_ = 0;
  std::size_t tail_ = 0;
};

std::size_t mostBlocksOf(const std::vector<Line>& lines) {
  std::size_t most = 0;
  for (const Line& line : lines) most = std::max(most, line.clue->size());
  return most;
}

template <class Bits, std::size_t kMasks>
class MaskPropagator final : public Propagator {
 public:
  MaskPropagator(const Puzzle& puzzle, Board board, Meter& meter)
      : Propagator(std::move(board)),
        meter_(&meter),
        lines_(linesOf(puzzle)),
        paletteSize_(puzzle.palette.size()),
        may_(lines_.size() * masks()),
        queue_(lines_.size()),
        solver_(mostBlocksOf(lines_)),
        cache_(lines_.size(), masks()) {
    for (int row = 0; row < board_.height(); ++row) {
      meter.spend(static_cast<Effort>(board_.width() * masks()));
      for (int column = 0; column < board_.width(); ++column) {
        forEachColour(board_.at(row, column), [&](Colour colour) { flipMasks(row, column, colour); });
      }
    }
  }

  bool settle() override {
    for (int line = 0; line < std::ssize(lines_); ++line) queue_.push(line);
    while (!queue_.empty()) {
      if (!narrow(queue_.pop())) return false;
      trailSize_ = 0;
    }
    return true;
  }

  bool keep(int cell, Candidates kept) override {
    const int row = cell / board_.width();
    const int column = cell % board_.width();
    forEachColour(at(cell) & ~kept, [&](Colour colour) { strikeFromOutside(row, column, colour); });
    return propagate();
  }

  bool strikeAll(std::span<const Strike> strikes) override {
    for (const Strike strike : strikes) strikeFromOutside(strike.row, strike.column, strike.colour);
    return propagate();
  }

  void undo(Mark mark) override {
    for (const Strike strike : since(mark)) toggle(strike.row, strike.column, strike.colour);
    trailSize_ = mark;
    queue_.clear();
  }

 private:
  static constexpr Effort kWords = kPlaces<Bits> / kWordBits;

  [[nodiscard]] std::size_t masks() const { return kMasks == std::dynamic_extent ? paletteSize_ : kMasks; }
  [[nodiscard]] int lineOfColumn(int column) const { return board_.height() + column; }

  void flipMasks(int row, int column, Colour colour) {
    flip(may_[row * masks() + colour], column);
    flip(may_[lineOfColumn(column) * masks() + colour], row);
  }

  void toggle(int row, int column, Colour colour) {
    board_.at(row, column) ^= only(colour);
    flipMasks(row, column, colour);
  }

  void strike(int row, int column, Colour colour) {
    toggle(row, column, colour);
    if (trailSize_ == trail_.size()) trail_.resize(2 * trailSize_ + lines_.size());
    trail_[trailSize_++] = {static_cast<std::uint16_t>(row), static_cast<std::uint16_t>(column), colour};
  }

  void strikeFromOutside(int row, int column, Colour colour) {
    strike(row, column, colour);
    queue_.push(row);
    queue_.push(lineOfColumn(column));
  }

  bool propagate() {
    while (!queue_.empty()) {
      if (!narrow(queue_.pop())) return false;
    }
    return true;
  }

  /// Strikes from the line whatever no placement uses, and queues the lines that cross it there.
  bool narrow(int index) {
    meter_->spend(15 + 8 * kWords * static_cast<Effort>(masks()));
    const std::span<const Bits, kMasks> may(&may_[index * masks()], masks());
    const auto kept = cache_.recall(index, may, [&](std::span<Bits> answer) {
      const Line& line = lines_[index];
      meter_->spend(15 * kWords * (std::ssize(*line.clue) + 2));
      solver_.solve(*line.clue, line.length, may, answer);
    });
    if (std::all_of(kept.begin(), kept.end(), [](const Bits& mask) { return isEmpty(mask); })) {
      failedLine_ = index;
      return false;
    }

    const bool isRow = index < board_.height();
    for (Colour colour = 0; colour < masks(); ++colour) {
      forEachPlace(may[colour] ^ kept[colour], [&](int place) {
        strike(isRow ? index : place, isRow ? place : index - board_.height(), colour);
        queue_.push(isRow ? lineOfColumn(place) : place);
      });
    }
    return true;
  }

  Meter* meter_;
  std::vector<Line> lines_;
  std::size_t paletteSize_;
  std::vector<Bits> may_;  ///< For each line and colour, the cells that may take it.
  LineQueue queue_;
  LineSolver<Bits> solver_;
  LineCache<Bits, kMasks> cache_;
};

}  // namespace

std::unique_ptr<Propagator> Propagator::make(const Puzzle& puzzle, Board board, Meter& meter) {
  const int longest = std::max(puzzle.width(), puzzle.height());
  return withBitsFor(longest, [&]<class Bits>(Bits) -> std::unique_ptr<Propagator> {
    if constexpr (kPlaces<Bits> <= 2 * kWordBits) {
      if (puzzle.colours() == 1)
        return std::make_unique<MaskPropagator<Bits, 2>>(puzzle, std::move(board), meter);
    }
    return std::make_unique<MaskPropagator<Bits, std::dynamic_extent>>(puzzle, std::move(board), meter);
  });
}

}  // namespace unriddle::nonogram
