// Generator 1 passes over a puzzle that its own layout could not have printed. These are that layout's
// measurements.
#include <algorithm>

#include "book/supply/supply.h"
#include "unriddle/ladder/words.h"

namespace unriddle::book {
namespace {

/// At a cell of 100 points.
struct Drawn {
  double width;
  double height;
  double type;
  double largestCell;
};

Drawn firstDrawingOf(const SolvedSudoku& sudoku) {
  const double side = 100.0 * sudoku.puzzle.shape.size() + 2.5;
  return {side, side, 66, 44};
}

Drawn firstDrawingOf(const SolvedNonogram& nonogram) {
  int longest = 0;
  const auto depthOf = [&](const std::vector<nonogram::Clue>& clues) {
    std::size_t depth = 1;
    for (const nonogram::Clue& clue : clues) {
      depth = std::max(depth, clue.size());
      for (const nonogram::Block& block : clue) longest = std::max(longest, block.length);
    }
    return static_cast<double>(depth);
  };
  const nonogram::Puzzle& puzzle = nonogram.puzzle;
  const double width = 100 * (depthOf(puzzle.rows) + puzzle.width()) + 0.8;
  const double height = 100 * (depthOf(puzzle.columns) + puzzle.height()) + 0.8;
  return {width, height, longest < 100 ? 64 : 86 / 1.92, 26};
}

Drawn firstDrawingOf(const ladder::Ladder& rungs) {
  return {100.0 * static_cast<double>(ladder::lettersOf(rungs.front()).size()) + 2,
          120.0 * static_cast<double>(rungs.size()) + 20, 60, 30};
}

}  // namespace

Room roomUnderFirstGenerator(const Design& design) {
  return {design.trim.width - 117, design.trim.height - (design.largePrint ? 170 : 115.5)};
}

bool fitsUnderFirstGenerator(const Solved& solved, const Design& design) {
  const Drawn drawn = std::visit([](const auto& puzzle) { return firstDrawingOf(puzzle); }, solved);
  const Room room = roomUnderFirstGenerator(design);
  const double cell =
      std::min({100 * (room.width - 2.5) / drawn.width, 100 * (room.height - 2.5) / drawn.height,
                drawn.largestCell * (design.largePrint ? 1.15 : 1)});
  return cell * drawn.type / 100 >= (design.largePrint ? 16 : 7);
}

}  // namespace unriddle::book
