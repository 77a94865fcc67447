// Why a puzzle has no solution, in the simplest terms that are true of it: givens that clash, then a cell or
// some digits without room, then the same once the forced digits are filled in.

#include <algorithm>
#include <optional>

#include "core/format.h"
#include "core/text.h"
#include "sudoku/masks.h"
#include "unriddle/sudoku/solve.h"

namespace unriddle::sudoku {
namespace {

using Reason = std::optional<std::string>;

Reason findRepeatedGiven(const Grid& puzzle, const Houses& houses) {
  for (int house = 0; house < houses.count(); ++house) {
    Digits seen = 0;
    for (const int cell : houses.cellsOf(house)) {
      const int digit = puzzle.cells[cell];
      if (digit == 0) continue;
      if ((seen & only(digit)) != 0) {
        return format("{} is given twice in {}", symbolOf(digit), houses.nameOf(house));
      }
      seen |= only(digit);
    }
  }
  return std::nullopt;
}

/// Seats a house's digits in its cells, moving earlier ones aside where needed. If a digit finds no seat, the
/// digits that were asked to move have too few cells between them (Hall's theorem).
class Seating {
 public:
  Seating(const Candidates& candidates, std::span<const std::uint16_t> cells)
      : candidates_(&candidates), cells_(cells) {}

  /// Those digits, or none.
  Digits findCrowd() {
    for (int digit = 1; digit <= std::ssize(cells_); ++digit) {
      asked_ = 0;
      if (!seat(only(digit))) return asked_;
    }
    return 0;
  }

 private:
  bool seat(Digits digit) {
    asked_ |= digit;
    for (std::size_t place = 0; place < cells_.size(); ++place) {
      if (((*candidates_)[cells_[place]] & digit) == 0 || (seated_[place] & asked_) != 0) continue;
      if (seated_[place] == 0 || seat(seated_[place])) {
        seated_[place] = digit;
        return true;
      }
    }
    return false;
  }

  const Candidates* candidates_;
  std::span<const std::uint16_t> cells_;
  std::array<Digits, kMaxSize> seated_{};
  Digits asked_ = 0;
};

std::string describeCrowd(Digits crowd, const std::string& house) {
  std::vector<std::string> symbols;
  for (; crowd != 0; crowd &= crowd - 1) symbols.emplace_back(1, symbolOf(lowestDigit(crowd)));
  if (symbols.size() == 1) return format("{} has no place in {}", symbols[0], house);
  return format("{} have only {} between them in {}", listed(symbols), counted(symbols.size() - 1, "cell"),
                house);
}

Reason findLackOfRoom(const Candidates& candidates, const Houses& houses) {
  if (const auto empty = std::find(candidates.begin(), candidates.end(), 0); empty != candidates.end()) {
    return "no digit fits " + cellName(houses.shape(), static_cast<int>(empty - candidates.begin()));
  }
  Reason simplest;
  int fewest = kMaxSize + 1;
  for (int house = 0; house < houses.count(); ++house) {
    const Digits crowd = Seating(candidates, houses.cellsOf(house)).findCrowd();
    if (crowd == 0 || std::popcount(crowd) >= fewest) continue;
    fewest = std::popcount(crowd);
    simplest = describeCrowd(crowd, houses.nameOf(house));
  }
  return simplest;
}

}  // namespace

std::string whyUnsolvable(const Grid& puzzle) {
  validate(puzzle);
  const Houses houses(puzzle.shape);
  if (Reason reason = findRepeatedGiven(puzzle, houses)) return *reason;
  Candidates candidates = candidatesOf(puzzle, houses);
  if (Reason reason = findLackOfRoom(candidates, houses)) return *reason;
  // A deduction that fails stops at the contradiction, so the candidates show it.
  Deducer(houses).settle(candidates);
  if (Reason reason = findLackOfRoom(candidates, houses))
    return "after the steps that the givens force, " + *reason;
  return "no givens clash, but every way of filling the other cells ends in a contradiction";
}

}  // namespace unriddle::sudoku
