#include "unriddle/sudoku/houses.h"

namespace unriddle::sudoku {

Houses::Houses(Shape shape)
    : shape_(shape),
      size_(shape.size()),
      peerCount_(3 * shape.size() - shape.boxRows - shape.boxColumns - 1),
      cells_(3 * size_ * size_),
      housesOf_(size_ * size_) {
  const int size = shape.size();
  std::array<std::uint8_t, std::size_t{3} * kMaxSize> filled{};
  for (int cell = 0; cell < shape.cellCount(); ++cell) {
    housesOf_[cell] = {static_cast<std::uint8_t>(shape.rowOf(cell)),
                       static_cast<std::uint8_t>(size + shape.columnOf(cell)),
                       static_cast<std::uint8_t>(2 * size + shape.boxOf(cell))};
    for (const int house : housesOf_[cell]) {
      cells_[house * size_ + filled[house]++] = static_cast<std::uint16_t>(cell);
    }
  }

  peers_.reserve(housesOf_.size() * peerCount_);
  for (const auto& [row, column, box] : housesOf_) {
    for (const std::uint16_t peer : cellsOf(row)) {
      if (housesOf_[peer][1] != column) peers_.push_back(peer);
    }
    for (const std::uint16_t peer : cellsOf(column)) {
      if (housesOf_[peer][0] != row) peers_.push_back(peer);
    }
    for (const std::uint16_t peer : cellsOf(box)) {
      if (housesOf_[peer][0] != row && housesOf_[peer][1] != column) peers_.push_back(peer);
    }
  }
}

std::string Houses::nameOf(int house) const {
  static constexpr std::array kKinds{"row ", "column ", "box "};
  return kKinds[house / size_] + std::to_string(house % size_ + 1);
}

std::vector<Digits> candidatesOf(const Grid& grid, const Houses& houses) {
  std::array<Digits, std::size_t{3} * kMaxSize> held{};
  const int cellCount = grid.shape.cellCount();
  for (int cell = 0; cell < cellCount; ++cell) {
    if (grid.cells[cell] == 0) continue;
    for (const int house : houses.housesOf(cell)) held[house] |= only(grid.cells[cell]);
  }

  std::vector<Digits> candidates(cellCount);
  for (int cell = 0; cell < cellCount; ++cell) {
    const auto [row, column, box] = houses.housesOf(cell);
    const Digits seen = held[row] | held[column] | held[box];
    candidates[cell] = grid.cells[cell] != 0 ? only(grid.cells[cell]) : grid.shape.allDigits() & ~seen;
  }
  return candidates;
}

}  // namespace unriddle::sudoku
