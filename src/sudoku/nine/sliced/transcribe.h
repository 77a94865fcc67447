// From a grid's digits to one lane of the planes, and back.

#pragma once

#include "sudoku/nine/sliced/board.h"
#include "unriddle/sudoku/grid.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::sudoku::nine::UNRIDDLE_ISA {

/// For each cell, the two row triads and two column triads of its box that do not hold it, in bytes from the
/// start of a digit's planes.
constexpr auto kOtherTriads = [] {
  std::array<std::array<std::uint16_t, 4>, 81> offsets{};
  for (std::size_t cell = 0; cell < offsets.size(); ++cell) {
    const std::size_t box = cell / 3 % 3 * sizeof(Places) + cell / 27;
    for (std::size_t other = 0; other < 2; ++other) {
      offsets[cell][other] = box + offsetof(Places, rows) + (cell / 9 + other + 1) % 3 * sizeof(Plane);
      offsets[cell][other + 2] = box + offsetof(Places, columns) + (cell + other + 1) % 3 * sizeof(Plane);
    }
  }
  return offsets;
}();

/// A bit for each given among the `kCount` cells from `first`.
template <std::size_t kCount>
HWY_INLINE std::uint64_t givensAmong(const Grid9& grid, std::size_t first) {
  const hn::Full128<Digit> tag;
  std::uint64_t givens = 0;
  UNRIDDLE_UNROLLED
  for (std::size_t start = 0; start < kCount; start += 16) {
    const std::size_t cell = HWY_MIN(start, kCount - 16);
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(tag, hn::LoadU(tag, &grid[first + cell]) != hn::Zero(tag), bytes.data());
    givens |= (bytes[0] | std::uint64_t{bytes[1]} << 8) << cell;
  }
  return givens;
}

/// The lane must hold an empty grid. A given leaves its digit one cell in its box, and the next round places
/// it there, or finds that it clashes.
HWY_INLINE void writeGivens(const Grid9& grid, PlaneLane lane, Planes& planes) {
  const std::uint8_t others = ~lane.mask();
  std::array<std::uint8_t*, 9> byDigit;
  UNRIDDLE_UNROLLED
  for (std::size_t digit = 0; digit < 9; ++digit) {
    byDigit[digit] = reinterpret_cast<std::uint8_t*>(&planes.digits[digit]) + lane.byte();
  }
  const std::array givens{givensAmong<64>(grid, 0), givensAmong<17>(grid, 64)};
  for (std::size_t half = 0; half < 2; ++half) {
    for (std::uint64_t left = givens[half]; left != 0; left &= left - 1) {
      const std::size_t cell = 64 * half + std::countr_zero(left);
      std::uint8_t* const bytes = byDigit[grid[cell] - std::size_t{1}];
      UNRIDDLE_UNROLLED
      for (const std::uint16_t offset : kOtherTriads[cell]) bytes[offset] &= others;
    }
  }
}

/// Calls `visit(digit, stack, band, cell)` for each box, with the cell that the digit has if it is placed.
template <class Visit>
HWY_INLINE void visitPlaces(const Planes& planes, PlaneLane lane, const Visit& visit) {
  const Plane mask = hn::Set(PlaneTag(), lane.mask());
  alignas(32) std::array<Three<std::array<std::uint8_t, sizeof(Plane)>>, 9> inBoxes;
  for (std::size_t digit = 0; digit < 9; ++digit) {
    UNRIDDLE_UNROLLED
    for (std::size_t stack = 0; stack < 3; ++stack) {
      const Places& places = planes.digits[digit][stack];
      Plane cell = nowhere();
      UNRIDDLE_UNROLLED
      for (std::uint8_t line = 1; line < 3; ++line) {
        cell += hn::IfThenElseZero(hn::TestBit(places.rows[line], mask), hn::Set(PlaneTag(), 9 * line)) +
                hn::IfThenElseZero(hn::TestBit(places.columns[line], mask), hn::Set(PlaneTag(), line));
      }
      hn::Store(cell, PlaneTag(), inBoxes[digit][stack].data());
    }
  }
  for (std::size_t digit = 0; digit < 9; ++digit) {
    UNRIDDLE_UNROLLED
    for (std::size_t box = 0; box < 9; ++box) {
      const std::size_t stack = box % 3;
      const std::size_t band = box / 3;
      visit(digit, stack, band, 27 * band + 3 * stack + inBoxes[digit][stack][lane.byte() + band]);
    }
  }
}

HWY_INLINE void readSolution(const Planes& planes, PlaneLane lane, Grid9& grid) {
  visitPlaces(planes, lane, [&grid](std::size_t digit, std::size_t, std::size_t, std::size_t cell) {
    grid[cell] = static_cast<Digit>(digit + 1);
  });
}

HWY_INLINE Grid9 readPlaced(const Planes& planes, PlaneLane lane) {
  // The digits that are not placed go to a spare cell, which saves a branch.
  std::array<Digit, 82> cells{};
  visitPlaces(planes, lane,
              [&](std::size_t digit, std::size_t stack, std::size_t band, std::size_t cell) HWY_ATTR {
                const bool isPlaced = (lane.bandsOf(planes.digits[digit][stack].placed) >> 8 * band & 1) != 0;
                cells[81 - (81 - cell) * isPlaced] = static_cast<Digit>(digit + 1);
              });
  Grid9 grid;
  std::memcpy(grid.data(), cells.data(), grid.size());
  return grid;
}

}  // namespace unriddle::sudoku::nine::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
