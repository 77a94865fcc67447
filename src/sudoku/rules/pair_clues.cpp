// Signs between two cells: Kropki dots, X and V, and greater-than.

#include <cstdlib>

#include "core/format.h"
#include "sudoku/rules/kinds.h"

namespace unriddle::sudoku::rules {
namespace {

using PairKind = PairClue::Kind;

bool fitsPair(const PairClue& clue, int first, int second) {
  switch (clue.kind) {
    case PairKind::Difference:
      return std::abs(first - second) == clue.value;
    case PairKind::Ratio:
      return first == clue.value * second || second == clue.value * first;
    case PairKind::Sum:
      return first + second == clue.value;
    case PairKind::Less:
      return first < second;
  }
  return false;
}

std::string signOfSum(int sum) { return sum == 10 ? "X" : sum == 5 ? "V" : std::to_string(sum); }

}  // namespace

void validate(const PairClue& rule, const Setting& setting) {
  requireCells({rule.first, rule.second}, 2, setting);
  require(rule.first != rule.second, "lists a cell twice");
  if (rule.kind != PairKind::Less) requireNumber(rule.value, 1);
}

Words wordsOf(const PairClue& rule, const Puzzle& puzzle) {
  const Shape shape = puzzle.givens.shape;
  const auto label = [&](std::string_view noun) {
    return format("the {} between {} and {}", noun, cellName(shape, rule.first),
                  cellName(shape, rule.second));
  };
  switch (rule.kind) {
    case PairKind::Difference:
      return {"kropki", label("white dot"),
              rule.value == 1 ? "Digits joined by a white dot are consecutive."
                              : "Digits joined by a white dot with a number differ by that number."};
    case PairKind::Ratio:
      return {"kropki", label("black dot"),
              rule.value == 2
                  ? "Of two digits joined by a black dot, one is twice the other."
                  : "Of two digits joined by a black dot with a number, one is that many times the other."};
    case PairKind::Sum:
      return {"xv", label(signOfSum(rule.value)),
              rule.value == 5 || rule.value == 10 ? "Digits joined by an X add up to 10, and by a V to 5."
                                                  : "Digits joined by a number add up to it."};
    case PairKind::Less:
      return {"greater-than", label("sign"), "A sign between two cells points at the smaller digit."};
  }
  return {};
}

Cells cellsUnder(const PairClue& rule, const Puzzle& /*puzzle*/) { return {rule.first, rule.second}; }

bool breaks(const PairClue& rule, const Setting& /*setting*/, Filling digits, int /*cell*/) {
  const int first = digits[rule.first];
  const int second = digits[rule.second];
  return first != 0 && second != 0 && !fitsPair(rule, first, second);
}

void compile(const PairClue& rule, const Setting& /*setting*/, ModelBuilder& model) {
  if (rule.kind == PairKind::Sum) return model.sum({{rule.first}, {rule.second}}, rule.value);
  model.pair(rule.first, rule.second,
             model.relation([&](int first, int second) { return fitsPair(rule, first, second); }));
}

void draw(const PairClue& rule, const Setting& /*setting*/, Layers& layers) {
  const scene::Point first = layers.within(rule.first);
  const scene::Point middle = (first + layers.within(rule.second)) * 0.5;
  if (rule.kind == PairKind::Less || rule.kind == PairKind::Sum) {
    layers.signs.circle(middle, layers.length(0.16), {.fill = scene::kWhite});
    if (rule.kind == PairKind::Less) return layers.chevron(middle, first - middle, 0.15, 0.13);
    return layers.signs.label(middle, signOfSum(rule.value), {.size = layers.length(0.34), .bold = true});
  }
  const bool isBlack = rule.kind == PairKind::Ratio;
  const bool isUsual = rule.value == usualValueOf(rule.kind);
  const scene::Rgb fill = isBlack ? scene::kBlack : scene::kWhite;
  layers.signs.circle(middle, layers.length(isUsual ? 0.115 : 0.17),
                      {fill, layers.pen(0.028, scene::kBlack)});
  if (!isUsual) layers.note(middle, std::to_string(rule.value), scene::inkOn(fill));
}

}  // namespace unriddle::sudoku::rules
