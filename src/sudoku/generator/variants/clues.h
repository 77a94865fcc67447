// Clues that are read off a solution: parity marks, signs, dots, thermometers and arrows.

#pragma once

#include <bitset>
#include <span>
#include <vector>

#include "sudoku/generator/symmetry.h"
#include "sudoku/generator/variants/adjacent.h"
#include "unriddle/core/random.h"

namespace unriddle::sudoku {

/// Draws one kind after another on a grid, each clear of the others.
class CluePainter {
 public:
  /// In a mixture each kind is `sparse`, to leave the others something to do. All must outlive the painter.
  CluePainter(const Grid& solution, bool sparse, Random& random)
      : solution_(&solution), size_(solution.shape.size()), sparse_(sparse), random_(&random) {}

  /// On some of the orbits.
  std::vector<Constraint> parityMarks(std::span<const Orbit> orbits);
  /// Between neighbours of one region: all of them, unless sparse.
  std::vector<Constraint> signs(std::span<const int> regions);
  /// Every dot, and the rules that say so, unless sparse.
  std::vector<Constraint> dots();

  // In lines.cpp.
  std::vector<Constraint> thermometers();
  std::vector<Constraint> arrows();

 private:
  using Path = std::vector<int>;

  [[nodiscard]] int digitAt(int cell) const { return solution_->cells[cell]; }
  /// Takes the edge between two neighbours, the earlier one first, unless it is taken or sparseness skips it.
  bool claimEdge(int first, int second, double sparseShare);

  template <class Score>
  std::vector<Path> lines(int cellsToCover, const Score& score);
  template <class Score>
  void extend(Path& path, const Score& score, Path& best, int& bestScore);
  [[nodiscard]] bool mayFollow(const Path& path, int cell) const;
  void claimLine(const Path& path);

  const Grid* solution_;
  int size_;
  bool sparse_;
  Random* random_;
  std::bitset<kMostVariantCells> takenCells_;
  std::bitset<2 * kMostVariantCells> takenEdges_;
  /// The lower right corner of each cell, where a diagonal step passes through it.
  std::bitset<kMostVariantCells> takenCorners_;
};

}  // namespace unriddle::sudoku
