// Nonograms on paper. Every fifth line is heavier. In a colour puzzle each colour also has a letter, so that
// it can be solved from a grey print or without colour vision.
#pragma once

#include "unriddle/nonogram/board.h"
#include "unriddle/nonogram/explain.h"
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

/// A board part way, with a dot in each known blank. With a step, which is not yet made on the board, the
/// lines are numbered and the step is picked out: its lines tinted, its blocks ringed and their reach barred,
/// its support framed in blue and its findings in green. A trial's links are numbered, and a line that breaks
/// is red.
scene::Scene drawBoard(const Puzzle& puzzle, const Board& board, const Step* step = nullptr,
                       const DrawOptions& options = {});

/// The letter that a drawing gives a colour. A pencil has the same one in every puzzle.
char keyLetterOf(const Palette& palette, Colour colour);

/// The picture alone in a thin frame, as an answer.
scene::Scene draw(const Picture& picture, const Palette& palette, double cellSize);

}  // namespace unriddle::nonogram
