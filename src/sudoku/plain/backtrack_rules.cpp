// Chronological backtracking for any rules. A digit fits a cell if it breaks no rule as that rule is written.
// It shares nothing with the compiled model, so the tests hold both the model and the tuned solver to it.

#include <algorithm>
#include <bit>
#include <utility>

#include "sudoku/plain/backtrack.h"
#include "sudoku/rules/setting.h"

namespace unriddle::sudoku {
namespace {

class RuleBacktracker {
 public:
  RuleBacktracker(const Puzzle& puzzle, Strategy strategy, std::uint64_t limit, const Context& context)
      : setting_(puzzle),
        grid_(puzzle.givens.shape),
        strategy_(strategy),
        limit_(limit),
        context_(&context),
        peers_(grid_.cells.size()),
        constraints_(grid_.cells.size()) {
    for (const rules::House& house : setting_.basicHouses()) {
      for (const int cell : house.cells)
        peers_[cell].insert(peers_[cell].end(), house.cells.begin(), house.cells.end());
    }
    for (const Constraint& constraint : puzzle.rules.constraints) {
      for (const int cell : rules::reachOf(constraint, puzzle)) constraints_[cell].push_back(&constraint);
    }
  }

  Solutions run() && {
    found_.count.complete = !placeGivens() || fill();
    return std::move(found_);
  }

 private:
  /// False if they break a rule.
  bool placeGivens() {
    const std::vector<Digit>& givens = setting_.puzzle().givens.cells;
    for (int cell = 0; cell < std::ssize(givens); ++cell) {
      if (givens[cell] != 0 && (choicesAt(cell) & only(givens[cell])) == 0) return false;
      grid_.cells[cell] = givens[cell];
    }
    return true;
  }

  /// Tries every way to fill the open cells. False if the search must stop.
  bool fill() {
    const auto [cell, choices] = nextCell();
    found_.count.timedOut = context_->stopped();
    if (found_.count.timedOut) return false;
    if (cell < 0) {
      found_.add([this] { return grid_; });
      return found_.count.solutions != limit_;
    }
    for (Digits left = choices; left != 0; left &= left - 1) {
      if (!std::has_single_bit(choices)) ++found_.count.nodes;
      grid_.cells[cell] = lowestDigit(left);
      if (!fill()) return false;
    }
    grid_.cells[cell] = 0;
    return true;
  }

  /// With its choices; -1 if the grid is full.
  std::pair<int, Digits> nextCell() {
    std::pair<int, Digits> best{-1, ~Digits{0}};
    for (int cell = 0; cell < std::ssize(grid_.cells); ++cell) {
      if (grid_.cells[cell] != 0 || !setting_.puzzle().hasCell(cell)) continue;
      const Digits choices = choicesAt(cell);
      if (std::popcount(choices) < std::popcount(best.second)) best = {cell, choices};
      if (strategy_ == Strategy::First || std::popcount(choices) <= 1) break;
    }
    return best;
  }

  Digits choicesAt(int cell) {
    Digits choices = setting_.allDigits();
    for (const int peer : peers_[cell]) {
      if (grid_.cells[peer] != 0) choices &= ~only(grid_.cells[peer]);
    }
    const auto isBroken = [&](const Constraint* constraint) {
      return rules::breaksAt(*constraint, setting_, grid_.cells, cell);
    };
    for (Digits left = choices; left != 0; left &= left - 1) {
      grid_.cells[cell] = lowestDigit(left);
      if (std::any_of(constraints_[cell].begin(), constraints_[cell].end(), isBroken))
        choices &= ~(left & -left);
    }
    grid_.cells[cell] = 0;
    return choices;
  }

  rules::Setting setting_;
  Grid grid_;
  Strategy strategy_;
  std::uint64_t limit_;
  const Context* context_;
  /// For each cell: the cells of its houses, and the constraints that it can break.
  std::vector<std::vector<int>> peers_;
  std::vector<std::vector<const Constraint*>> constraints_;
  Solutions found_;
};

}  // namespace

Solutions backtrack(const Puzzle& puzzle, Strategy strategy, std::uint64_t limit, const Context& context) {
  return RuleBacktracker(puzzle, strategy, limit, context).run();
}

}  // namespace unriddle::sudoku
