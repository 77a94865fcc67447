#include "sudoku/masks/boxes/descent.h"

#include <cassert>

namespace unriddle::sudoku::boxes {

Descent::Descent(Shape shape, std::span<const Digits> start, Harvest& harvest)
    : scratch_{.frame = frameOf(shape)},
      shape_(shape),
      harvest_(&harvest),
      advance_(UNRIDDLE_KERNEL_FOR(harvest.query().instructionSet, advance)),
      nodes_(1) {
  assert(fits(shape));
  const std::span<const Digits> preferred = harvest.query().preferred;
  for (int column = 0; column < shape.size(); ++column) slots_[column] = slotOf(shape, 0, column);
  for (int row = 0; row < shape.size(); ++row) {
    const int first = slotOf(shape, row, 0);
    for (int column = 0; column < shape.size(); ++column) {
      const int cell = shape.cellAt(row, column);
      const int slot = slots_[cell] = first + slots_[column];
      scratch_.full[slot] = shape.allDigits();
      nodes_[0][slot] = start[cell];
      if (!preferred.empty()) preferred_[slot] = preferred[cell];
    }
  }
}

bool Descent::resume() {
  std::uint64_t fruitlessGuesses = 0;
  while (!isOver()) {
    const int slot = advance_(nodes_.back(), scratch_);
    if (slot == kSolved) {
      harvest_->addSolution([this] { return solution(); });
      fruitlessGuesses = 0;
    }
    if (slot == kSolved || slot == kFailed) {
      nodes_.pop_back();
    } else if (fruitlessGuesses++ < harvest_->query().patience) {
      split(slot);
    } else {
      return false;
    }
  }
  return true;
}

Candidates Descent::takeNode() {
  Candidates cells(shape_.cellCount());
  for (std::size_t cell = 0; cell < cells.size(); ++cell) cells[cell] = nodes_.back()[slots_[cell]];
  nodes_.pop_back();
  return cells;
}

void Descent::split(int slot) {
  harvest_->addGuess();
  Digits digits = nodes_.back()[slot];
  if ((digits & preferred_[slot]) != 0) digits &= preferred_[slot];
  const Digits digit = digits & -digits;
  nodes_.push_back(nodes_.back());
  nodes_.end()[-2][slot] &= ~digit;
  nodes_.back()[slot] = digit;
}

Grid Descent::solution() const {
  Grid grid(shape_);
  for (std::size_t cell = 0; cell < grid.cells.size(); ++cell) {
    grid.cells[cell] = lowestDigit(nodes_.back()[slots_[cell]]);
  }
  return grid;
}

}  // namespace unriddle::sudoku::boxes
