// Rules that sit on one cell: binding pencil marks, odd and even, minimum and maximum, and indexers.

#include <algorithm>
#include <array>
#include <utility>

#include "sudoku/rules/kinds.h"

namespace unriddle::sudoku::rules {
namespace {

using CellKind = CellClue::Kind;

bool isIndexer(const CellClue& clue) { return clue.kind >= CellKind::RowIndex; }

/// The house that an indexer points into, and the digit that it points at.
std::pair<Cells, int> indexedBy(const CellClue& clue, const Setting& setting) {
  const Shape shape = setting.shape();
  Cells cells;
  if (clue.kind == CellKind::BoxIndex) cells = setting.cellsOfRegion(setting.regionOf(clue.cell));
  for (int place = std::ssize(cells); place < shape.size(); ++place) {
    cells.push_back(clue.kind == CellKind::RowIndex ? shape.cellAt(place, shape.columnOf(clue.cell))
                                                    : shape.cellAt(shape.rowOf(clue.cell), place));
  }
  const auto digit = static_cast<int>(std::find(cells.begin(), cells.end(), clue.cell) - cells.begin()) + 1;
  return {std::move(cells), digit};
}

/// The neighbours that a minimum or maximum is compared with.
Cells rivalsOf(const CellClue& clue, const Setting& setting) {
  Cells rivals = setting.neighboursOf(clue.cell);
  std::erase_if(rivals, [&](int cell) { return setting.hasClue(cell, clue.kind); });
  return rivals;
}

bool beatsRival(const CellClue& clue, int own, int rival) {
  return clue.kind == CellKind::Minimum ? own < rival : own > rival;
}

}  // namespace

void validate(const AllowedDigits& rule, const Setting& setting) {
  requireCells({rule.cell}, 1, setting);
  require((rule.digits & ~setting.allDigits()) == 0, "has a digit that is too large for the grid");
}

Words wordsOf(const AllowedDigits& rule, const Puzzle& puzzle) {
  return {"marks", labelAt("list of allowed digits", {rule.cell}, puzzle),
          "A cell with small digits holds one of them."};
}

Cells cellsUnder(const AllowedDigits& rule, const Puzzle& /*puzzle*/) { return {rule.cell}; }

bool breaks(const AllowedDigits& rule, const Setting& /*setting*/, Filling digits, int /*cell*/) {
  return digits[rule.cell] != 0 && (rule.digits & only(digits[rule.cell])) == 0;
}

void compile(const AllowedDigits& rule, const Setting& /*setting*/, ModelBuilder& model) {
  model.restrict(rule.cell, rule.digits);
}

void draw(const AllowedDigits& rule, const Setting& /*setting*/, Layers& layers) {
  Digits& marks = layers.marks[rule.cell];
  marks = marks == 0 ? rule.digits : marks & rule.digits;
}

void validate(const CellClue& rule, const Setting& setting) {
  requireCells({rule.cell}, 1, setting);
  require(!isIndexer(rule) || !setting.puzzle().rules.samurai, "does not apply to a samurai");
  require(rule.kind != CellKind::BoxIndex || setting.regionOf(rule.cell) != kNoRegion, "is in no region");
}

Words wordsOf(const CellClue& rule, const Puzzle& puzzle) {
  const auto words = [&](const char* name, const char* noun, const char* sentence) {
    return Words{name, labelAt(noun, {rule.cell}, puzzle), sentence};
  };
  switch (rule.kind) {
    case CellKind::Odd:
      return words("even-odd", "odd cell", "A grey circle holds an odd digit.");
    case CellKind::Even:
      return words("even-odd", "even cell", "A grey square holds an even digit.");
    case CellKind::Minimum:
      return words("min-max", "minimum",
                   "A grey cell with arrows that point in is smaller than the cell beyond each arrow.");
    case CellKind::Maximum:
      return words("min-max", "maximum",
                   "A grey cell with arrows that point out is larger than the cell beyond each arrow.");
    case CellKind::RowIndex:
      return words("indexer", "row indexer",
                   "The digit in a cell marked R tells in which row its column has the cell's row number.");
    case CellKind::ColumnIndex:
      return words(
          "indexer", "column indexer",
          "The digit in a cell marked C tells in which column its row has the cell's column number.");
    case CellKind::BoxIndex:
      return words(
          "indexer", "box indexer",
          "The digit in a cell marked B tells at which place its box has the number of the cell's own.");
  }
  return {};
}

Cells cellsUnder(const CellClue& rule, const Puzzle& /*puzzle*/) { return {rule.cell}; }

bool breaks(const CellClue& rule, const Setting& setting, Filling digits, int /*cell*/) {
  const int own = digits[rule.cell];
  if (own == 0) return false;
  if (rule.kind <= CellKind::Even) return (own % 2 == 1) != (rule.kind == CellKind::Odd);
  if (isIndexer(rule)) {
    const auto [house, digit] = indexedBy(rule, setting);
    const int found = digits[house[own - 1]];
    return found != 0 && found != digit;
  }
  const Cells rivals = rivalsOf(rule, setting);
  return std::any_of(rivals.begin(), rivals.end(),
                     [&](int rival) { return digits[rival] != 0 && !beatsRival(rule, own, digits[rival]); });
}

void compile(const CellClue& rule, const Setting& setting, ModelBuilder& model) {
  if (rule.kind <= CellKind::Even) {
    model.restrict(rule.cell, digitsOfParity(rule.kind, setting.digitCount()));
  } else if (isIndexer(rule)) {
    // The house has the digit only once, so the rule holds in both directions.
    const auto [house, digit] = indexedBy(rule, setting);
    for (int place = 1; place <= std::ssize(house); ++place) {
      const auto agree = [place, sought = digit](int own, int found) {
        return (own == place) == (found == sought);
      };
      if (place != digit) model.pair(rule.cell, house[place - 1], model.relation(agree));
    }
  } else {
    const int relation = model.relation([&](int own, int rival) { return beatsRival(rule, own, rival); });
    for (const int rival : rivalsOf(rule, setting)) model.pair(rule.cell, rival, relation);
  }
}

void draw(const CellClue& rule, const Setting& setting, Layers& layers) {
  const scene::Point centre = layers.within(rule.cell);
  if (rule.kind == CellKind::Odd) {
    layers.symbols.circle(centre, layers.length(0.39), {.fill = kClueGrey});
  } else if (rule.kind == CellKind::Even) {
    layers.symbols.rectangle(layers.geometry.boxOf(rule.cell).inset(layers.length(0.13)),
                             {.fill = kClueGrey});
  } else if (isIndexer(rule)) {
    constexpr std::array kColours{scene::kSky, scene::kRed, scene::kGreen};
    const int index = static_cast<int>(rule.kind) - static_cast<int>(CellKind::RowIndex);
    layers.shade(rule.cell, scene::tint(kColours[index], 0.25));
    layers.note(layers.within(rule.cell, {0.35, 0.33}), {"RCB"[index]}, scene::kDarkGrey);
  } else {
    layers.shade(rule.cell, scene::kLightGrey);
    for (const int rival : rivalsOf(rule, setting)) {
      const scene::Point out = layers.within(rival) - centre;
      layers.chevron(centre + out * 0.39, rule.kind == CellKind::Maximum ? out : out * -1, 0.1, 0.14);
    }
  }
}

}  // namespace unriddle::sudoku::rules
