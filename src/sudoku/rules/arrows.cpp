// Sums along an arrow: the arrow with a bulb, and the little killer's diagonal.

#include <cstdlib>

#include "core/format.h"
#include "sudoku/rules/kinds.h"

namespace unriddle::sudoku::rules {
namespace {

/// The shaft less the bulb, which makes 0.
std::vector<Term> balanceOf(const Arrow& arrow) {
  std::vector<Term> terms = termsOf(arrow.shaft);
  int factor = -1;
  for (auto cell = arrow.bulb.rbegin(); cell != arrow.bulb.rend(); ++cell, factor *= 10) {
    terms.push_back({*cell, factor});
  }
  return terms;
}

int nearestInBulb(const Arrow& arrow, Shape shape) {
  const auto distance = [&](int cell) {
    const int rows = shape.rowOf(cell) - shape.rowOf(arrow.shaft.front());
    const int columns = shape.columnOf(cell) - shape.columnOf(arrow.shaft.front());
    return rows * rows + columns * columns;
  };
  int nearest = arrow.bulb.front();
  for (const int cell : arrow.bulb) {
    if (distance(cell) < distance(nearest)) nearest = cell;
  }
  return nearest;
}

bool isWithin(int line, Shape shape) { return line >= 0 && line < shape.size(); }

}  // namespace

void validate(const Arrow& rule, const Setting& setting) {
  requireCells(rule.bulb, 1, setting);
  require(!rule.shaft.empty(), "needs a shaft");
  requireCells(rule.shaft, 1, setting);
  requireEachOnce(rule.bulb);
  require(rule.bulb.size() <= 3, "has a bulb of more than three cells");
  require(rule.bulb.size() == 1 || setting.digitCount() <= 9, "has a long bulb, which needs digits up to 9");
}

Words wordsOf(const Arrow& rule, const Puzzle& puzzle) {
  return {"arrow", labelAt("arrow", rule.bulb, puzzle),
          rule.bulb.size() == 1 ? "The digits along an arrow add up to the digit in its circle."
                                : "The digits along an arrow add up to the number in its long bulb.",
          "cannot add up to its bulb"};
}

Cells cellsUnder(const Arrow& rule, const Puzzle& /*puzzle*/) {
  Cells cells = rule.bulb;
  cells.insert(cells.end(), rule.shaft.begin(), rule.shaft.end());
  return cells;
}

bool breaks(const Arrow& rule, const Setting& setting, Filling digits, int /*cell*/) {
  return missesTotal(balanceOf(rule), 0, setting, digits);
}

void compile(const Arrow& rule, const Setting& /*setting*/, ModelBuilder& model) {
  model.sum(balanceOf(rule), 0);
}

void draw(const Arrow& rule, const Setting& setting, Layers& layers) {
  constexpr double kRadius = 0.4;
  constexpr double kWidth = 0.05;
  const scene::Pen pen = layers.pen(kWidth, scene::kMidGrey);
  std::vector<scene::Point> points = layers.pathThrough(rule.shaft);
  points.insert(points.begin(), layers.within(nearestInBulb(rule, setting.shape())));
  const scene::Point heading = layers.unit(points.back() - points[points.size() - 2]);
  points.back() = points.back() + heading * 0.2;
  layers.lines.polyline(points, pen);
  layers.lines.polyline(layers.chevronAt(points.back() - heading * 0.09, heading, 0.18, 0.15), pen);

  if (rule.bulb.size() == 1) {
    return layers.bulbs.circle(layers.within(rule.bulb.front()), layers.length(kRadius),
                               {scene::kWhite, pen});
  }
  layers.bulbs.polyline(layers.pathThrough(rule.bulb), layers.pen(2 * kRadius + kWidth, scene::kMidGrey));
  layers.bulbs.polyline(layers.pathThrough(rule.bulb), layers.pen(2 * kRadius - kWidth, scene::kWhite));
}

void validate(const LittleKiller& rule, const Setting& setting) {
  require(!setting.puzzle().rules.samurai, "does not apply to a samurai");
  requireCells({rule.cell}, 1, setting);
  const auto isStep = [](int step) { return step == 1 || step == -1; };
  require(isStep(rule.rowStep) && isStep(rule.columnStep), "must point along a diagonal");
  require(setting.step(rule.cell, -rule.rowStep, -rule.columnStep) < 0, "must start at the border");
  requireNumber(rule.sum, 0);
}

Words wordsOf(const LittleKiller& rule, const Puzzle& puzzle) {
  return {"little-killer", labelAt("little killer diagonal", {rule.cell}, puzzle),
          "A number with an arrow outside the grid is the sum of the digits on that diagonal.",
          format("cannot make {}", rule.sum)};
}

Cells cellsUnder(const LittleKiller& rule, const Puzzle& puzzle) {
  const Shape shape = puzzle.givens.shape;
  Cells cells;
  for (int row = shape.rowOf(rule.cell), column = shape.columnOf(rule.cell);
       isWithin(row, shape) && isWithin(column, shape); row += rule.rowStep, column += rule.columnStep) {
    cells.push_back(shape.cellAt(row, column));
  }
  return cells;
}

bool breaks(const LittleKiller& rule, const Setting& setting, Filling digits, int /*cell*/) {
  return missesTotal(termsOf(cellsUnder(rule, setting.puzzle())), rule.sum, setting, digits);
}

void compile(const LittleKiller& rule, const Setting& setting, ModelBuilder& model) {
  model.sum(termsOf(cellsUnder(rule, setting.puzzle())), rule.sum);
}

void draw(const LittleKiller& rule, const Setting& setting, Layers& layers) {
  const scene::Point step{static_cast<double>(rule.columnStep), static_cast<double>(rule.rowStep)};
  const auto before = [&](double steps) { return layers.within(rule.cell, step * -steps); };
  // Two in one place are smaller, and each keeps to the half that it points from.
  const bool shares = layers.sharesItsPlace(rule);
  const double tail = shares ? 0.71 : 0.79;
  const bool isAboveOrBelow = !isWithin(placeOf(rule, setting.shape()).first, setting.shape());
  const scene::Point aside = isAboveOrBelow ? scene::Point{step.x, 0} : scene::Point{0, step.y};
  layers.signs.label(shares ? before(0.94) + aside * layers.length(0.19) : before(1.02),
                     std::to_string(rule.sum), {.size = layers.length(shares ? 0.3 : 0.38)});
  layers.signs.line(before(tail), before(0.58), layers.pen(0.035, scene::kBlack));
  layers.chevron(before(0.62), step, 0.11, 0.09);
}

}  // namespace unriddle::sudoku::rules
