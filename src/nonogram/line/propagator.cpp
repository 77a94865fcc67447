// The propagator keeps every candidate three times: in its cell, in its row's mask for that colour and in its
// column's. It is compiled for each width of mask, and apart for black and white, where most time is spent.

#include "nonogram/line/propagator.h"

#include <algorithm>
#include <cassert>

#include "nonogram/line/line.h"
#include "nonogram/line/line_cache.h"
#include "nonogram/line/line_queue.h"
#include "nonogram/line/line_solver.h"
#include "nonogram/line/sweeps.h"

namespace unriddle::nonogram {
namespace {

Strike strikeAt(int row, int column, Colour colour) {
  return {static_cast<std::uint16_t>(row), static_cast<std::uint16_t>(column), colour};
}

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
    for (std::size_t line = 0; line < lines_.size(); ++line) {
      std::fill_n(&may_[line * masks()], masks(), runCover(Bits{1}, lines_[line].length));
    }
    const Candidates all = anyOf(puzzle.colours());
    for (int row = 0; row < board_.height(); ++row) {
      meter.spend(static_cast<Effort>(board_.width() * masks()));
      for (int column = 0; column < board_.width(); ++column) {
        forEachColour(all & ~board_.at(row, column), [&](Colour colour) { flipMasks(row, column, colour); });
      }
    }
  }

  bool settle() override {
    if constexpr (std::is_same_v<Bits, Word>) {
      const auto failed = settleInSweeps(may_, masks(), board_,
                                         [&](int line, std::span<Word> kept) { return solve(line, kept); });
      failedLine_ = failed.value_or(0);
      return !failed;
    }
    for (int line = 0; line < std::ssize(lines_); ++line) queue_.push(line);
    // No line comes twice with the same cells, so the cache would not help.
    std::vector<Bits> kept(masks());
    while (!queue_.empty()) {
      const int line = queue_.pop();
      solve(line, kept);
      if (!narrow<false>(line, Masks(kept))) return false;
    }
    return true;
  }

  bool keep(int cell, Candidates kept) override {
    assert((at(cell) & kept) != 0);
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
    assert(mark <= trailSize_);
    for (const Strike strike : since(mark)) toggle(strike.row, strike.column, strike.colour);
    trailSize_ = mark;
    queue_.clear();
  }

 private:
  using Masks = std::span<const Bits, kMasks>;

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

  void reserveTrail(std::size_t strikes) {
    if (trailSize_ + strikes > trail_.size()) trail_.resize(trailSize_ + trailSize_ / 2 + strikes);
  }

  void strikeFromOutside(int row, int column, Colour colour) {
    assert(allows(board_.at(row, column), colour) && !isDecided(board_.at(row, column)));
    toggle(row, column, colour);
    reserveTrail(1);
    trail_[trailSize_++] = strikeAt(row, column, colour);
    queue_.push(row);
    queue_.push(lineOfColumn(column));
  }

  [[nodiscard]] Masks mayOf(int line) const { return Masks(&may_[line * masks()], masks()); }

  bool solve(int index, std::span<Bits> kept) {
    const Line& line = lines_[index];
    meter_->spend(20 * kWords * (std::ssize(*line.clue) + 2));
    return solver_.solve(*line.clue, line.length, mayOf(index), kept);
  }

  bool propagate() {
    while (!queue_.empty()) {
      const int line = queue_.pop();
      meter_->spend(15 + 8 * kWords * static_cast<Effort>(masks()));
      const Masks kept =
          cache_.recall(line, mayOf(line), [&](std::span<Bits> answer) { solve(line, answer); });
      if (!narrow<true>(line, kept)) return false;
    }
    return true;
  }

  /// Strikes from a line whatever it has not kept, and queues the lines that cross it there.
  template <bool kOnTrail>
  bool narrow(int index, Masks kept) {
    const std::span<Bits, kMasks> may(&may_[index * masks()], masks());
    Bits fitted{};
    Bits changed{};
    for (std::size_t colour = 0; colour < may.size(); ++colour) {
      fitted |= kept[colour];
      changed |= may[colour] ^ kept[colour];
    }
    if (isEmpty(fitted)) {
      failedLine_ = index;
      return false;
    }
    if (isEmpty(changed)) return true;

    const Line line = lines_[index];
    const bool isRow = index < board_.height();
    const int own = isRow ? index : index - board_.height();
    const int firstCrossing = isRow ? board_.height() : 0;
    if constexpr (kOnTrail) reserveTrail(line.length * may.size());
    Strike* top = trail_.data() + trailSize_;
    Candidates* const cells = board_.cells().data();
    for (std::size_t mask = 0; mask < may.size(); ++mask) {
      const auto colour = static_cast<Colour>(mask);
      Bits* const crossing = &may_[firstCrossing * may.size() + colour];
      forEachPlace(std::exchange(may[colour], kept[colour]) ^ kept[colour], [&](int place) {
        cells[line.cell(place)] ^= only(colour);
        flip(crossing[place * may.size()], own);
        if constexpr (kOnTrail) *top++ = isRow ? strikeAt(own, place, colour) : strikeAt(place, own, colour);
      });
    }
    trailSize_ = top - trail_.data();
    forEachPlace(changed, [&](int place) { queue_.push(firstCrossing + place); });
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
  assert(board.width() == puzzle.width() && board.height() == puzzle.height());
  assert(std::ranges::count(board.cells(), Candidates{0}) == 0);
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
