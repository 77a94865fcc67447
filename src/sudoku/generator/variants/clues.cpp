#include "sudoku/generator/variants/clues.h"

#include <algorithm>
#include <cassert>

namespace unriddle::sudoku {

bool CluePainter::claimEdge(int first, int second, double sparseShare) {
  assert(second == first + 1 || second == first + size_);
  const int edge = edgeBetween(first, second);
  if (takenEdges_[edge] || (sparse_ && !random_->chance(sparseShare))) return false;
  takenEdges_.set(edge);
  return true;
}

std::vector<Constraint> CluePainter::parityMarks(std::span<const Orbit> orbits) {
  std::vector<Constraint> marks;
  for (const Orbit& orbit : orbits) {
    if (!random_->chance(sparse_ ? 0.3 : 0.55)) continue;
    for (const int cell : orbit) {
      if (takenCells_[cell]) continue;
      marks.emplace_back(CellClue{digitAt(cell) % 2 == 0 ? CellClue::Kind::Even : CellClue::Kind::Odd, cell});
    }
  }
  return marks;
}

std::vector<Constraint> CluePainter::signs(std::span<const int> regions) {
  std::vector<Constraint> signs;
  for (int cell = 0; cell < size_ * size_; ++cell) {
    for (const int other : Adjacent(size_, cell)) {
      if (other < cell || regions[other] != regions[cell] || !claimEdge(cell, other, 0.25)) continue;
      const bool rises = digitAt(cell) < digitAt(other);
      signs.emplace_back(PairClue{PairClue::Kind::Less, rises ? cell : other, rises ? other : cell});
    }
  }
  return signs;
}

std::vector<Constraint> CluePainter::dots() {
  std::vector<Constraint> dots;
  for (int cell = 0; cell < size_ * size_; ++cell) {
    for (const int other : Adjacent(size_, cell)) {
      const int low = std::min(digitAt(cell), digitAt(other));
      const int high = std::max(digitAt(cell), digitAt(other));
      const bool white = high == low + 1;
      const bool black = high == 2 * low;
      if (other < cell || (!white && !black) || !claimEdge(cell, other, 0.4)) continue;
      // A 1 beside a 2 gets either, or one colour would give that pair away.
      const bool isWhite = white && (!black || random_->below(2) == 0);
      dots.emplace_back(isWhite ? PairClue{PairClue::Kind::Difference, cell, other, 1}
                                : PairClue{PairClue::Kind::Ratio, cell, other, 2});
    }
  }
  if (sparse_) return dots;
  dots.emplace_back(GridRule{GridRule::Kind::NonConsecutive});
  dots.emplace_back(GridRule{GridRule::Kind::AllRatiosGiven});
  return dots;
}

}  // namespace unriddle::sudoku
