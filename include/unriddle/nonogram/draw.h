// Nonograms on paper. Every fifth line is heavier. In a colour puzzle each colour also has a letter, so that
// it can be solved from a grey print or without colour vision.
#pragma once

#include "unriddle/nonogram/puzzle.h"
#include "unriddle/scene/scene.h"

namespace unriddle::nonogram {

/// The clues around the grid, with the solution in it unless that is null. `cellSize` is in points. The
/// margins are as deep as the longest clue, and the type as large as the widest number allows.
scene::Scene draw(const Puzzle& puzzle, const Picture* solution, double cellSize = 16);

struct DrawOptions {
  double cellSize = 16;
  /// With a size, the clues are packed as closely as their type allows, which makes room for long ones. With
  /// 0 each number takes a cell.
  double typeSize = 0;
  bool letters = true;  ///< the colour's letter after each number
  bool key = false;     ///< below the grid, each colour with its letter and its name
};

scene::Scene draw(const Puzzle& puzzle, const Picture* solution, const DrawOptions& options);

/// The letter that a drawing gives a colour. A pencil has the same one in every puzzle.
char keyLetterOf(const Palette& palette, Colour colour);

/// The picture alone in a thin frame, as an answer.
scene::Scene draw(const Picture& picture, const Palette& palette, double cellSize);

}  // namespace unriddle::nonogram
