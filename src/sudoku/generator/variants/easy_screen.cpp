#include "sudoku/generator/variants/easy_screen.h"

#include <utility>

#include "sudoku/generator/variants/digit_sets.h"

namespace unriddle::sudoku {

using techniques::cellBit;
using techniques::Members;

EasyScreen::EasyScreen(const CageStock& stock)
    : solution_(&stock.solution), size_(stock.solution.shape.size()) {
  std::array<int, 3 * kMostDigits> counts{};
  for (int cell = 0; cell < size_ * size_; ++cell) {
    for (int kind = 0; const int index : {cell / size_, cell % size_, stock.regions[cell]}) {
      const int house = kind * size_ + index;
      housesOf_[cell][kind++] = house;
      houses_[house][counts[house]++] = cell;
      houseCells_[house] |= cellBit(cell);
    }
  }
}

std::vector<int> EasyScreen::openCells(const CageLayout& cages) {
  cages_.fill({});
  for (int cell = 0; cell < size_ * size_; ++cell) {
    cageOf_[cell] = cages.cageOf(cell);
    cages_[cageOf_[cell]].cells |= cellBit(cell);
    cages_[cageOf_[cell]].rest |= only(solution_->cells[cell]);
  }
  candidates_.fill(solution_->shape.allDigits());
  changed_ = open_ = cellBit(size_ * size_) - 1;
  while (changed_ != 0 && open_ != 0) {
    const CellSet changed = std::exchange(changed_, 0);
    for (CellSet left = changed; left != 0;) {
      const OpenCage& cage = cages_[cageOf_[techniques::firstOf(left)]];
      left &= ~cage.cells;
      if (cage.rest != 0) sweepCage(cage);
    }
    for (int house = 0; house < 3 * size_; ++house) {
      if ((houseCells_[house] & changed) != 0) sweepHouse(house);
    }
    for (int house = 0; house < 3 * size_ && changed_ == 0; ++house) applyRuleOf45(house);
  }
  std::vector<int> open;
  open.reserve(kMostVariantCells);
  for (const int cell : Members(open_)) open.push_back(cell);
  return open;
}

void EasyScreen::strike(int cell, Digits digits) {
  if ((candidates_[cell] & digits) == 0) return;
  candidates_[cell] &= ~digits;
  changed_ |= cellBit(cell);
}

void EasyScreen::place(int cell) {
  const Digits digit = only(solution_->cells[cell]);
  strike(cell, ~Digits{0});
  open_ &= ~cellBit(cell);
  OpenCage& cage = cages_[cageOf_[cell]];
  cage.placed |= digit;
  cage.rest &= ~digit;
  const auto [row, column, region] = housesOf_[cell];
  for (const int peer : Members((houseCells_[row] | houseCells_[column] | houseCells_[region]) & open_))
    strike(peer, digit);
}

void EasyScreen::sweepCage(const OpenCage& cage) {
  const CellSet cells = cage.cells & open_;
  const bool isPair = techniques::hasTwo(cage.rest);
  const int first = techniques::firstOf(cells);
  const int second = isPair ? techniques::firstOf(cells & (cells - 1)) : first;
  Digits allowed = 0;
  Digits forFirst = 0;
  Digits forSecond = 0;
  for (const Digits set : setsLike(cage.rest, size_)) {
    if ((set & cage.placed) != 0) continue;
    allowed |= set;
    const Digits high = set & (set - 1);
    for (const Digits digit : {high, set ^ high}) {
      if ((candidates_[first] & digit) == 0 || (candidates_[second] & (set ^ digit)) == 0) continue;
      forFirst |= digit;
      forSecond |= set ^ digit;
    }
  }
  if (isPair) {
    strike(first, ~forFirst);
    strike(second, ~forSecond);
  }
  // A naked single is easy only where the sum leaves few digits to keep in mind.
  const bool isNarrow = 3 * techniques::sizeOf(allowed) <= 2 * size_;
  for (const int cell : Members(cells)) {
    strike(cell, ~allowed);
    if (isNarrow && techniques::hasOne(candidates_[cell])) place(cell);
  }
}

void EasyScreen::sweepHouse(int house) {
  Digits once = 0;
  Digits twice = 0;
  for (int index = 0; index < size_; ++index) {
    twice |= once & candidates_[houses_[house][index]];
    once |= candidates_[houses_[house][index]];
  }
  for (int index = 0; index < size_ && once != twice; ++index) {
    if ((candidates_[houses_[house][index]] & ~twice) != 0) place(houses_[house][index]);
  }
}

void EasyScreen::applyRuleOf45(int house) {
  CellSet innies = 0;
  CellSet outies = 0;
  for (const int cell : Members(houseCells_[house] & open_)) {
    const CellSet outside = cages_[cageOf_[cell]].cells & open_ & ~houseCells_[house];
    innies |= outside != 0 ? cellBit(cell) : 0;
    outies |= outside;
  }
  if (innies == 0) return;
  if (!techniques::hasSeveral(innies)) return place(techniques::firstOf(innies));
  if (!techniques::hasSeveral(outies)) place(techniques::firstOf(outies));
}

}  // namespace unriddle::sudoku
