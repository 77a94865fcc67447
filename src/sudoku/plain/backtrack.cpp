// Chronological backtracking, the plain solver: pick an open cell, try each digit that its houses lack, and
// take it back if the rest of the grid cannot be filled. It deduces nothing, so it is easy to trust, and the
// tests hold the tuned solvers to it. The two strategies differ only in which cell they pick.

#include "sudoku/plain/backtrack.h"

#include <cassert>
#include <utility>

namespace unriddle::sudoku {
namespace {

class Backtracker {
 public:
  Backtracker(Shape shape, Strategy strategy, std::uint64_t limit, const Context& context,
              const Watcher& watcher)
      : grid_(shape),
        houses_(shape),
        strategy_(strategy),
        limit_(limit),
        pacer_(context),
        watcher_(&watcher) {}

  Solutions run(const Grid& puzzle) {
    const bool wasCutShort = placeGivens(puzzle) && !fill(0, 0);
    found_.count.complete = !wasCutShort;
    return std::move(found_);
  }

 private:
  /// False if two of them clash.
  bool placeGivens(const Grid& puzzle) {
    for (int cell = 0; cell < puzzle.shape.cellCount(); ++cell) {
      const int digit = puzzle.cells[cell];
      if (digit == 0) continue;
      if ((choicesAt(cell) & only(digit)) == 0) return false;
      toggle(cell, digit);
    }
    return true;
  }

  /// Tries every way to fill the open cells. False if the search must stop.
  bool fill(int depth, int lastCell) {
    const int cell = strategy_ == Strategy::First ? firstOpenCell(lastCell) : cellWithFewestChoices();
    if (cell < 0) {
      found_.add([this] { return grid_; });
      return found_.count.solutions != limit_;
    }
    found_.count.timedOut = pacer_.stopped();
    if (found_.count.timedOut) return false;

    const Digits choices = choicesAt(cell);
    const int choiceCount = std::popcount(choices);
    if (choices == 0) return tell({Move::Kind::Stuck, cell, 0, 0, depth});
    for (Digits left = choices; left != 0; left &= left - 1) {
      const int digit = lowestDigit(left);
      if (!tell({Move::Kind::Place, cell, digit, choiceCount, depth})) return false;
      if (choiceCount > 1) ++found_.count.nodes;
      toggle(cell, digit);
      if (!fill(depth + 1, cell)) return false;
      toggle(cell, digit);
      if (!tell({Move::Kind::Remove, cell, digit, choiceCount, depth})) return false;
    }
    return true;
  }

  /// Both give -1 if the grid is full.
  [[nodiscard]] int firstOpenCell(int from) const {
    for (int cell = from; cell < std::ssize(grid_.cells); ++cell) {
      if (grid_.cells[cell] == 0) return cell;
    }
    return -1;
  }

  /// A cell with one choice, or none, is as good as any.
  [[nodiscard]] int cellWithFewestChoices() const {
    int best = -1;
    int fewest = kMaxSize + 1;
    for (int cell = 0; cell < std::ssize(grid_.cells) && fewest > 1; ++cell) {
      if (grid_.cells[cell] != 0) continue;
      if (const int choices = std::popcount(choicesAt(cell)); choices < fewest) {
        best = cell;
        fewest = choices;
      }
    }
    return best;
  }

  [[nodiscard]] Digits choicesAt(int cell) const {
    const auto [row, column, box] = houses_.housesOf(cell);
    return grid_.shape.allDigits() & ~(held_[row] | held_[column] | held_[box]);
  }

  /// Puts the digit in, or takes it out again.
  void toggle(int cell, int digit) {
    grid_.cells[cell] ^= digit;
    for (const int house : houses_.housesOf(cell)) held_[house] ^= only(digit);
  }

  [[nodiscard]] bool tell(const Move& move) const { return !*watcher_ || (*watcher_)(move); }

  Grid grid_;
  Houses houses_;
  std::array<Digits, std::size_t{3} * kMaxSize> held_{};
  Strategy strategy_;
  std::uint64_t limit_;
  Pacer pacer_;
  const Watcher* watcher_;
  Solutions found_;
};

}  // namespace

Solutions backtrack(const Grid& puzzle, Strategy strategy, std::uint64_t limit, const Context& context,
                    const Watcher& watcher) {
  assert(strategy == Strategy::First || strategy == Strategy::Fewest);
  return Backtracker(puzzle.shape, strategy, limit, context, watcher).run(puzzle);
}

}  // namespace unriddle::sudoku
