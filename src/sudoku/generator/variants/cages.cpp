// Greedy agglomeration. Every cell starts alone; cells pair up, cheapest pair first; those left over join a
// neighbour; and the harder bands go on joining cages. A cage is cheap if few sets of digits have its sum, as
// with 3 or 17 in two cells, and if it stays within one box, where the rule of 45 can use it.

#include "sudoku/generator/variants/cages.h"

#include <algorithm>
#include <cassert>

#include "sudoku/generator/variants/digit_sets.h"

namespace unriddle::sudoku {
namespace {

struct CageStyle {
  /// On a 9x9 grid.
  int cages;
  int largest;
  /// Costs: for each set of digits with the cage's sum, and for joining across a box's edge. Chance adds up
  /// to 15.
  int perSet;
  int crossing;
};

constexpr std::array<CageStyle, kBands.size()> kCageStyles{
    {{37, 4, 6, 8}, {33, 4, 4, 4}, {29, 5, 2, 2}, {27, 5, 1, 0}, {25, kLargestCage, 0, 0}}};

}  // namespace

CageLayout::CageLayout(const CageStock& stock) : stock_(&stock), size_(stock.solution.shape.size()) {
  assert(cellCount() <= static_cast<int>(kMostVariantCells));
  for (int cell = 0; cell < cellCount(); ++cell) {
    cageOf_[cell] = cell;
    digits_[cell] = only(stock.solution.cells[cell]);
  }
  joinSingles();
  const int wanted =
      kCageStyles[static_cast<std::size_t>(stock.band)].cages * cellCount() / Shape{}.cellCount();
  while (cageCount() > wanted && coarsen()) {
  }
}

int CageLayout::sizeAt(int cell) const { return techniques::sizeOf(Digits{digits_[cageOf_[cell]]}); }

int CageLayout::cageCount() const {
  int count = 0;
  for (int cell = 0; cell < cellCount(); ++cell) count += cageOf_[cell] == cell ? 1 : 0;
  return count;
}

int CageLayout::singleCount() const {
  int count = 0;
  for (int cell = 0; cell < cellCount(); ++cell) count += sizeAt(cell) == 1 ? 1 : 0;
  return count;
}

std::vector<Constraint> CageLayout::constraints() const {
  std::vector<Constraint> cages;
  cages.reserve(cageCount());
  std::array<Cage*, kMostVariantCells> made{};
  for (int cell = 0; cell < cellCount(); ++cell) {
    Cage*& cage = made[cageOf_[cell]];
    if (cage == nullptr) {
      cage = &std::get<Cage>(cages.emplace_back(Cage{.sum = sumOfDigits(digits_[cageOf_[cell]])}));
      cage->cells.reserve(sizeAt(cell));
    }
    cage->cells.push_back(cell);
  }
  return cages;
}

std::optional<int> CageLayout::costOfJoining(int one, int other) const {
  constexpr int kPerCell = 6;
  const CageStyle& style = kCageStyles[static_cast<std::size_t>(stock_->band)];
  const Digits first = digits_[cageOf_[one]];
  const Digits second = digits_[cageOf_[other]];
  const int size = techniques::sizeOf(first | second);
  if ((first & second) != 0 || size > style.largest || size >= size_ || apart_[one] || apart_[other])
    return std::nullopt;
  return style.perSet * static_cast<int>(setsLike(first | second, size_).size()) + kPerCell * size +
         (stock_->regions[one] != stock_->regions[other] ? style.crossing : 0);
}

/// Also joins the pair's images. It does all of that or nothing.
bool CageLayout::join(int one, int other) {
  const CageLayout before = *this;
  for (const CellMap& motion : stock_->motions) {
    const std::uint8_t kept = cageOf_[motion[one]];
    const std::uint8_t gone = cageOf_[motion[other]];
    if (kept == gone) continue;
    if (!costOfJoining(motion[one], motion[other])) {
      *this = before;
      return false;
    }
    digits_[kept] |= digits_[gone];
    for (int cell = 0; cell < cellCount(); ++cell)
      cageOf_[cell] = cageOf_[cell] == gone ? kept : cageOf_[cell];
  }
  return true;
}

/// The pairs of neighbours that are wanted and could join their cages.
template <class Wanted>
std::vector<std::pair<int, int>> CageLayout::joinsByCost(const Wanted& wanted) const {
  constexpr int kChance = 16;
  constexpr int kByte = 256;
  constexpr int kLowestCost = 100;  // below zero
  // The cost, a byte to break ties, and a byte for each cell.
  std::vector<std::uint64_t> keys;
  keys.reserve(2 * kMostVariantCells);
  for (int cell = 0; cell < cellCount(); ++cell) {
    for (const int other : Adjacent(size_, cell)) {
      if (other < cell || !wanted(cell, other)) continue;
      if (const std::optional<int> cost = costOfJoining(cell, other)) {
        const std::uint64_t rank = (*cost + kLowestCost) * kByte + stock_->random.below(kChance * kByte);
        keys.push_back((rank * kByte + cell) * kByte + other);
      }
    }
  }
  std::sort(keys.begin(), keys.end());
  std::vector<std::pair<int, int>> joins;
  joins.reserve(keys.size());
  for (const std::uint64_t key : keys) joins.emplace_back(key / kByte % kByte, key % kByte);
  return joins;
}

void CageLayout::joinSingles() {
  const auto areBothSingle = [&](int one, int other) { return sizeAt(one) == 1 && sizeAt(other) == 1; };
  const auto isOneSingle = [&](int one, int other) { return sizeAt(one) == 1 || sizeAt(other) == 1; };
  for (const auto& [one, other] : joinsByCost(areBothSingle)) {
    if (areBothSingle(one, other)) join(one, other);
  }
  for (const auto& [one, other] : joinsByCost(isOneSingle)) {
    if (isOneSingle(one, other)) join(one, other);
  }
}

std::optional<std::pair<int, int>> CageLayout::coarsen() {
  for (const auto& [one, other] :
       joinsByCost([&](int first, int second) { return !walls_[edgeBetween(first, second)]; })) {
    if (join(one, other)) return std::pair(one, other);
  }
  return std::nullopt;
}

void CageLayout::keepApart(int one, int other) {
  for (const CellMap& motion : stock_->motions) {
    for (int cell = 0; cell < cellCount(); ++cell) {
      if (cageOf_[cell] != cageOf_[motion[one]]) continue;
      for (const int next : Adjacent(size_, cell)) {
        if (cageOf_[next] == cageOf_[motion[other]])
          walls_.set(edgeBetween(std::min(cell, next), std::max(cell, next)));
      }
    }
  }
}

void CageLayout::dissolve(int cell) {
  for (const CellMap& motion : stock_->motions) {
    const int cage = cageOf_[motion[cell]];
    for (int member = 0; member < cellCount(); ++member) {
      if (cageOf_[member] != cage) continue;
      cageOf_[member] = member;
      digits_[member] = only(stock_->solution.cells[member]);
    }
  }
}

void CageLayout::recutAround(int cell) {
  dissolve(cell);
  for (const int other : Adjacent(size_, cell)) dissolve(other);
  joinSingles();
}

void CageLayout::setApart(int cell) {
  dissolve(cell);
  for (const CellMap& motion : stock_->motions) apart_[motion[cell]] = true;
  joinSingles();
}

}  // namespace unriddle::sudoku
