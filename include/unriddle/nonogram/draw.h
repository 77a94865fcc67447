// Nonograms on paper. Every fifth line is heavier. In a colour puzzle each colour also has a letter, so that
// it can be solved from a grey print or without colour vision.
#pragma once

#include "unriddle/nonogram/puzzle.h"
#include "unriddle/scene/scene.h"

namespace unriddle::nonogram {

/// The clues around the grid, with the solution in it unless that is null. `cellSize` is in points. The
/// margins are as deep as the longest clue, and the type as large as the widest number allows.
scene::Scene draw(const Puzzle& puzzle, const Picture* solution, double cellSize = 16);

/// The picture alone, as an answer.
scene::Scene draw(const Picture& picture, const Palette& palette, double cellSize);

}  // namespace unriddle::nonogram
