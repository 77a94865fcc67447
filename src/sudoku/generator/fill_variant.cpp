// Randomised backtracking with singles, on a cell of fewest candidates. The digits are interchangeable, so
// the first house is filled at once, and a search that then runs out has proved that there is no grid.

#include <algorithm>
#include <cassert>
#include <numeric>
#include <span>
#include <vector>

#include "sudoku/generator/fill.h"

namespace unriddle::sudoku {
namespace {

class VariantFiller {
 public:
  VariantFiller(const HouseMap& map, std::uint64_t guesses, Random& random)
      : map_(&map),
        random_(&random),
        cellCount_(map.shape().cellCount()),
        all_(only(map.digitCount() + 1) - 1),
        guessesLeft_(guesses) {
    assert(all_ < kPlaced);
    stack_.reserve(cellCount_ * cellCount_);
    pending_.reserve(cellCount_);
  }

  Filling run() {
    for (int cell = 0; cell < cellCount_; ++cell)
      stack_.push_back(map_->housesOf(cell).empty() ? kPlaced : all_);
    std::vector<int> digits(map_->digitCount());
    std::iota(digits.begin(), digits.end(), 1);
    random_->shuffle(digits);
    for (std::size_t place = 0; place < digits.size(); ++place)
      narrow(map_->cellsOf(0)[place], only(digits[place]));
    if (!search()) return {.impossible = guessesLeft_ > 0};
    Grid grid(map_->shape());
    for (int cell = 0; cell < cellCount_; ++cell) {
      if (top()[cell] != kPlaced) grid.cells[cell] = static_cast<Digit>(lowestDigit(top()[cell]));
    }
    return {.grid = std::move(grid)};
  }

 private:
  /// Marks a cell whose digit has left its peers.
  static constexpr std::uint16_t kPlaced = 1U << 15;

  std::uint16_t* top() { return &stack_[stack_.size() - cellCount_]; }

  void narrow(int cell, Digits digit) {
    top()[cell] = digit;
    pending_.push_back(cell);
  }

  bool placePending() {
    std::uint16_t* const cells = top();
    while (!pending_.empty()) {
      const int cell = pending_.back();
      pending_.pop_back();
      const Digits digit = cells[cell] & all_;
      cells[cell] |= kPlaced;
      for (const int peer : map_->peersOf(cell)) {
        const Digits before = cells[peer];
        const Digits after = before & ~digit;
        cells[peer] = after;
        // One test for the rare case that the peer lost the digit and has at most one left.
        if (((after & (after - 1)) | (~before & digit)) != 0) continue;
        if ((after & all_) == 0) return false;
        pending_.push_back(peer);
      }
    }
    return true;
  }

  bool findHiddenSingles() {
    const std::uint16_t* const cells = top();
    for (int house = 0; house < map_->houseCount() && pending_.empty(); ++house) {
      Digits once = 0;
      Digits twice = 0;
      Digits placed = 0;
      for (const int cell : map_->cellsOf(house)) {
        twice |= once & cells[cell];
        once |= cells[cell];
        placed |= cells[cell] >= kPlaced ? cells[cell] : 0;
      }
      if ((once & all_) != all_) return false;
      const Digits lone = all_ & ~twice & ~placed;
      if (lone == 0) continue;
      for (const int cell : map_->cellsOf(house)) {
        if (techniques::hasSeveral(cells[cell] & lone)) return false;
        if ((cells[cell] & lone) != 0) narrow(cell, cells[cell] & lone);
      }
    }
    return true;
  }

  /// -1 if the grid is full.
  int chooseCell() {
    const std::uint16_t* const cells = top();
    int best = -1;
    int fewest = kMaxSize;
    for (int cell = 0; cell < cellCount_ && fewest > 2; ++cell) {
      if (cells[cell] >= kPlaced) continue;
      const int count = techniques::sizeOf(Digits{cells[cell]});
      if (count < fewest) best = cell;
      fewest = std::min(fewest, count);
    }
    return best;
  }

  /// Leaves a full grid on top of the stack, or returns false.
  bool search() {
    do {
      if (!placePending() || !findHiddenSingles()) {
        pending_.clear();
        return false;
      }
    } while (!pending_.empty());
    const int cell = chooseCell();
    if (cell < 0) return true;
    const std::size_t size = stack_.size();
    for (Digits untried = top()[cell]; untried != 0 && guessesLeft_ > 0;) {
      const Digits digit = only(randomDigitOf(untried, *random_));
      untried &= ~digit;
      --guessesLeft_;
      stack_.resize(size + cellCount_);
      std::copy_n(&stack_[size - cellCount_], cellCount_, top());
      narrow(cell, digit);
      if (search()) return true;
      stack_.resize(size);
    }
    return false;
  }

  const HouseMap* map_;
  Random* random_;
  int cellCount_;
  Digits all_;
  std::uint64_t guessesLeft_;
  /// Each cell's candidates, once for every guess that stands.
  std::vector<std::uint16_t> stack_;
  /// Cells with one candidate that has yet to leave their peers.
  std::vector<int> pending_;
};

}  // namespace

Filling randomSolution(const HouseMap& map, std::uint64_t guesses, Random& random) {
  return VariantFiller(map, guesses, random).run();
}

}  // namespace unriddle::sudoku
