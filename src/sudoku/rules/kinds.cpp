#include "sudoku/rules/kinds.h"

#include <algorithm>
#include <array>

#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/error.h"

namespace unriddle::sudoku::rules {

void require(bool holds, const char* fault) {
  if (!holds) throw InputError(fault);
}

void requireCells(const Cells& cells, int fewest, const Setting& setting) {
  if (std::ssize(cells) < fewest) throw InputError(format("needs at least {}", counted(fewest, "cell")));
  for (const int cell : cells) require(setting.puzzle().hasCell(cell), "has a cell that is off the grid");
}

void requireEachOnce(const Cells& cells) {
  CellSet seen;
  for (const int cell : cells) {
    require(!seen.has(cell), "lists a cell twice");
    seen.add(cell);
  }
}

void requireNumber(int value, int least) {
  constexpr int kLargest = 1'000'000;
  if (value < least || value > kLargest) {
    throw InputError(
        format("has the value {}, and needs one from {} to {}", value, least, withCommas(kLargest)));
  }
}

std::string labelAt(std::string_view noun, const Cells& cells, const Puzzle& puzzle) {
  if (cells.empty()) return format("the {}", noun);
  return format("the {} at {}", noun, cellName(puzzle.givens.shape, cells.front()));
}

std::string cannotMake(int sum, std::size_t cellCount) {
  constexpr std::array kNumbers{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"};
  const std::string number = cellCount < kNumbers.size() ? kNumbers[cellCount] : std::to_string(cellCount);
  return format("cannot make {} from {} cell{}", sum, number, cellCount == 1 ? "" : "s");
}

int repeatedDigit(const Cells& cells, Filling digits) {
  Digits seen = 0;
  for (const int cell : cells) {
    if (digits[cell] == 0) continue;
    if ((seen & only(digits[cell])) != 0) return digits[cell];
    seen |= only(digits[cell]);
  }
  return 0;
}

bool missesTotal(const std::vector<Term>& terms, int total, const Setting& setting, Filling digits) {
  int least = 0;
  int most = 0;
  for (const auto [cell, factor] : terms) {
    const int low = factor * (digits[cell] != 0 ? digits[cell] : 1);
    const int high = factor * (digits[cell] != 0 ? digits[cell] : setting.digitCount());
    least += std::min(low, high);
    most += std::max(low, high);
  }
  return total < least || total > most;
}

std::vector<Term> termsOf(std::span<const int> added, std::span<const int> taken) {
  std::vector<Term> terms;
  terms.reserve(added.size() + taken.size());
  for (const int cell : added) terms.push_back({cell, 1});
  for (const int cell : taken) terms.push_back({cell, -1});
  return terms;
}

}  // namespace unriddle::sudoku::rules
