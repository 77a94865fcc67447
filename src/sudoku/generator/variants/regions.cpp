// A random walk on partitions. It starts from the boxes; at each step two regions trade a cell each way,
// unless that would cut one in two or make it straggle.

#include "sudoku/generator/variants/regions.h"

#include <algorithm>
#include <array>
#include <cassert>

#include "sudoku/generator/variants/adjacent.h"
#include "sudoku/techniques/bits.h"

namespace unriddle::sudoku {
namespace {

using techniques::cellBit;
using techniques::CellSet;
using techniques::Members;

class RegionWalk {
 public:
  RegionWalk(Shape shape, bool halfTurn) : shape_(shape), size_(shape.size()), halfTurn_(halfTurn) {
    assert(shape.cellCount() <= static_cast<int>(kMostVariantCells));
    for (int cell = 0; cell < shape.cellCount(); ++cell) {
      boxes_[shape.boxOf(cell)] |= cellBit(cell);
      if (shape.columnOf(cell) > 0) notLeftmost_ |= cellBit(cell);
    }
    regions_ = boxes_;
  }

  void step(Random& random) {
    const int cell = random.below(shape_.cellCount());
    const int one = regionOf(cell);
    const int other = regionOf(random.pick(Adjacent(size_, cell)));
    if (one == other) return;
    CellSet returns = regions_[other] & around(regions_[one] & ~cellBit(cell));
    if (returns == 0) return;
    for (int skipped = random.below(techniques::sizeOf(returns)); skipped > 0; --skipped)
      returns &= returns - 1;
    const int returned = techniques::firstOf(returns);

    const Regions before = regions_;
    trade(cell, returned);
    if (halfTurn_) trade(opposite(cell), opposite(returned));
    for (int region = 0; region < size_; ++region) {
      if (regions_[region] == before[region] || isShapely(regions_[region])) continue;
      regions_ = before;
      return;
    }
  }

  [[nodiscard]] int boxesLeft() const {
    return static_cast<int>(std::count_if(regions_.begin(), regions_.begin() + size_, [&](CellSet region) {
      return std::find(boxes_.begin(), boxes_.end(), region) != boxes_.end();
    }));
  }

  [[nodiscard]] std::vector<int> numbered() const {
    std::vector<int> numbers(shape_.cellCount(), kNoRegion);
    for (int cell = 0, next = 0; cell < shape_.cellCount(); ++cell) {
      if (numbers[cell] != kNoRegion) continue;
      for (const int member : Members(regions_[regionOf(cell)])) numbers[member] = next;
      ++next;
    }
    return numbers;
  }

 private:
  using Regions = std::array<CellSet, Shape{}.size()>;

  [[nodiscard]] int opposite(int cell) const { return shape_.cellCount() - 1 - cell; }

  [[nodiscard]] int regionOf(int cell) const {
    int region = 0;
    while ((regions_[region] & cellBit(cell)) == 0) ++region;
    return region;
  }

  void trade(int one, int other) {
    const std::array regions{regionOf(one), regionOf(other)};
    for (const int region : regions) regions_[region] ^= cellBit(one) | cellBit(other);
  }

  /// It may have bits beyond the grid.
  [[nodiscard]] CellSet around(CellSet cells) const {
    return cells << size_ | cells >> size_ | (cells << 1 & notLeftmost_) | (cells & notLeftmost_) >> 1;
  }

  /// Connected, and with an outline no longer than in published jigsaws: 16 for nine cells, where a box has
  /// 12 and a snake 20.
  [[nodiscard]] bool isShapely(CellSet region) const {
    const int joints = techniques::sizeOf(region & region << size_) +
                       techniques::sizeOf(region & region << 1 & notLeftmost_);
    const int longestOutline = 2 * (shape_.boxRows + shape_.boxColumns + (size_ > kMinSize ? 2 : 1));
    if (4 * size_ - 2 * joints > longestOutline) return false;
    CellSet reached = cellBit(techniques::firstOf(region));
    for (CellSet before = 0; before != reached;) {
      before = reached;
      reached |= around(reached) & region;
    }
    return reached == region;
  }

  Shape shape_;
  int size_;
  bool halfTurn_;
  CellSet notLeftmost_ = 0;
  Regions boxes_{};
  Regions regions_{};
};

}  // namespace

std::vector<int> randomRegions(Shape shape, Symmetry symmetry, Random& random) {
  using enum Symmetry;
  constexpr std::array kWithHalfTurn{Rotate180, Rotate90, Axes, Diagonals, Full};
  constexpr int kStepsPerCell = 12;
  RegionWalk walk(shape,
                  std::find(kWithHalfTurn.begin(), kWithHalfTurn.end(), symmetry) != kWithHalfTurn.end());
  for (int left = kStepsPerCell * shape.cellCount(); left > 0 || walk.boxesLeft() > 1; --left)
    walk.step(random);
  return walk.numbered();
}

}  // namespace unriddle::sudoku
