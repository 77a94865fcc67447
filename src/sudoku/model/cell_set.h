// A bit set of cells.

#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace unriddle::sudoku::rules {

template <std::size_t kWords>
struct CellBits {
  std::array<std::uint64_t, kWords> words{};

  [[nodiscard]] bool has(unsigned cell) const { return (words[cell / 64] >> cell % 64 & 1) != 0; }
  void add(unsigned cell) { words[cell / 64] |= std::uint64_t{1} << cell % 64; }
  void remove(unsigned cell) { words[cell / 64] &= ~(std::uint64_t{1} << cell % 64); }

  [[nodiscard]] bool any() const {
    std::uint64_t all = 0;
    for (const std::uint64_t word : words) all |= word;
    return all != 0;
  }

  /// Calls `visit(cell)` in rising order.
  template <class Visit>
  void forEach(const Visit& visit) const {
    for (std::size_t index = 0; index < kWords; ++index) {
      for (std::uint64_t left = words[index]; left != 0; left &= left - 1) {
        visit(static_cast<int>(64 * index) + std::countr_zero(left));
      }
    }
  }

  CellBits& operator|=(const CellBits& other) {
    for (std::size_t index = 0; index < kWords; ++index) words[index] |= other.words[index];
    return *this;
  }
  CellBits& operator&=(const CellBits& other) {
    for (std::size_t index = 0; index < kWords; ++index) words[index] &= other.words[index];
    return *this;
  }
  CellBits& operator-=(const CellBits& other) {
    for (std::size_t index = 0; index < kWords; ++index) words[index] &= ~other.words[index];
    return *this;
  }
  friend CellBits operator|(CellBits left, const CellBits& right) { return left |= right; }
  friend CellBits operator&(CellBits left, const CellBits& right) { return left &= right; }
  friend CellBits operator-(CellBits left, const CellBits& right) { return left -= right; }
  bool operator==(const CellBits&) const = default;
};

/// Room for a samurai's canvas of 441.
using CellSet = CellBits<7>;

}  // namespace unriddle::sudoku::rules
