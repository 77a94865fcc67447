// Digging many 9x9 grids in step. Most questions never reach the solver: a given can go if it would be a
// single at once, and must stay if it is the last given of a two-digit unavoidable set: cells whose
// two digits could be exchanged. For the rest, each grid puts one question to the next batch.

#include <algorithm>
#include <cassert>

#include "sudoku/generator/dig.h"

namespace unriddle::sudoku {
namespace {

using techniques::cellBit;
using techniques::CellSet;
using techniques::Members;

class Digger {
 public:
  Digger(Digging& digging, const techniques::Layout& layout, int fewestGivens)
      : digging_(&digging),
        layout_(&layout),
        position_(std::span<const Digit, 81>(digging.puzzle.cells)),
        spare_(layout.cellCount() - fewestGivens) {
    assert(digging.puzzle.shape == Shape{} && digging.puzzle == digging.solution);
    for (const int cell : layout.cells()) {
      const int digit = digitAt(cell);
      withDigit_[digit] |= cellBit(cell);
      givens_ |= cellBit(cell);
      for (const int house : layout.houses().housesOf(cell)) {
        given_[house] |= only(digit);
      }
    }
  }

  /// Digs on until an orbit needs the solver, and leaves that one out. False at the end.
  bool digUntilUnsure() {
    for (; next_ < digging_->order.size() && spare_ > 0; ++next_) {
      const Orbit& orbit = *digging_->order[next_];
      toggle(orbit);
      if (std::all_of(orbit.begin(), orbit.end(), [&](int cell) { return isSingle(cell); })) continue;
      if (std::none_of(orbit.begin(), orbit.end(), [&](int cell) { return isExchangeable(cell); }))
        return true;
      toggle(orbit);
    }
    return false;
  }

  /// The puzzle as it stands; with `forbidding`, without the true digit in the cell in question.
  Position9 question(bool forbidding) const {
    Position9 position = position_;
    const int cell = digging_->order[next_]->front();
    if (forbidding) position.strike(cell, digitAt(cell));
    return position;
  }

  void answer(bool hasOtherSolution) {
    if (hasOtherSolution) toggle(*digging_->order[next_]);
    ++next_;
  }

 private:
  int digitAt(int cell) const { return digging_->solution.cells[cell]; }

  void toggle(const Orbit& orbit) {
    for (const int cell : orbit) {
      if (digging_->puzzle.cells[cell] == 0) {
        position_.give(cell, digitAt(cell));
        ++spare_;
      } else {
        position_.clear(cell);
        --spare_;
      }
      digging_->puzzle.cells[cell] ^= digitAt(cell);
      givens_ ^= cellBit(cell);
      for (const int house : layout_->houses().housesOf(cell)) given_[house] ^= only(digitAt(cell));
    }
  }

  bool isSingle(int cell) const {
    const auto [row, column, box] = layout_->houses().housesOf(cell);
    if ((given_[row] | given_[column] | given_[box] | only(digitAt(cell))) == Shape{}.allDigits())
      return true;
    CellSet closed = givens_ | cellBit(cell);
    for (const int same : Members(givens_ & withDigit_[digitAt(cell)])) closed |= layout_->peersOf(same);
    const auto isClosed = [&](int house) { return techniques::within(layout_->cellsOf(house), closed); };
    return isClosed(box) || isClosed(row) || isClosed(column);
  }

  /// Whether the cell's digit and another can be exchanged in a group of cells that holds no given.
  bool isExchangeable(int cell) const {
    const auto [row, column, box] = layout_->houses().housesOf(cell);
    const Digits others =
        Shape{}.allDigits() & ~(given_[row] | given_[column] | given_[box] | only(digitAt(cell)));
    for (const int other : techniques::digitsIn(others)) {
      const CellSet both = withDigit_[digitAt(cell)] | withDigit_[other];
      CellSet group = cellBit(cell);
      CellSet unvisited = group;
      while (unvisited != 0 && (group & givens_) == 0) {
        const CellSet joined = layout_->peersOf(techniques::firstOf(unvisited)) & both & ~group;
        unvisited = (unvisited & (unvisited - 1)) | joined;
        group |= joined;
      }
      if ((group & givens_) == 0) return true;
    }
    return false;
  }

  Digging* digging_;
  const techniques::Layout* layout_;
  Position9 position_;
  int spare_;
  std::size_t next_ = 0;
  CellSet givens_ = 0;
  std::array<CellSet, 10> withDigit_{};
  std::array<Digits, 27> given_{};
};

}  // namespace

void digTogether(std::span<Digging> diggings, int fewestGivens, BatchSolver& solver) {
  const auto layout = techniques::Layout::of({});
  std::vector<Digger> diggers;
  diggers.reserve(diggings.size());
  std::vector<Digger*> active;
  for (Digging& digging : diggings) active.push_back(&diggers.emplace_back(digging, *layout, fewestGivens));

  // Without symmetry it is enough to ask for one solution that differs in the one cell.
  const bool forbidding =
      !diggings.empty() && diggings.front().order.size() == diggings.front().puzzle.cells.size();
  const int limit = forbidding ? 1 : 2;
  std::vector<Position9> questions;
  std::vector<std::uint8_t> counts;
  for (;;) {
    std::erase_if(active, [](Digger* digger) { return !digger->digUntilUnsure(); });
    if (active.empty()) return;
    questions.clear();
    for (const Digger* digger : active) questions.push_back(digger->question(forbidding));
    counts.resize(active.size());
    solver.count(questions, limit, counts);
    for (std::size_t index = 0; index < active.size(); ++index) active[index]->answer(counts[index] == limit);
  }
}

}  // namespace unriddle::sudoku
