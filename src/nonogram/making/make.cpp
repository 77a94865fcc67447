// A puzzle from a picture, and its verdict. The picture is one solution, so the question is only whether
// there is another. One that differs in a few rows is far easier to find than any solution from the clues
// alone.

#include "unriddle/nonogram/make.h"

#include <algorithm>

namespace unriddle::nonogram {
namespace {

template <class Test>
std::vector<Cell> cellsWhere(const Picture& picture, Test test) {
  std::vector<Cell> cells;
  for (int row = 0; row < picture.height(); ++row) {
    for (int column = 0; column < picture.width(); ++column) {
      if (test(row, column)) cells.push_back({row, column});
    }
  }
  return cells;
}

/// Frees ever taller bands of rows, the rest held to the picture, and at last all of them.
Outcome verdictOn(const Puzzle& puzzle, const Picture& picture, const Board& deduced,
                  const Context& context) {
  for (int rows = 6; rows * 2 < picture.height(); rows *= 3) {
    for (int top = 0; top < picture.height(); top += rows / 2) {
      const auto band = deduced.cells().subspan(top * picture.width(),
                                                std::min(rows, picture.height() - top) * picture.width());
      if (std::all_of(band.begin(), band.end(), isDecided)) continue;
      Board start = boardOf(picture);
      std::copy(band.begin(), band.end(), &start.at(top, 0));
      Outcome outcome = solve(puzzle, {.start = std::move(start)}, context);
      if (outcome.verdict != Verdict::Unique) return outcome;
    }
  }
  return solve(puzzle, {}, context);
}

}  // namespace

Made make(const Artwork& artwork, const MakeOptions& options, const Context& context) {
  const auto repaired = options.repair ? repair(artwork, options.fairness, context) : std::nullopt;
  const Picture& picture = repaired ? *repaired : artwork.picture;
  Made made{.puzzle = puzzleOf(picture, artwork.palette)};
  made.puzzle.credits = artwork.credits;
  made.puzzle.goal = picture;
  made.changed = differingCells(picture, artwork.picture);

  // A repair that the time cut short is still fair, and proving so again is quick.
  constexpr double kSecondsOfGrace = 0.25;
  const Context proving = repaired && context.stopped() ? Context().withTimeout(kSecondsOfGrace) : context;
  Board board = openBoard(made.puzzle);
  made.fair =
      deduce(made.puzzle, board, std::min(options.fairness.logic, Logic::Probe), proving) == Standing::Solved;
  made.undecided =
      cellsWhere(picture, [&](int row, int column) { return !isDecided(board.at(row, column)); });
  made.outcome = verdictOn(made.puzzle, picture, board, proving);
  if (made.outcome.other == picture) made.outcome.other = made.outcome.solution;
  made.outcome.solution = picture;
  return made;
}

}  // namespace unriddle::nonogram
