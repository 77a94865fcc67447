// A puzzle's rules as a whole, and the dispatch to each kind's file.

#include "unriddle/sudoku/rules.h"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <numeric>

#include "core/format.h"
#include "sudoku/rules/kinds.h"

namespace unriddle::sudoku {
namespace {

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
    if (rules::repeatedDigit(house.cells, grid.cells) != 0) return false;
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
