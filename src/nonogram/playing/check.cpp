// A board is judged by the clues, not by one picture. If no solution completes it, the mistakes are the cells
// that differ from a solution which keeps as much of the player's work as can be kept.

#include "unriddle/nonogram/check.h"

#include <algorithm>

#include "core/format.h"
#include "nonogram/playing/words.h"

namespace unriddle::nonogram {
namespace {

Outcome completionOf(const Puzzle& puzzle, Board board, const Context& context) {
  return solve(puzzle, {.start = std::move(board)}, context);
}

/// The fixed cells, and those of the player's that agree with the picture.
Board agreedPart(Board fixed, const Board& board, const Picture& picture) {
  for (std::size_t cell = 0; cell < board.cells().size(); ++cell) {
    if (allows(board.cells()[cell], picture.cells()[cell])) fixed.cells()[cell] &= board.cells()[cell];
  }
  return fixed;
}

/// Moves from one solution to another while that keeps one more of the player's cells. Nothing on a timeout.
std::optional<Picture> nearestSolution(const Puzzle& puzzle, Board fixed, const Board& board, Picture picture,
                                       const Context& context) {
  if (deduce(puzzle, fixed, Logic::Line, context) == Standing::Timeout) return std::nullopt;
  for (std::size_t cell = 0; cell < board.cells().size(); ++cell) {
    const Candidates entry = board.cells()[cell];
    if (allows(entry, picture.cells()[cell]) || (entry & fixed.cells()[cell]) == 0) continue;
    Board tried = agreedPart(fixed, board, picture);
    tried.cells()[cell] &= entry;
    Outcome outcome = completionOf(puzzle, std::move(tried), context);
    if (outcome.verdict == Verdict::Timeout) return std::nullopt;
    if (outcome.solution) picture = std::move(*outcome.solution);
  }
  return picture;
}

std::vector<Mistake> mistakesAgainst(const Puzzle& puzzle, const Board& board, const Picture& solution) {
  std::vector<bool> broken;
  for (int line = 0; line < puzzle.height() + puzzle.width(); ++line) {
    const int column = line - puzzle.height();
    auto cells = column < 0 ? board.row(line) : board.column(column);
    broken.push_back(!solveLine(column < 0 ? puzzle.rows[line] : puzzle.columns[column], cells));
  }
  std::vector<Mistake> mistakes;
  for (int row = 0; row < puzzle.height(); ++row) {
    for (int column = 0; column < puzzle.width(); ++column) {
      const Candidates entry = board.at(row, column) & anyOf(puzzle.colours());
      if (allows(entry, solution.at(row, column))) continue;
      const Cell cell{row, column};
      const int line = broken[row] ? row : puzzle.height() + column;
      const std::string claim = format("{} is {}", nameOf(cell), namesOfColours(puzzle, entry));
      if (!isDecided(entry)) {
        mistakes.push_back(
            {cell, MistakeKind::Mark, format("The right colour of {} is struck out.", nameOf(cell))});
      } else if (broken[line]) {
        mistakes.push_back({cell, MistakeKind::Conflict,
                            format("{}, and {} no longer fits its clue.", claim, nameOfLine(puzzle, line))});
      } else {
        mistakes.push_back(
            {cell, MistakeKind::Wrong,
             format("{}, which breaks no clue yet, but the board cannot be finished that way.", claim)});
      }
    }
  }
  return mistakes;
}

}  // namespace

Checked check(const Puzzle& puzzle, const Board& board, const Context& context,
              const std::optional<Board>& given) {
  Board fixed = given ? *given : openBoard(puzzle);
  Board start = board;
  fitToPuzzle(fixed, puzzle);
  fitToPuzzle(start, puzzle);
  for (std::size_t cell = 0; cell < start.cells().size(); ++cell) start.cells()[cell] &= fixed.cells()[cell];

  Checked checked{.openCells = countUndecided(board)};
  Outcome outcome = completionOf(puzzle, start, context);
  if (outcome.verdict == Verdict::None && start != fixed) {
    outcome = completionOf(puzzle, fixed, context);
    if (outcome.solution)
      outcome.solution = nearestSolution(puzzle, fixed, board, *outcome.solution, context);
    if (outcome.solution) checked.mistakes = mistakesAgainst(puzzle, board, *outcome.solution);
  }
  checked.verdict = outcome.solution                   ? Verdict::Found
                    : outcome.verdict == Verdict::None ? Verdict::None
                                                       : Verdict::Timeout;
  checked.reason = outcome.reason;
  checked.solved = outcome.solution && checked.openCells == 0 && checked.mistakes.empty();
  return checked;
}

}  // namespace unriddle::nonogram
