// Judging a player's board. A digit or a set of marks is amiss if no solution agrees with it. Of two
// equal digits in a house, only one that is amiss is blamed.

#include "unriddle/sudoku/check.h"

#include "core/format.h"
#include "unriddle/core/error.h"
#include "unriddle/sudoku/houses.h"

namespace unriddle::sudoku {
namespace {

class BoardJudge {
 public:
  BoardJudge(const Grid& puzzle, const Board& board, Outcome& outcome, const Context& context)
      : puzzle_(&puzzle),
        board_(&board),
        outcome_(&outcome),
        context_(&context),
        houses_(puzzle.shape),
        allowed_(candidatesOf(puzzle, houses_)) {}

  int digitAt(int cell) const {
    return puzzle_->cells[cell] != 0 ? puzzle_->cells[cell] : board_->filled.cells[cell];
  }

  std::optional<Mistake> mistakeAt(int cell) {
    const int given = puzzle_->cells[cell];
    const int entry = board_->filled.cells[cell];
    if (given != 0) {
      if (entry == 0 || entry == given) return std::nullopt;
      return mistake(cell, MistakeKind::Conflict,
                     format("is given as {}, but the board has {}", symbolOf(given), symbolOf(entry)));
    }
    if (entry != 0) return mistakeInEntry(cell, entry);
    const Digits marks = board_->marks.empty() ? 0 : board_->marks[cell];
    if (marks == 0 || !isRuledOut(cell, marks)) return std::nullopt;
    return mistake(cell, MistakeKind::Mark, "has lost its true digit from its pencil marks");
  }

 private:
  Mistake mistake(int cell, MistakeKind kind, const std::string& what) const {
    const Shape shape = puzzle_->shape;
    return {{shape.rowOf(cell), shape.columnOf(cell)}, kind, format("{} {}.", cellName(shape, cell), what)};
  }

  std::optional<Mistake> mistakeInEntry(int cell, int entry) {
    const bool ruledOut = isRuledOut(cell, only(entry));
    if (!ruledOut && outcome_->solution) return std::nullopt;
    for (const int house : houses_.housesOf(cell)) {
      for (const int other : houses_.cellsOf(house)) {
        if (other == cell || digitAt(other) != entry) continue;
        return mistake(cell, MistakeKind::Conflict,
                       format("repeats the {} of {} in {}", symbolOf(entry), cellName(puzzle_->shape, other),
                              houses_.nameOf(house)));
      }
    }
    if (!ruledOut) return std::nullopt;
    return mistake(
        cell, MistakeKind::Wrong,
        format("cannot be {}: that breaks no rule yet, but leads to no solution", symbolOf(entry)));
  }

  /// Whether it is proved that the cell holds none of the digits. Among several solutions, only those
  /// count that agree with the cells accepted so far.
  bool isRuledOut(int cell, Digits digits) {
    if (!outcome_->solution) return false;
    if (!outcome_->other) return (only(outcome_->solution->cells[cell]) & digits) == 0;
    const Digits before = allowed_[cell];
    allowed_[cell] &= digits;
    const Count found = count(puzzle_->shape, allowed_, 1, *context_);
    if (found.solutions == 0) allowed_[cell] = before;
    if (found.timedOut) outcome_->verdict = Verdict::Timeout;
    return found.solutions == 0 && !found.timedOut;
  }

  const Grid* puzzle_;
  const Board* board_;
  Outcome* outcome_;
  const Context* context_;
  Houses houses_;
  std::vector<Digits> allowed_;
};

}  // namespace

Checked check(const Grid& puzzle, const Board& board, const Context& context) {
  const Shape shape = puzzle.shape;
  const bool marksFit = board.marks.empty() || board.marks.size() == puzzle.cells.size();
  if (board.filled.cells.size() != puzzle.cells.size() || !marksFit) {
    throw InputError(format("the board is {0}x{0} but the puzzle is {1}x{1}; give the board of this puzzle",
                            board.filled.shape.size(), shape.size()));
  }
  Checked checked{.outcome = solve(puzzle, {}, context)};
  BoardJudge judge(puzzle, board, checked.outcome, context);
  for (int cell = 0; cell < shape.cellCount(); ++cell) {
    if (auto mistake = judge.mistakeAt(cell)) checked.mistakes.push_back(std::move(*mistake));
    if (judge.digitAt(cell) == 0) ++checked.emptyCells;
  }
  const Verdict verdict = checked.outcome.verdict;
  checked.solved = checked.emptyCells == 0 && checked.mistakes.empty() &&
                   (verdict == Verdict::Unique || verdict == Verdict::Multiple);
  return checked;
}

}  // namespace unriddle::sudoku
