#include "book/figures.h"

#include <algorithm>

#include "core/format.h"
#include "unriddle/ladder/draw.h"
#include "unriddle/nonogram/draw.h"
#include "unriddle/sudoku/draw.h"

namespace unriddle::book {
namespace {

scene::Scene drawn(const SolvedSudoku& sudoku, bool solved, double cell) {
  return sudoku::draw({.givens = sudoku.puzzle, .filled = solved ? sudoku.solution : sudoku.puzzle},
                      {.cellSize = cell, .entryColour = scene::kBlack});
}
scene::Scene drawn(const SolvedNonogram& nonogram, bool solved, double cell) {
  return draw(nonogram.puzzle, solved ? &nonogram.solution : nullptr, cell);
}
scene::Scene drawn(const ladder::Ladder& rungs, bool solved, double cell) {
  return ladder::draw(rungs, solved, cell);
}

scene::Scene drawn(const Solved& any, bool solved, double cell) {
  return std::visit([&](const auto& puzzle) { return drawn(puzzle, solved, cell); }, any);
}

/// The largest cell at which a drawing fits. A drawing's size is a multiple of its cell's, plus its frame.
double cellToFit(const Solved& solved, Room room) {
  constexpr double kTrialCell = 100;
  constexpr double kThickestFrame = 2.5;
  const scene::Scene trial = drawn(solved, false, kTrialCell);
  return kTrialCell *
         std::min((room.width - kThickestFrame) / trial.width, (room.height - kThickestFrame) / trial.height);
}

scene::Scene answerTo(const SolvedSudoku& sudoku, Room /*room*/, const PageFormat& format) {
  const double digitSize = format.largePrint ? format.leastType() : 7.5;
  return drawn(sudoku, true, digitSize / sudoku::digitSizeIn(1) + 0.01);
}

scene::Scene answerTo(const SolvedNonogram& nonogram, Room room, const PageFormat& format) {
  const nonogram::Picture& picture = nonogram.solution;
  const double wanted =
      std::max((format.largePrint ? 140.0 : 100.0) / std::max(picture.width(), picture.height()), 3.0);
  const double cell =
      std::min({wanted, (room.width - 1) / picture.width(), (room.height - 1) / picture.height()});
  return draw(picture, nonogram.puzzle.palette, cell);
}

scene::Scene answerTo(const ladder::Ladder& rungs, Room /*room*/, const PageFormat& format) {
  const double size = format.largePrint ? format.leastType() : 9.5;
  scene::Scene list;
  for (const std::string& word : rungs) {
    const bool isEnd = &word == &rungs.front() || &word == &rungs.back();
    list.text({0, list.height + size}, word, {.size = size, .bold = isEnd});
    list.width = std::max(list.width, scene::roomFor(word, size));
    list.height += 1.3 * size;
  }
  return list;
}

}  // namespace

Figure drawPuzzle(const Solved& solved, Room room, const PageFormat& format) {
  constexpr std::array kPleasantCells{24.0, 13.0, 26.5};  // by Kind
  constexpr std::array kLargestCells{44.0, 26.0, 30.0};
  const double enlargement = format.largePrint ? 1.15 : 1;
  const double cell = std::min(cellToFit(solved, room), kLargestCells.at(solved.index()) * enlargement);
  if (cell <= 0) return {};
  Figure figure{drawn(solved, false, cell), cell / (kPleasantCells.at(solved.index()) * enlargement)};
  if (figure.scene.smallestType() < format.leastType()) figure.comfort = 0;
  return figure;
}

scene::Scene drawAnswer(const Solved& solved, Room room, const PageFormat& format) {
  return std::visit([&](const auto& puzzle) { return answerTo(puzzle, room, format); }, solved);
}

std::string describe(const Solved& solved) {
  if (const auto* grid = std::get_if<SolvedSudoku>(&solved))
    return format("a {0}x{0} Sudoku", grid->puzzle.shape.size());
  if (const auto* picture = std::get_if<SolvedNonogram>(&solved)) {
    return format("a {}x{} nonogram", picture->puzzle.width(), picture->puzzle.height());
  }
  return format("a ladder of {} steps", std::get<ladder::Ladder>(solved).size() - 1);
}

scene::Scene exampleOf(Kind kind, const PageFormat& format) {
  const double cell = format.largePrint ? 27 : 20;
  Solved example = ladder::Ladder{"cat", "cot", "dot", "dog"};
  if (kind == Kind::Sudoku) {
    SolvedSudoku small{sudoku::Grid(sudoku::Shape{2, 2}), sudoku::Grid(sudoku::Shape{2, 2})};
    small.puzzle.cells = {1, 0, 0, 4, 0, 4, 0, 0, 0, 0, 4, 0, 4, 0, 2, 1};
    small.solution.cells = {1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1};
    example = small;
  } else if (kind == Kind::Nonogram) {
    nonogram::Picture heart(5, 4);
    std::transform(heart.cells().begin(), heart.cells().end(),
                   ".#.#."
                   "#####"
                   ".###."
                   "..#..",
                   heart.cells().begin(), [](nonogram::Colour, char mark) {
                     return mark == '#' ? nonogram::kFilled : nonogram::kBlank;
                   });
    example = SolvedNonogram{nonogram::puzzleOf(heart), heart};
  }
  return scene::tiled({drawn(example, false, cell), drawn(example, true, cell)}, 2, cell * 1.2);
}

}  // namespace unriddle::book
