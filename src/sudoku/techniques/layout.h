// The tables of one grid and its rules, in the terms that the techniques share. An *option* is a digit in a
// cell. A *choice* is a list of options of which exactly one is true: the digits of a cell, or the places
// of a digit in a house. In a classic puzzle, every option belongs to four choices.

#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sudoku/techniques/bits.h"
#include "sudoku/techniques/variant.h"
#include "unriddle/sudoku/explain.h"
#include "unriddle/sudoku/houses.h"

namespace unriddle::sudoku::techniques {

using Option = int;
using Choice = int;

/// A jigsaw's regions count as boxes. The others are diagonals, windows and the like.
enum class HouseKind : std::uint8_t { Row, Column, Box, Other };

/// People look at boxes first.
inline constexpr std::array kScanOrder{HouseKind::Box, HouseKind::Column, HouseKind::Row, HouseKind::Other};

/// A further house only makes its cells peers.
inline constexpr int kMostHousesOfCell = 7;
/// The most digits of a small grid.
inline constexpr int kMaxSmallSize = 10;

/// Where an option stands in one of its choices.
struct Slot {
  std::uint16_t choice;
  std::uint8_t place;
  /// In the cell's own slot: how many slots the option has.
  std::uint8_t house;
};

class Layout {
 public:
  explicit Layout(Shape shape);
  /// For any givens under the puzzle's rules, which must be valid and not classic.
  explicit Layout(const Puzzle& puzzle);

  /// Builds the tables, except for the classic 9x9 grid's, which are shared.
  static std::shared_ptr<const Layout> of(Shape shape);
  static std::shared_ptr<const Layout> ofRules(const Puzzle& puzzle);

  Shape shape() const { return shape_; }
  /// The number of digits, and of cells in a house.
  int size() const { return size_; }
  int cellCount() const { return cellCount_; }
  Numbers cells() const { return {0, cellCount_}; }
  Numbers digits() const { return {1, size_ + 1}; }
  Digits allDigits() const { return bitAt(size_) - 1; }

  bool isClassic() const { return classic_.has_value(); }
  const Houses& houses() const {
    assert(isClassic());
    return *classic_;
  }
  const Variant& variant() const {
    assert(!isClassic());
    return *variant_;
  }

  /// Rows come first, then columns, boxes and the others. A samurai's lines go grid by grid.
  int houseCount() const { return firstHouses_.back(); }
  const std::vector<int>& housesInScanOrder() const { return scanOrder_; }
  Numbers housesOf(HouseKind kind) const {
    return {house(kind, 0), firstHouses_[static_cast<int>(kind) + 1]};
  }
  int house(HouseKind kind, int index) const { return firstHouses_[static_cast<int>(kind)] + index; }
  HouseKind kindOf(int house) const;
  /// In rising order. None for a cell outside a samurai's grids.
  std::span<const std::uint8_t> housesAround(int cell) const {
    return {around_[cell].houses.data(), around_[cell].count};
  }
  /// The cell's first house of the kind, or its row if it has none.
  int houseOf(int cell, HouseKind kind) const { return around_[cell].ofKind[static_cast<int>(kind)]; }
  std::span<const std::uint16_t> cellsIn(int house) const {
    return {houseCells_.data() + house * size_, static_cast<std::size_t>(size_)};
  }
  int cellAt(int house, int place) const { return houseCells_[house * size_ + place]; }
  std::vector<int> cellsAt(int house, Mask places) const;
  /// size() if the cell is not in the house.
  int placeOf(int cell, int house) const;
  /// The places of `house` that also lie in `other`.
  Mask overlap(int house, int other) const { return overlaps_[house * houseCount() + other]; }
  /// The places of the house that share a house with the cell.
  Mask placesSeenFrom(int cell, int house) const {
    Mask seen = 0;
    for (const int other : housesAround(cell)) seen |= overlap(house, other);
    return seen & ~(overlap(house, houseOf(cell, HouseKind::Row)) &
                    overlap(house, houseOf(cell, HouseKind::Column)));
  }
  /// The peers with which the cell shares no house, but a cage or a knight's move, say.
  std::span<const std::uint16_t> extraPeersOf(int cell) const {
    return {extraPeers_.data() + around_[cell].firstExtraPeer, around_[cell].extraPeerCount};
  }

  Option option(int cell, int digit) const { return cell * size_ + digit - 1; }
  int cellOf(Option option) const { return slots_[option * slotStride_].choice; }
  int digitOf(Option option) const { return slots_[option * slotStride_].place + 1; }

  /// The choices below cellCount() are the cells.
  int choiceCount() const { return cellCount_ + houseCount() * size_; }
  Choice choice(int house, int digit) const { return cellCount_ + house * size_ + digit - 1; }
  bool isCell(Choice choice) const { return choice < cellCount_; }
  int houseOf(Choice choice) const { return (choice - cellCount_) / size_; }
  Option optionAt(Choice choice, int place) const { return options_[choice * size_ + place]; }
  /// In its cell, box, row, column and other houses.
  std::span<const Slot> slotsOf(Option option) const {
    const Slot* first = slots_.data() + option * slotStride_;
    return {first, first->house};
  }
  bool isInAny(Option option, std::span<const Choice> choices) const {
    const auto slots = slotsOf(option);
    return std::any_of(slots.begin(), slots.end(), [&](Slot slot) {
      return std::find(choices.begin(), choices.end(), slot.choice) != choices.end();
    });
  }

  /// Such as "row 3" or "the rising diagonal".
  std::string nameOf(int house) const;
  StepArea areaOfHouse(int house, StepRole role) const;
  /// The house, cage or rule that makes two cells differ, as a cover. Nothing if they need not.
  std::optional<StepArea> areaBetween(int one, int other) const;

  /// Whether a CellSet holds every cell, and a HouseSet every house. Only then may the functions below be
  /// used.
  bool isSmall() const { return shape_.size() <= kMaxSmallSize; }
  CellSet peersOf(int cell) const { return peerSets_[cell]; }
  CellSet cellsOf(int house) const { return houseSets_[house]; }
  HouseSet housesOf(int cell) const { return houseMasks_[cell]; }

  CellSet commonPeersOf(CellSet cells) const {
    CellSet common = ~CellSet{0};
    for (const int cell : Members(cells)) common &= peerSets_[cell];
    return common;
  }
  HouseSet commonHousesOf(CellSet cells) const {
    HouseSet common = ~HouseSet{0};
    for (const int cell : Members(cells)) common &= houseMasks_[cell];
    return common;
  }
  CellSet cellSetAt(int house, Mask places) const {
    CellSet cells = 0;
    for (const int place : Members(places)) cells |= cellBit(cellAt(house, place));
    return cells;
  }

 private:
  struct Surroundings {
    std::array<std::uint8_t, kMostHousesOfCell> houses{};
    std::uint8_t count = 0;
    std::array<std::uint8_t, 4> ofKind{};
    std::uint16_t extraPeerCount = 0;
    std::uint32_t firstExtraPeer = 0;
  };

  template <class Cells>
  void addHouse(HouseKind kind, const Cells& cells);
  void addExtraPeers();
  void addChoices();
  void addCellSets();

  Shape shape_;
  int size_;
  int cellCount_;
  int slotStride_ = 0;
  std::array<int, 5> firstHouses_{};
  std::vector<std::uint16_t> houseCells_;
  std::vector<Surroundings> around_;
  std::vector<std::uint16_t> extraPeers_;
  std::vector<int> scanOrder_;
  std::vector<Mask> overlaps_;
  std::vector<std::uint16_t> options_;
  std::vector<Slot> slots_;
  std::vector<CellSet> peerSets_;
  std::vector<CellSet> houseSets_;
  std::vector<HouseSet> houseMasks_;
  std::optional<Houses> classic_;
  std::optional<Variant> variant_;
  /// For each house of a variant, its index in the model.
  std::vector<int> modelHouses_;
};

}  // namespace unriddle::sudoku::techniques
