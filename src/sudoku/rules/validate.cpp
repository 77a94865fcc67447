// Whether a variant is well formed: its grid, its regions, and then each rule, as its kind's file judges it.

#include <algorithm>

#include "core/format.h"
#include "core/text.h"
#include "sudoku/rules/kinds.h"
#include "unriddle/core/error.h"

namespace unriddle::sudoku {
namespace {

/// The most cells that a puzzle's constraints may cover, each counted as often as it is covered. It bounds
/// the solver's memory; the busiest published puzzles have a few hundred.
constexpr std::size_t kMaxCoveredCells = 20'000;

void validateGrid(const Puzzle& puzzle) {
  const Grid& grid = puzzle.givens;
  const auto [rows, columns] = grid.shape;
  if (puzzle.rules.samurai) {
    if (grid.shape != kSamuraiShape) throw InputError("a samurai needs a canvas of 21x21");
  } else if (rows < 1 || columns < 1 || rows > kMaxVariantSize / columns || rows * columns < kMinSize) {
    throw InputError(
        format("a Sudoku with further rules is from {0}x{0} to {1}x{1}", kMinSize, kMaxVariantSize));
  }
  if (std::ssize(grid.cells) != grid.shape.cellCount()) {
    throw InputError(format("found {} cells, a {} Sudoku needs {}", grid.cells.size(), nameOf(grid.shape),
                            grid.shape.cellCount()));
  }
  for (int cell = 0; cell < grid.shape.cellCount(); ++cell) {
    const int digit = grid.cells[cell];
    if (digit > puzzle.digitCount()) {
      throw InputError(format("found the digit {} in {}, but this Sudoku has 1 to {}", digit,
                              cellName(grid.shape, cell), puzzle.digitCount()));
    }
    if (digit != 0 && !puzzle.hasCell(cell)) {
      throw InputError(
          format("{} has a digit, but is in none of the five grids", cellName(grid.shape, cell)));
    }
  }
}

void validateRegions(const Puzzle& puzzle) {
  const std::vector<int>& regions = puzzle.rules.regions;
  if (regions.empty()) return;
  if (puzzle.rules.samurai) throw InputError("a samurai keeps its boxes, and takes no other regions");
  if (regions.size() != puzzle.givens.cells.size()) {
    throw InputError(format("found regions for {} cells, but the grid has {}", regions.size(),
                            puzzle.givens.cells.size()));
  }
  const int size = puzzle.digitCount();
  std::vector<int> sizes(size);
  for (const int region : regions) {
    if (region == kNoRegion) continue;
    if (region < 0 || region >= size) throw InputError(format("there are more than {} regions", size));
    ++sizes[region];
  }
  for (int region = 0; region < size; ++region) {
    if (sizes[region] == 0 || sizes[region] == size) continue;
    const auto first = static_cast<int>(std::find(regions.begin(), regions.end(), region) - regions.begin());
    throw InputError(format("the region at {} has {}, and needs {}", cellName(puzzle.givens.shape, first),
                            counted(sizes[region], "cell"), size));
  }
}

void validateConstraint(const Constraint& constraint, const rules::Setting& setting) {
  try {
    std::visit([&](const auto& rule) { rules::validate(rule, setting); }, constraint);
  } catch (const InputError& fault) {
    throw InputError(format("{} {}", labelOf(constraint, setting.puzzle()), fault.what()));
  }
}

}  // namespace

void validate(const Puzzle& puzzle) {
  if (isClassic(puzzle)) return validate(puzzle.givens);
  validateGrid(puzzle);
  validateRegions(puzzle);
  const rules::Setting setting(puzzle);
  std::size_t covered = 0;
  for (const Constraint& constraint : puzzle.rules.constraints) {
    validateConstraint(constraint, setting);
    covered += std::holds_alternative<GridRule>(constraint) ? puzzle.givens.cells.size()
                                                            : cellsOf(constraint, puzzle).size();
    if (covered > kMaxCoveredCells) {
      throw InputError(
          format("the rules cover more than {} cells between them", withCommas(kMaxCoveredCells)));
    }
  }
}

}  // namespace unriddle::sudoku
