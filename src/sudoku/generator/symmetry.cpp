#include "sudoku/generator/symmetry.h"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "core/text.h"
#include "unriddle/core/random.h"
#include "unriddle/sudoku/likeness.h"

namespace unriddle::sudoku {
namespace {

/// A motion is any combination of these.
constexpr int kMirror = 1;
constexpr int kFlip = 2;
constexpr int kTranspose = 4;
constexpr int kMotionCount = 8;

int moved(int size, int row, int column, int motion) {
  if ((motion & kTranspose) != 0) std::swap(row, column);
  if ((motion & kMirror) != 0) column = size - 1 - column;
  if ((motion & kFlip) != 0) row = size - 1 - row;
  return row * size + column;
}

/// The motions that, repeated and combined, make up the symmetry.
std::vector<int> motionsOf(Symmetry symmetry) {
  switch (symmetry) {
    case Symmetry::None:
      return {};
    case Symmetry::Rotate180:
      return {kMirror | kFlip};
    case Symmetry::Rotate90:
      return {kTranspose | kMirror};
    case Symmetry::Mirror:
      return {kMirror};
    case Symmetry::Flip:
      return {kFlip};
    case Symmetry::Diagonal:
      return {kTranspose};
    case Symmetry::AntiDiagonal:
      return {kTranspose | kMirror | kFlip};
    case Symmetry::Axes:
      return {kMirror, kFlip};
    case Symmetry::Diagonals:
      return {kTranspose, kMirror | kFlip};
    case Symmetry::Full:
      break;
  }
  return {kTranspose, kMirror};
}

}  // namespace

std::optional<Symmetry> symmetryNamed(std::string_view name) {
  using enum Symmetry;
  constexpr auto kOtherNames =
      std::to_array<std::pair<std::string_view, Symmetry>>({{"rotational", Rotate180},
                                                            {"central", Rotate180},
                                                            {"180", Rotate180},
                                                            {"90", Rotate90},
                                                            {"dihedral", Full}});
  const std::string plain = lowerAscii(join(splitWords(name, " -_"), ""));
  for (std::size_t index = 0; index < kSymmetryNames.size(); ++index) {
    if (kSymmetryNames[index] == plain) return static_cast<Symmetry>(index);
  }
  for (const auto& [other, symmetry] : kOtherNames) {
    if (other == plain) return symmetry;
  }
  return std::nullopt;
}

std::vector<Orbit> orbitsOf(Shape shape, Symmetry symmetry) {
  const std::vector<int> motions = motionsOf(symmetry);
  std::vector<Orbit> orbits;
  std::vector<bool> taken(shape.cellCount());
  for (int cell = 0; cell < shape.cellCount(); ++cell) {
    if (taken[cell]) continue;
    taken[cell] = true;
    Orbit& orbit = orbits.emplace_back(1, cell);
    for (std::size_t next = 0; next < orbit.size(); ++next) {
      for (const int motion : motions) {
        const int image = moved(shape.size(), shape.rowOf(orbit[next]), shape.columnOf(orbit[next]), motion);
        if (!taken[image]) orbit.push_back(image);
        taken[image] = true;
      }
    }
  }
  return orbits;
}

std::uint64_t likenessOf(const Grid& puzzle) {
  // For each motion, a digit is summed up by its cells. Adding the digits' hashes forgets their names.
  const int size = puzzle.shape.size();
  std::array<std::array<std::uint64_t, kMotionCount>, kMaxSize + 1> cellsOfDigit{};
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      const int digit = puzzle.cells[row * size + column];
      for (int motion = 0; digit != 0 && motion < kMotionCount; ++motion) {
        cellsOfDigit[digit][motion] += mixBits(moved(size, row, column, motion) + 1);
      }
    }
  }
  std::uint64_t lowest = std::numeric_limits<std::uint64_t>::max();
  for (int motion = 0; motion < kMotionCount; ++motion) {
    std::uint64_t hash = size;
    for (int digit = 1; digit <= size; ++digit) hash += mixBits(cellsOfDigit[digit][motion]);
    lowest = std::min(lowest, hash);
  }
  return lowest;
}

}  // namespace unriddle::sudoku
