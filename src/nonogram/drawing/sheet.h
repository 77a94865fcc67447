// Where a puzzle's cells and clues lie on paper, and the marks that every drawing of it has.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "unriddle/core/cell.h"
#include "unriddle/nonogram/draw.h"

namespace unriddle::nonogram {

/// Black is drawn lighter than the heavy lines, which must show across it.
scene::Rgb paintOf(const Palette& palette, Colour colour);

class Sheet {
 public:
  Sheet(const Puzzle& puzzle, const DrawOptions& options);

  /// An empty scene of the right size.
  [[nodiscard]] scene::Scene page() const;

  [[nodiscard]] const scene::Box& grid() const { return grid_; }
  [[nodiscard]] scene::Box boxOf(Cell cell) const;
  /// Lines are numbered rows first, and a line's box takes in its clue.
  [[nodiscard]] scene::Box boxOfLine(int line) const;
  [[nodiscard]] std::vector<scene::Box> boxesOfClue(int line) const;

  void fill(scene::Scene& scene, const Picture& picture) const;
  void writeClues(scene::Scene& scene) const;
  void rule(scene::Scene& scene) const;
  /// Makes the scene taller.
  void addKey(scene::Scene& scene) const;

 private:
  [[nodiscard]] bool isInColour() const { return puzzle_->colours() > 1; }
  [[nodiscard]] const Clue& clueAt(int line) const;
  [[nodiscard]] std::string labelOf(Block block) const;
  /// Along its line.
  [[nodiscard]] double roomOf(Block block, bool inRow) const;
  [[nodiscard]] double depthOf(const std::vector<Clue>& clues, bool inRows) const;
  void letterConfusableCells(scene::Scene& scene, const Picture& picture) const;

  const Puzzle* puzzle_;
  DrawOptions options_;
  std::string letters_;  ///< for each colour
  double typeSize_;
  scene::Box grid_;
};

}  // namespace unriddle::nonogram
