// A puzzle's rules as a whole, and the dispatch to each kind's file.

#include "unriddle/sudoku/rules.h"

#include <algorithm>
#include <cassert>
#include <numeric>

#include "core/format.h"
#include "core/text.h"
#include "sudoku/rules/kinds.h"
#include "unriddle/core/error.h"

namespace unriddle::sudoku {
namespace {

/// The most cells that a puzzle's constraints may cover, each counted as often as it is covered. It bounds
/// the solver's memory; the busiest published puzzles have a few hundred.
constexpr std::size_t kMaxCoveredCells = 20'000;

rules::Words wordsOf(const Constraint& constraint, const Puzzle& puzzle) {
  return std::visit([&](const auto& rule) { return rules::wordsOf(rule, puzzle); }, constraint);
}

bool hasBoxes(Shape shape) { return shape.boxRows > 1 && shape.boxColumns > 1; }

bool keepsBoxes(const Puzzle& puzzle) {
  const Shape shape = puzzle.givens.shape;
  const std::vector<int>& regions = puzzle.rules.regions;
  if (!hasBoxes(shape) || (!regions.empty() && std::ssize(regions) != shape.cellCount())) return false;
  for (int cell = 0; cell < std::ssize(regions); ++cell) {
    if (regions[cell] != shape.boxOf(cell)) return false;
  }
  return true;
}

bool isLatinSquare(const Puzzle& puzzle) {
  const std::vector<int> regions = regionsOf(puzzle);
  return std::count(regions.begin(), regions.end(), kNoRegion) == std::ssize(regions);
}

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

std::string basicSentenceOf(const Puzzle& puzzle) {
  const char* houses = puzzle.rules.samurai    ? "row, column and box of each of the five grids"
                       : isLatinSquare(puzzle) ? "row and column"
                       : keepsBoxes(puzzle)    ? "row, column and box"
                                               : "row, column and outlined region";
  return format("Every {} holds each digit from 1 to {} once.", houses, symbolOf(puzzle.digitCount()));
}

void addOnce(std::vector<std::string>& texts, std::string text) {
  if (std::find(texts.begin(), texts.end(), text) == texts.end()) texts.push_back(std::move(text));
}

}  // namespace

bool Puzzle::hasCell(int cell) const {
  if (cell < 0 || cell >= givens.shape.cellCount()) return false;
  if (!rules.samurai) return true;
  // In boxes, from the middle of the canvas.
  const int down = std::abs(kSamuraiShape.rowOf(cell) / 3 - 3);
  const int across = std::abs(kSamuraiShape.columnOf(cell) / 3 - 3);
  return std::min(down, across) > 0 || std::max(down, across) < 2;
}

std::optional<Shape> shapeOfVariant(int size) {
  if (size < kMinSize || size > kMaxSize) return std::nullopt;
  return shapeOfSize(size).value_or(Shape{1, size});
}

bool isClassic(const Puzzle& puzzle) {
  return puzzle.rules.constraints.empty() && !puzzle.rules.samurai && keepsBoxes(puzzle);
}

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

std::vector<int> regionsOf(const Puzzle& puzzle) {
  if (!puzzle.rules.regions.empty()) return puzzle.rules.regions;
  const Shape shape = puzzle.givens.shape;
  std::vector<int> regions(shape.cellCount(), kNoRegion);
  if (!puzzle.rules.samurai && !hasBoxes(shape)) return regions;
  const Shape box = puzzle.rules.samurai ? Shape{} : shape;
  int next = 0;
  for (int top = 0; top < shape.size(); top += box.boxRows) {
    for (int left = 0; left < shape.size(); left += box.boxColumns) {
      if (!puzzle.hasCell(shape.cellAt(top, left))) continue;
      for (int row = top; row < top + box.boxRows; ++row) {
        std::fill_n(regions.begin() + shape.cellAt(row, left), box.boxColumns, next);
      }
      ++next;
    }
  }
  return regions;
}

std::string nameOf(const Constraint& constraint) { return wordsOf(constraint, {}).name; }

std::string labelOf(const Constraint& constraint, const Puzzle& puzzle) {
  return wordsOf(constraint, puzzle).label;
}

std::string sentenceOf(const Constraint& constraint, const Puzzle& puzzle) {
  return wordsOf(constraint, puzzle).sentence;
}

std::vector<int> cellsOf(const Constraint& constraint, const Puzzle& puzzle) {
  return std::visit([&](const auto& rule) { return rules::cellsUnder(rule, puzzle); }, constraint);
}

std::vector<std::string> ruleNamesOf(const Puzzle& puzzle) {
  std::vector<std::string> names;
  if (puzzle.rules.samurai) {
    names.emplace_back("samurai");
  } else if (!keepsBoxes(puzzle)) {
    names.emplace_back(isLatinSquare(puzzle) ? "latin-square" : "jigsaw");
  }
  for (const Constraint& constraint : puzzle.rules.constraints)
    addOnce(names, wordsOf(constraint, puzzle).name);
  return names;
}

std::vector<std::string> sentencesOf(const Puzzle& puzzle) {
  std::vector<std::string> sentences{basicSentenceOf(puzzle)};
  for (const Constraint& constraint : puzzle.rules.constraints)
    addOnce(sentences, sentenceOf(constraint, puzzle));
  return sentences;
}

bool isSolution(const Grid& grid, const Puzzle& puzzle) {
  if (grid.cells.size() != puzzle.givens.cells.size()) return false;
  for (int cell = 0; cell < std::ssize(grid.cells); ++cell) {
    const int digit = grid.cells[cell];
    const int given = puzzle.givens.cells[cell];
    if ((digit != 0) != puzzle.hasCell(cell) || digit > puzzle.digitCount()) return false;
    if (given != 0 && digit != given) return false;
  }
  const rules::Setting setting(puzzle);
  for (const rules::House& house : setting.basicHouses()) {
    if (rules::repeatsDigit(house.cells, grid.cells)) return false;
  }
  for (const Constraint& constraint : puzzle.rules.constraints) {
    for (const int cell : rules::reachOf(constraint, puzzle)) {
      if (rules::breaksAt(constraint, setting, grid.cells, cell)) return false;
    }
  }
  return true;
}

namespace rules {

bool breaksAt(const Constraint& constraint, const Setting& setting, Filling digits, int cell) {
  return std::visit([&](const auto& rule) { return breaks(rule, setting, digits, cell); }, constraint);
}

Cells reachOf(const Constraint& constraint, const Puzzle& puzzle) {
  const auto* clue = std::get_if<CellClue>(&constraint);
  const bool looksAround = clue != nullptr && clue->kind > CellClue::Kind::Even;
  if (!looksAround && !std::holds_alternative<GridRule>(constraint))
    return eachOnce(cellsOf(constraint, puzzle));
  Cells cells(puzzle.givens.cells.size());
  std::iota(cells.begin(), cells.end(), 0);
  std::erase_if(cells, [&](int cell) { return !puzzle.hasCell(cell); });
  return cells;
}

std::string failureOf(const Constraint& constraint, const Puzzle& puzzle) {
  const Words words = sudoku::wordsOf(constraint, puzzle);
  return format("{} {}", words.label, words.failure);
}

Model compile(const Puzzle& puzzle) {
  assert(puzzle.digitCount() <= kMaxVariantSize);
  const Setting setting(puzzle);
  ModelBuilder model(puzzle, setting.basicHouses());
  for (const Constraint& constraint : puzzle.rules.constraints) {
    model.beginConstraint();
    std::visit([&](const auto& rule) { compile(rule, setting, model); }, constraint);
  }
  return std::move(model).finished();
}

}  // namespace rules

void drawConstraints(const Puzzle& puzzle, Layers& layers) {
  const rules::Setting setting(puzzle);
  for (const Constraint& constraint : puzzle.rules.constraints) {
    std::visit([&](const auto& rule) { rules::draw(rule, setting, layers); }, constraint);
  }
}

}  // namespace unriddle::sudoku
