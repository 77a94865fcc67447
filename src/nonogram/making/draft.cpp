#include "nonogram/making/draft.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "nonogram/line/line_solver.h"
#include "unriddle/nonogram/puzzle.h"

namespace unriddle::nonogram {
namespace {

/// Lines are numbered rows first. Each has a mask for each colour: the cells that may take it.
template <class Bits>
class MaskDraft final : public Draft {
 public:
  MaskDraft(Picture picture, int colours, Meter& meter)
      : picture_(std::move(picture)),
        meter_(&meter),
        masks_(colours + 1),
        clues_(picture_.height() + picture_.width()),
        may_(clues_.size() * masks_),
        fromCrossing_(may_.size()),
        kept_(masks_),
        waiting_(clues_.size()),
        solver_(std::max(picture_.width(), picture_.height())) {
    for (int line = 0; line < std::ssize(clues_); ++line) readClue(line);
  }

  [[nodiscard]] const Picture& picture() const override { return picture_; }

  void paint(Repaint repaint) override {
    picture_.cells()[repaint.cell] = repaint.colour;
    for (const int line : linesThrough(repaint.cell)) readClue(line);
  }

  Ambiguity solve() override {
    for (int line = 0; line < std::ssize(clues_); ++line) {
      std::fill_n(&may_[line * masks_], masks_, runCover(Bits{1}, lengthOf(line)));
      enqueue(line);
    }
    fromCrossing_ = may_;
    ambiguity_ = std::ssize(picture_.cells()) * (masks_ - 1);
    propagate();
    return ambiguity_;
  }

  Ambiguity goOn(Repaint repaint) override {
    paintOnBoard(repaint);
    propagate();
    return ambiguity_;
  }

  Prospect tryOut(Repaint repaint) override {
    const Repaint back{repaint.cell, picture_.cells()[repaint.cell]};
    const Ambiguity before = ambiguity_;
    trailing_ = true;
    paintOnBoard(repaint);
    const auto [row, column] = linesThrough(repaint.cell);
    const int looseness = std::min(loosenessOf(row), loosenessOf(column));
    const int loss = lossOf(row) + lossOf(column);
    propagate();
    trailing_ = false;
    for (const auto& [line, place, colour] : trail_) toggle(line, place, colour);
    trail_.clear();
    paint(back);
    return {before - std::exchange(ambiguity_, before), loss, looseness};
  }

  [[nodiscard]] std::vector<int> openCells() const override {
    std::vector<int> cells;
    for (int row = 0; row < picture_.height(); ++row) {
      Bits once{};
      Bits twice{};
      for (const Bits& mask : masksOf(row)) {
        twice |= once & mask;
        once |= mask;
      }
      forEachPlace(twice, [&](int column) { cells.push_back((row * picture_.width()) + column); });
    }
    return cells;
  }

 private:
  struct Toggle {
    int line;
    int place;
    int colour;
  };

  /// A shift across more than two words costs far more than one that the processor does itself.
  static constexpr Effort kWidthCost = kPlaces<Bits> / kWordBits * (kPlaces<Bits> > 2 * kWordBits ? 3 : 1);

  [[nodiscard]] bool isRow(int line) const { return line < picture_.height(); }
  [[nodiscard]] int lengthOf(int line) const { return isRow(line) ? picture_.width() : picture_.height(); }
  [[nodiscard]] int crossing(int line, int place) const {
    return isRow(line) ? picture_.height() + place : place;
  }
  [[nodiscard]] std::span<const Bits> masksOf(int line) const { return {&may_[line * masks_], kept_.size()}; }
  [[nodiscard]] std::array<int, 2> linesThrough(int cell) const {
    return {cell / picture_.width(), picture_.height() + (cell % picture_.width())};
  }

  void readClue(int line) {
    meter_->spend(3 * lengthOf(line));
    clues_[line] = clueOf(isRow(line) ? picture_.row(line) : picture_.column(line - picture_.height()));
  }

  void enqueue(int line) {
    if (std::exchange(waiting_[line], 1) == 0) queue_.push_back(line);
  }

  void toggle(int line, int place, int colour) {
    flip(may_[(line * masks_) + colour], place);
    const int crossed = (crossing(line, place) * masks_) + colour;
    const int across = isRow(line) ? line : line - picture_.height();
    flip(may_[crossed], across);
    flip(fromCrossing_[crossed], across);
    if (trailing_) trail_.push_back({line, place, colour});
  }

  /// The new colour takes the place of the old among the cell's candidates, unless it is one already.
  void paintOnBoard(Repaint repaint) {
    const auto [row, column] = linesThrough(repaint.cell);
    const int place = repaint.cell % picture_.width();
    if (isEmpty(masksOf(row)[repaint.colour] & Bits{1} << place)) {
      toggle(row, place, picture_.cells()[repaint.cell]);
      toggle(row, place, repaint.colour);
    }
    paint(repaint);
    enqueue(row);
    enqueue(column);
  }

  /// The picture always fits `may_`, so there every line has a placement.
  void solveOne(int line, const std::vector<Bits>& masks) {
    meter_->spend(20 + (kWidthCost * (2 * masks_ + 12 * std::ssize(clues_[line]))));
    [[maybe_unused]] const bool hasPlacement =
        solver_.solve(clues_[line], lengthOf(line), {&masks[line * masks_], kept_.size()}, kept_);
    assert(hasPlacement || &masks == &fromCrossing_);
  }

  int lossOf(int line) {
    solveOne(line, fromCrossing_);
    int loss = 0;
    for (int colour = 0; colour < masks_; ++colour)
      loss += countPlaces(kept_[colour] ^ (kept_[colour] & masksOf(line)[colour]));
    return loss;
  }

  int loosenessOf(int line) {
    solveOne(line, may_);
    int least = kMaxSide;
    for (std::size_t block = 0; block < clues_[line].size(); ++block) {
      const int spare = countPlaces(solver_.startsOf(block)) - clues_[line][block].length;
      if (spare > 0) least = std::min(least, spare);
    }
    return least;
  }

  void propagate() {
    for (std::size_t next = 0; next < queue_.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows
      const int line = queue_[next];
      waiting_[line] = 0;
      solveOne(line, may_);
      const Ambiguity before = ambiguity_;
      for (int colour = 0; colour < masks_; ++colour) {
        forEachPlace(masksOf(line)[colour] ^ kept_[colour], [&](int place) {
          toggle(line, place, colour);
          enqueue(crossing(line, place));
          --ambiguity_;
        });
      }
      meter_->spend(5 * (before - ambiguity_));
    }
    queue_.clear();
  }

  Picture picture_;
  Meter* meter_;
  int masks_;
  std::vector<Clue> clues_;
  std::vector<Bits> may_;
  std::vector<Bits> fromCrossing_;  ///< `may_` with only what the crossing lines found
  std::vector<Bits> kept_;
  std::vector<int> queue_;
  std::vector<int> waiting_;
  LineSolver<Bits> solver_;
  Ambiguity ambiguity_ = 0;
  bool trailing_ = false;
  std::vector<Toggle> trail_;
};

}  // namespace

std::unique_ptr<Draft> Draft::make(Picture picture, int colours, Meter& meter) {
  return withBitsFor(std::max(picture.width(), picture.height()),
                     [&]<class Bits>(Bits) -> std::unique_ptr<Draft> {
                       return std::make_unique<MaskDraft<Bits>>(std::move(picture), colours, meter);
                     });
}

}  // namespace unriddle::nonogram
