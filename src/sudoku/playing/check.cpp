// Judging a player's board. A digit or a set of marks is amiss if no solution agrees with it. Of two
// equal digits in a house, only one that is amiss is blamed.

#include "unriddle/sudoku/check.h"

#include <algorithm>
#include <optional>
#include <variant>

#include "core/format.h"
#include "sudoku/finder.h"
#include "sudoku/rules/setting.h"
#include "unriddle/core/error.h"

namespace unriddle::sudoku {
namespace {

class BoardJudge {
 public:
  BoardJudge(const Puzzle& puzzle, const Board& board, Outcome& outcome, const Context& context)
      : puzzle_(&puzzle.givens),
        board_(&board),
        outcome_(&outcome),
        context_(&context),
        setting_(puzzle),
        houses_(setting_.basicHouses()),
        digits_(board.filled.cells),
        accepted_(puzzle.givens.cells) {
    for (int cell = 0; cell < std::ssize(digits_); ++cell) {
      if (accepted_[cell] != 0 || !puzzle.hasCell(cell)) digits_[cell] = accepted_[cell];
      if (digits_[cell] > puzzle.digitCount()) {
        throw InputError(format("the board has the digit {} in {}, but this Sudoku has 1 to {}",
                                digits_[cell], cellName(puzzle_->shape, cell), puzzle.digitCount()));
      }
    }
    if (outcome.other) allowed_ = finder_.emplace(puzzle).start();
  }

  int digitAt(int cell) const { return digits_[cell]; }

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
    if (!ruledOut && outcome_->solution) {
      accepted_[cell] = entry;
      return std::nullopt;
    }
    if (const auto breach = breachAt(cell)) return mistake(cell, MistakeKind::Conflict, *breach);
    if (!ruledOut) return std::nullopt;
    if (const Constraint* clue = clueRulingOut(cell))
      return mistake(cell, MistakeKind::Conflict, breachOf(*clue, cell));
    return mistake(
        cell, MistakeKind::Wrong,
        format("cannot be {}: that breaks no rule yet, but leads to no solution", symbolOf(entry)));
  }

  std::optional<std::string> breachAt(int cell) {
    const Puzzle& puzzle = setting_.puzzle();
    for (const rules::House& house : houses_) {
      if (std::count(house.cells.begin(), house.cells.end(), cell) == 0) continue;
      for (const int other : house.cells) {
        if (other == cell || digits_[other] != digits_[cell]) continue;
        return format("repeats the {} of {} in {}", symbolOf(digits_[cell]), cellName(puzzle_->shape, other),
                      nameOf(house, puzzle));
      }
    }
    for (const Constraint& constraint : puzzle.rules.constraints) {
      if (isToBlame(cell, constraint, digits_) || isToBlame(cell, constraint, accepted_))
        return breachOf(constraint, cell);
    }
    return std::nullopt;
  }

  std::string breachOf(const Constraint& constraint, int cell) const {
    return format("holds {}, which breaks {}", symbolOf(digits_[cell]),
                  labelOf(constraint, setting_.puzzle()));
  }

  /// Whether the cell's digit breaks a rule that the other digits do not break without it.
  bool isToBlame(int cell, const Constraint& constraint, std::vector<Digit> others) const {
    others[cell] = digits_[cell];
    if (!rules::breaksAt(constraint, setting_, others, cell)) return false;
    others[cell] = 0;
    return !rules::breaksAt(constraint, setting_, others, cell);
  }

  /// A clue whose empty cells the cell's digit leaves no way to fill, as a 9 on a thermometer's bulb does.
  /// A rule over the whole grid is no clue: to follow it from cell to cell is to solve the puzzle.
  const Constraint* clueRulingOut(int cell) {
    const Puzzle& puzzle = setting_.puzzle();
    for (rules::Origin origin = 0; origin < std::ssize(puzzle.rules.constraints); ++origin) {
      const Constraint& clue = puzzle.rules.constraints[origin];
      if (std::holds_alternative<GridRule>(clue)) continue;
      const rules::Cells reach = rules::reachOf(clue, puzzle);
      if (std::count(reach.begin(), reach.end(), cell) == 0) continue;
      for (const std::vector<Digit>* others : {&digits_, &accepted_}) {
        if (!canBeMet(origin, *others, cell, digits_[cell]) && canBeMet(origin, *others, cell, 0))
          return &clue;
      }
    }
    return nullptr;
  }

  /// Judges one clue alone, with `digit` in the cell; 0 empties it.
  bool canBeMet(rules::Origin clue, std::vector<Digit> digits, int cell, Digit digit) {
    if (!model_) model_ = rules::compile(setting_.puzzle());
    digits[cell] = digit;
    std::vector<Digits> candidates(digits.size());
    std::transform(digits.begin(), digits.end(), candidates.begin(),
                   [&](Digit each) { return each == 0 ? setting_.allDigits() : only(each); });
    return rules::narrowBy(*model_, clue, candidates);
  }

  /// Whether it is proved that the cell holds none of the digits. Among several solutions, only those
  /// count that agree with the cells accepted so far.
  bool isRuledOut(int cell, Digits digits) {
    if (!outcome_->solution) return false;
    if (!outcome_->other) return (only(outcome_->solution->cells[cell]) & digits) == 0;
    const Digits before = allowed_[cell];
    allowed_[cell] &= digits;
    const Count found = finder_->search(allowed_, {.limit = 1}, *context_);
    if (found.solutions == 0) allowed_[cell] = before;
    if (found.timedOut) outcome_->verdict = Verdict::Timeout;
    return found.solutions == 0 && !found.timedOut;
  }

  const Grid* puzzle_;
  const Board* board_;
  Outcome* outcome_;
  const Context* context_;
  rules::Setting setting_;
  std::vector<rules::House> houses_;
  /// The givens with all the entries, and with those found to be right so far.
  std::vector<Digit> digits_;
  std::vector<Digit> accepted_;
  /// Compiled when first needed.
  std::optional<rules::Model> model_;
  /// For a puzzle with several solutions.
  std::optional<Finder> finder_;
  std::vector<Digits> allowed_;
};

}  // namespace

Checked check(const Grid& puzzle, const Board& board, const Context& context) {
  validate(puzzle);
  return check(Puzzle{puzzle}, board, context);
}

Checked check(const Puzzle& puzzle, const Board& board, const Context& context) {
  const Shape shape = puzzle.givens.shape;
  const bool marksFit = board.marks.empty() || board.marks.size() == puzzle.givens.cells.size();
  if (board.filled.cells.size() != puzzle.givens.cells.size() || !marksFit) {
    throw InputError(format("the board is {0}x{0} but the puzzle is {1}x{1}; give the board of this puzzle",
                            board.filled.shape.size(), shape.size()));
  }
  Checked checked{.outcome = solve(puzzle, {}, context)};
  BoardJudge judge(puzzle, board, checked.outcome, context);
  for (int cell = 0; cell < shape.cellCount(); ++cell) {
    if (!puzzle.hasCell(cell)) continue;
    if (auto mistake = judge.mistakeAt(cell)) checked.mistakes.push_back(std::move(*mistake));
    if (judge.digitAt(cell) == 0) ++checked.emptyCells;
  }
  const Verdict verdict = checked.outcome.verdict;
  checked.solved = checked.emptyCells == 0 && checked.mistakes.empty() &&
                   (verdict == Verdict::Unique || verdict == Verdict::Multiple);
  return checked;
}

}  // namespace unriddle::sudoku
