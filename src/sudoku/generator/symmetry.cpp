#include "sudoku/generator/symmetry.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace unriddle::sudoku {
namespace {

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

std::vector<CellMap> cellMapsOf(Shape shape, Symmetry symmetry) {
  std::vector<CellMap> maps{CellMap(shape.cellCount())};
  std::iota(maps[0].begin(), maps[0].end(), 0);
  for (std::size_t next = 0; next < maps.size(); ++next) {
    for (const int motion : motionsOf(symmetry)) {
      CellMap map = maps[next];
      for (int& cell : map) cell = moved(shape.size(), shape.rowOf(cell), shape.columnOf(cell), motion);
      if (std::find(maps.begin(), maps.end(), map) == maps.end()) maps.push_back(std::move(map));
    }
  }
  return maps;
}

}  // namespace unriddle::sudoku
