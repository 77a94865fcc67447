// Random full grids. They depend on the random numbers alone, and on no solver.

#pragma once

#include <cstdint>
#include <optional>

#include "sudoku/generator/house_map.h"
#include "sudoku/techniques/bits.h"
#include "unriddle/core/random.h"
#include "unriddle/sudoku/houses.h"

namespace unriddle::sudoku {

/// One of the digits, of which there must be some.
inline int randomDigitOf(Digits digits, Random& random) {
  for (int skipped = random.below(techniques::sizeOf(digits)); skipped > 0; --skipped) digits &= digits - 1;
  return lowestDigit(digits);
}

Grid randomSolution(const Houses& houses, Random& random);

struct Filling {
  std::optional<Grid> grid;
  /// The search ran to its end, so there is none.
  bool impossible = false;
};

/// For a variant's houses and peers. It gives up after `guesses`.
Filling randomSolution(const HouseMap& map, std::uint64_t guesses, Random& random);

}  // namespace unriddle::sudoku
