// The tables of one grid shape, in the terms that the techniques share. An *option* is a digit in a
// cell. A *choice* is a list of options of which exactly one is true: the digits of a cell, or the places
// of a digit in a house. Every option belongs to four choices.

#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "sudoku/techniques/bits.h"
#include "unriddle/sudoku/houses.h"

namespace unriddle::sudoku::techniques {

using Option = int;
using Choice = int;

enum class HouseKind : std::uint8_t { Row, Column, Box };

/// People look at boxes first.
inline constexpr std::array kScanOrder{HouseKind::Box, HouseKind::Column, HouseKind::Row};

/// Where an option stands in one of its choices.
struct Slot {
  std::uint16_t choice;
  std::uint8_t place;
  std::uint8_t house;  ///< unless the choice is the cell's
};

class Layout {
 public:
  explicit Layout(Shape shape);

  /// Builds the tables, except for the 9x9 grid's, which are shared.
  static std::shared_ptr<const Layout> of(Shape shape);

  Shape shape() const { return houses_.shape(); }
  const Houses& houses() const { return houses_; }
  int size() const { return size_; }
  int cellCount() const { return cellCount_; }
  Numbers cells() const { return {0, cellCount_}; }
  Numbers digits() const { return {1, size_ + 1}; }

  const std::vector<int>& housesInScanOrder() const { return scanOrder_; }
  Numbers housesOf(HouseKind kind) const { return {house(kind, 0), house(kind, size_)}; }
  int house(HouseKind kind, int index) const { return static_cast<int>(kind) * size_ + index; }
  HouseKind kindOf(int house) const { return static_cast<HouseKind>(house / size_); }
  int houseOf(int cell, HouseKind kind) const { return houses_.housesOf(cell)[static_cast<int>(kind)]; }
  int cellAt(int house, int place) const { return houses_.cellsOf(house)[place]; }
  std::vector<int> cellsAt(int house, Mask places) const;
  int placeOf(int cell, int house) const;
  /// The places of `house` that also lie in `other`.
  Mask overlap(int house, int other) const { return overlaps_[house * 3 * size_ + other]; }

  Option option(int cell, int digit) const { return cell * size_ + digit - 1; }
  int cellOf(Option option) const { return slots_[option][0].choice; }
  int digitOf(Option option) const { return slots_[option][0].place + 1; }

  /// The choices below cellCount() are the cells.
  int choiceCount() const { return 4 * cellCount_; }
  Choice choice(int house, int digit) const { return cellCount_ + house * size_ + digit - 1; }
  bool isCell(Choice choice) const { return choice < cellCount_; }
  int houseOf(Choice choice) const { return (choice - cellCount_) / size_; }
  Option optionAt(Choice choice, int place) const { return options_[choice * size_ + place]; }
  /// In its cell, box, row and column.
  const std::array<Slot, 4>& slotsOf(Option option) const { return slots_[option]; }

  /// Whether a CellSet holds every cell. Only then may the functions below be used.
  bool isSmall() const { return cellCount_ <= 128; }
  CellSet peersOf(int cell) const { return peerSets_[cell]; }
  CellSet cellsOf(int house) const { return houseSets_[house]; }
  /// A bit for each of the cell's three houses.
  Mask housesOf(int cell) const { return houseMasks_[cell]; }

  CellSet commonPeersOf(CellSet cells) const {
    CellSet common = ~CellSet{0};
    for (const int cell : Members(cells)) common &= peerSets_[cell];
    return common;
  }
  Mask commonHousesOf(CellSet cells) const {
    Mask common = ~Mask{0};
    for (const int cell : Members(cells)) common &= houseMasks_[cell];
    return common;
  }
  CellSet cellSetAt(int house, Mask places) const {
    CellSet cells = 0;
    for (const int place : Members(places)) cells |= cellBit(cellAt(house, place));
    return cells;
  }

 private:
  void addHouse(int house, int slot);
  void addCellSets();

  Houses houses_;
  int size_;
  int cellCount_;
  std::vector<int> scanOrder_;
  std::vector<Mask> overlaps_;
  std::vector<std::uint16_t> options_;
  std::vector<std::array<Slot, 4>> slots_;
  std::vector<CellSet> peerSets_;
  std::vector<CellSet> houseSets_;
  std::vector<Mask> houseMasks_;
};

}  // namespace unriddle::sudoku::techniques
