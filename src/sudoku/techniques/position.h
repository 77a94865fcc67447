// A puzzle in mid-solve: the options that are still open in every choice. It also remembers when each
// cell, house and digit last changed, so that a technique need not look again where it found nothing.

#pragma once

#include <array>
#include <span>
#include <vector>

#include "sudoku/techniques/layout.h"

namespace unriddle::sudoku::techniques {

/// Counts a position's changes.
using Moment = int;

class Position {
 public:
  /// Every empty cell has all the candidates that its peers allow. To be solved, the digits must not clash.
  Position(const Layout& layout, std::span<const Digit> digits);

  const Layout& layout() const { return *layout_; }
  bool isFull() const { return emptyCells_ == 0; }
  int digitAt(int cell) const { return digits_[cell]; }

  /// Empty for a choice that is settled by a placed digit.
  Mask optionsOf(Choice choice) const { return open_[choice]; }
  const std::vector<Mask>& allOptions() const { return open_; }
  Digits candidates(int cell) const { return open_[cell]; }
  /// Its digit, or else its candidates.
  Digits possibleIn(int cell) const { return digits_[cell] != 0 ? only(digits_[cell]) : open_[cell]; }
  /// Those of the cells that have one of the digits as a candidate.
  std::vector<int> placesAmong(std::span<const int> cells, Digits digits) const;
  Mask places(int house, int digit) const { return open_[layout_->choice(house, digit)]; }
  bool isOpen(int cell, int digit) const { return (open_[cell] & only(digit)) != 0; }

  /// The digits that the house has yet to be given, and those of them that have a single place.
  Digits missingFrom(int house) const { return houses_[house].missing; }
  Digits loneIn(int house) const { return houses_[house].lone; }
  int emptyCellsIn(int house) const { return sizeOf(missingFrom(house)); }

  Moment now() const { return now_; }
  Moment lastChangeToCell(int cell) const { return cellChanged_[cell]; }
  Moment lastChangeToHouse(int house) const { return houses_[house].changed; }
  Moment lastChangeToDigit(int digit) const { return digitChanged_[digit]; }

  /// Also strikes out the option's rivals.
  void place(Option option);
  void strike(Option option);

 private:
  struct HouseState {
    Digits missing = 0;
    Digits lone = 0;
    Moment changed = 1;
  };

  void openOptions(int cell);

  const Layout* layout_;
  std::vector<Digit> digits_;
  std::vector<Mask> open_;
  std::vector<HouseState> houses_;
  std::vector<Moment> cellChanged_;
  std::array<Moment, kMaxSize + 1> digitChanged_{};
  Moment now_ = 1;
  int emptyCells_ = 0;
};

/// A small grid's candidates as sets of cells, for the patterns that ask which cells see which.
struct Planes {
  explicit Planes(const Position& position);

  std::array<CellSet, kMaxSmallSize + 1> withDigit{};
  CellSet empty = 0;
  CellSet withTwo = 0;
  CellSet withThree = 0;
};

}  // namespace unriddle::sudoku::techniques
