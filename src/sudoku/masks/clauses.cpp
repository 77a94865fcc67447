#include "sudoku/masks/clauses.h"

#include <cassert>
#include <numeric>
#include <utility>

namespace unriddle::sudoku {

Clauses::Clauses(const Houses& houses, Candidates start)
    : start_(std::move(start)), firstLiterals_(start_.size()) {
  for (int cell = 0; cell < std::ssize(start_); ++cell) {
    if (!isSingle(start_[cell])) addCell(cell);
  }
  for (int house = 0; house < houses.count(); ++house) {
    for (int digit = 1; digit <= houses.shape().size(); ++digit) addHouse(houses.cellsOf(house), only(digit));
  }
}

sat::Literal Clauses::literalOf(int cell, Digits digit) const {
  assert(!isSingle(start_[cell]) && (start_[cell] & digit) != 0);
  return firstLiterals_[cell] + std::popcount(start_[cell] & (digit - 1));
}

void Clauses::addCell(int cell) {
  std::vector<sat::Literal> digits(std::popcount(start_[cell]));
  firstLiterals_[cell] = solver_.newVariables(static_cast<int>(digits.size()));
  std::iota(digits.begin(), digits.end(), firstLiterals_[cell]);
  solver_.addExactlyOne(digits);
}

void Clauses::addHouse(std::span<const std::uint16_t> cells, Digits digit) {
  std::vector<sat::Literal> places;
  for (const int cell : cells) {
    if (start_[cell] == digit) return;
    if ((start_[cell] & digit) != 0) places.push_back(literalOf(cell, digit));
  }
  solver_.addExactlyOne(places);
}

sat::Result Clauses::solve(std::span<const Guess> guesses, const Context& context) {
  for (const Guess& guess : guesses) {
    const sat::Literal literal = literalOf(guess.cell, guess.digit);
    solver_.assume(guess.holds ? literal : -literal);
  }
  return solver_.solve(context);
}

Candidates Clauses::solution() const {
  Candidates cells = start_;
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    Digits& left = cells[cell];
    while (!isSingle(left) && !solver_.holds(literalOf(cell, left & -left))) left &= left - 1;
    left &= -left;
  }
  return cells;
}

}  // namespace unriddle::sudoku
