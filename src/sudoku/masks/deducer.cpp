#include "sudoku/masks/deducer.h"

#include <cassert>

namespace unriddle::sudoku {

bool Deducer::settle(std::span<Digits> cells) {
  assert(std::ssize(cells) == houses_->shape().cellCount());
  cells_ = cells;
  filled_.clear();
  changed_ = {};
  failed_ = false;
  for (int cell = 0; cell < std::ssize(cells); ++cell) noteChange(cell);
  return propagate();
}

bool Deducer::propagate() {
  const Shape shape = houses_->shape();
  const int size = shape.size();
  while (!failed_) {
    if (!filled_.empty()) {
      const int cell = filled_.back();
      filled_.pop_back();
      clearPeers(cell);
    } else if (const int kind = changed_[2] != 0 ? 2 : changed_[1] != 0; changed_[kind] != 0) {
      const int house = kind * size + std::countr_zero(changed_[kind]);
      changed_[kind] &= changed_[kind] - 1;
      findHiddenSingles(house);
    } else {
      for (int row = 0; row < size; row += shape.boxRows) lockCandidates(row, shape.boxRows);
      for (int column = 0; column < size; column += shape.boxColumns) {
        lockCandidates(size + column, shape.boxColumns);
      }
      if (changed_[0] == 0) break;
    }
  }
  return !failed_;
}

void Deducer::keep(int cell, Digits digits) {
  if ((cells_[cell] & ~digits) == 0) return;
  cells_[cell] &= digits;
  noteChange(cell);
}

void Deducer::noteChange(int cell) {
  if (cells_[cell] == 0) failed_ = true;
  if (isSingle(cells_[cell])) filled_.push_back(cell);
  const int size = houses_->shape().size();
  for (int kind = 0; kind < 3; ++kind) changed_[kind] |= 1U << (houses_->housesOf(cell)[kind] - kind * size);
}

void Deducer::clearPeers(int cell) {
  const Digits others = ~cells_[cell];
  for (const int peer : houses_->peersOf(cell)) keep(peer, others);
}

void Deducer::findHiddenSingles(int house) {
  Digits once = 0;
  Digits twice = 0;
  Digits placed = 0;
  for (const int cell : houses_->cellsOf(house)) {
    twice |= once & cells_[cell];
    once |= cells_[cell];
    placed |= isSingle(cells_[cell]) ? cells_[cell] : 0;
  }
  if (once != houses_->shape().allDigits()) failed_ = true;
  const Digits hidden = once & ~twice & ~placed;
  if (hidden == 0) return;
  for (const int cell : houses_->cellsOf(house)) {
    if (const Digits bound = cells_[cell] & hidden; bound != 0) keep(cell, isSingle(bound) ? bound : 0);
  }
}

/// In the lines of one band or stack: a digit that a line has in only one box, or a box in only one line, is
/// locked into the segment where they cross, and leaves the rest of both.
void Deducer::lockCandidates(int firstLine, int lineCount) {
  constexpr std::size_t kMost = kMaxSize / 2;
  const int boxCount = lineCount;
  const int length = houses_->shape().size() / boxCount;
  const auto segment = [&](int line, int box) {
    return houses_->cellsOf(firstLine + line).subspan(static_cast<std::size_t>(box) * length, length);
  };
  const auto eachSegment = [lineCount, boxCount](const auto& visit) {
    for (int line = 0; line < lineCount; ++line) {
      for (int box = 0; box < boxCount; ++box) visit(line, box);
    }
  };

  struct House {
    Digits once = 0;
    Digits twice = 0;
    Digits locked = 0;
  };
  std::array<House, kMost> lines;
  std::array<House, kMost> boxes;
  std::array<std::array<Digits, kMost>, kMost> held;
  eachSegment([&](int line, int box) {
    held[line][box] = 0;
    for (const int cell : segment(line, box)) held[line][box] |= cells_[cell];
    for (House* house : {&lines[line], &boxes[box]}) {
      house->twice |= house->once & held[line][box];
      house->once |= held[line][box];
    }
  });
  const auto lockedInto = [&](int line, int box) {
    return held[line][box] & ~(lines[line].twice & boxes[box].twice);
  };
  eachSegment([&](int line, int box) {
    for (House* house : {&lines[line], &boxes[box]}) house->locked |= lockedInto(line, box);
  });
  eachSegment([&](int line, int box) {
    const Digits taken = (lines[line].locked | boxes[box].locked) & held[line][box] & ~lockedInto(line, box);
    if (taken == 0) return;
    for (const int cell : segment(line, box)) keep(cell, ~taken);
  });
}

}  // namespace unriddle::sudoku
