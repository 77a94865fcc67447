// A board is judged by the clues, not by one picture. If no solution completes it, the mistakes are a minimal
// correction set: cells that must be opened again. A single cell that will do is found by bisection.
// Otherwise the cells most to blame are opened first, starting with the broken lines, and then all that can
// be kept is put back.

#include "unriddle/nonogram/check.h"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/format.h"
#include "nonogram/line/propagator.h"
#include "nonogram/playing/words.h"

namespace unriddle::nonogram {
namespace {

bool isBroken(const Line& line, const Board& board) {
  std::vector<Candidates> cells = cellsAlong(line, board);
  return !solveLine(*line.clue, cells);
}

/// Finds a solution that keeps as much of a player's board as it can. It throws Stopped on a timeout.
class Corrector {
 public:
  /// The board lies within `fixed`, and no solution completes it.
  Corrector(const Puzzle& puzzle, const Board& fixed, const Board& board, const Context& context)
      : puzzle_(&puzzle), fixed_(&fixed), board_(&board), meter_(context), lines_(linesOf(puzzle)) {}

  /// Nothing if the puzzle has no solution at all.
  std::optional<Picture> nearestSolution() {
    std::vector<int> brokenThrough(board_->cells().size());
    int broken = 0;
    for (const Line& line : lines_) {
      meter_.spend(line.effort());
      if (!isBroken(line, *board_)) continue;
      ++broken;
      for (int place = 0; place < line.length; ++place) ++brokenThrough[line.cell(place)];
    }
    const auto entriesIn = [&](int lines) {
      std::vector<int> cells;
      for (int cell = 0; cell < std::ssize(brokenThrough); ++cell) {
        if (brokenThrough[cell] >= lines && board_->cells()[cell] != fixed_->cells()[cell])
          cells.push_back(cell);
      }
      return cells;
    };
    const Logic logic =
        standingOf(*board_, Logic::Line) == Standing::Contradiction ? Logic::Line : Logic::Probe;
    if (auto picture = withOneOpened(entriesIn(broken), logic)) return picture;
    std::optional<Picture> picture = completionOf(opened(entriesIn(2)));
    if (!picture) picture = completionOf(opened(slipsOfBrokenLines(entriesIn(2))));
    if (!picture) picture = completionOf(withFailingLinesOpened(opened(entriesIn(1))));
    if (!picture) picture = completionOf(*fixed_);
    return picture ? std::optional(keepingMore(std::move(*picture))) : std::nullopt;
  }

 private:
  /// Full solves for a single slip, beyond which the puzzle is too hard for that to pay.
  static constexpr int kMostSingleTries = 64;

  std::optional<Picture> completionOf(Board board) {
    Outcome outcome = solve(*puzzle_, {.start = std::move(board)}, meter_.context());
    if (!outcome.solution && outcome.verdict == Verdict::Timeout) throw Stopped();
    return std::move(outcome.solution);
  }

  Standing standingOf(Board board, Logic logic) {
    const Standing standing = deduce(*puzzle_, board, logic, meter_.context());
    if (standing == Standing::Timeout) throw Stopped();
    return standing;
  }

  [[nodiscard]] Board opened(std::span<const int> cells) const {
    Board board = *board_;
    for (const int cell : cells) board.cells()[cell] = fixed_->cells()[cell];
    return board;
  }

  /// If the board still fails with all these cells open, no one of them is the slip.
  std::optional<Picture> withOneOpened(std::span<const int> cells, Logic logic) {
    if (cells.empty() || singleTries_ == kMostSingleTries ||
        standingOf(opened(cells), logic) == Standing::Contradiction)
      return std::nullopt;
    if (cells.size() == 1) {
      ++singleTries_;
      return completionOf(opened(cells));
    }
    auto picture = withOneOpened(cells.first(cells.size() / 2), logic);
    return picture ? picture : withOneOpened(cells.subspan(cells.size() / 2), logic);
  }

  /// Adds each cell that alone would mend a line which is broken even with `cells` open.
  std::vector<int> slipsOfBrokenLines(std::vector<int> cells) {
    const Board board = opened(cells);
    for (const Line& line : lines_) {
      if (!isBroken(line, board)) continue;
      for (int place = 0; place < line.length; ++place) {
        meter_.spend(line.effort());
        std::vector<Candidates> mended = cellsAlong(line, board);
        mended[place] = fixed_->cells()[line.cell(place)];
        if (solveLine(*line.clue, mended)) cells.push_back(line.cell(place));
      }
    }
    return cells;
  }

  /// Opens the line at which line reasoning fails, for as long as there is one with an entry.
  Board withFailingLinesOpened(Board board) {
    for (Board before; before != board;) {
      before = board;
      const auto propagator = Propagator::make(*puzzle_, board, meter_);
      if (propagator->settle()) break;
      const Line& line = lines_[propagator->failedLine()];
      for (int place = 0; place < line.length; ++place)
        board.cells()[line.cell(place)] = fixed_->cells()[line.cell(place)];
    }
    return board;
  }

  /// Moves from one solution to another while that keeps one more of the player's cells.
  Picture keepingMore(Picture picture) {
    const auto entries = board_->cells();
    Board possible = *fixed_;
    if (deduce(*puzzle_, possible, Logic::Line, meter_.context()) == Standing::Timeout) throw Stopped();
    for (std::size_t cell = 0; cell < entries.size(); ++cell) {
      if (allows(entries[cell], picture.cells()[cell]) || (entries[cell] & possible.cells()[cell]) == 0)
        continue;
      Board tried = possible;
      for (std::size_t other = 0; other < entries.size(); ++other) {
        if (other == cell || allows(entries[other], picture.cells()[other]))
          tried.cells()[other] &= entries[other];
      }
      if (auto better = completionOf(std::move(tried))) picture = std::move(*better);
    }
    return picture;
  }

  const Puzzle* puzzle_;
  const Board* fixed_;
  const Board* board_;
  Meter meter_;
  std::vector<Line> lines_;
  int singleTries_ = 0;
};

std::ptrdiff_t countMisses(const Board& board, const Picture& picture) {
  std::ptrdiff_t misses = 0;
  for (std::size_t cell = 0; cell < board.cells().size(); ++cell)
    misses += allows(board.cells()[cell], picture.cells()[cell]) ? 0 : 1;
  return misses;
}

std::vector<Mistake> mistakesAgainst(const Puzzle& puzzle, const Board& board, const Picture& solution) {
  std::vector<bool> broken;
  for (const Line& line : linesOf(puzzle)) broken.push_back(isBroken(line, board));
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
  const bool isSound = fitToPuzzle(fixed, puzzle);
  fitToPuzzle(start, puzzle);
  bool contradictsGiven = false;
  for (std::size_t cell = 0; cell < start.cells().size(); ++cell) {
    const Candidates agreed = start.cells()[cell] & fixed.cells()[cell];
    contradictsGiven = contradictsGiven || agreed == 0;
    start.cells()[cell] = agreed == 0 ? fixed.cells()[cell] : agreed;
  }

  Checked checked{.openCells = countUndecided(board)};
  Outcome outcome = solve(puzzle, {.start = start}, context);
  const bool isAmiss = outcome.verdict == Verdict::None && start != fixed && isSound && !evidentFlaw(puzzle);
  if (isAmiss) {
    const bool inTime =
        finishes([&] { outcome.solution = Corrector(puzzle, fixed, start, context).nearestSolution(); });
    if (!inTime) outcome.verdict = Verdict::Timeout;
    if (inTime && !outcome.solution) outcome = solve(puzzle, {.start = fixed}, context);
    // Between equally good readings of the board, the setter's picture is the likelier.
    const auto& goal = puzzle.goal;
    if (outcome.solution && goal && solves(*goal, puzzle) && countMisses(fixed, *goal) == 0 &&
        countMisses(start, *goal) <= countMisses(start, *outcome.solution))
      outcome.solution = goal;
  }
  if (outcome.solution && (isAmiss || contradictsGiven))
    checked.mistakes = mistakesAgainst(puzzle, board, *outcome.solution);
  checked.verdict = outcome.solution                   ? Verdict::Found
                    : outcome.verdict == Verdict::None ? Verdict::None
                                                       : Verdict::Timeout;
  if (checked.verdict == Verdict::None) checked.reason = outcome.reason;
  checked.solved = outcome.solution && checked.openCells == 0 && checked.mistakes.empty();
  return checked;
}

}  // namespace unriddle::nonogram
