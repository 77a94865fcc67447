// Rules on a set of cells: killer cages, extra regions, quadruples and clones.

#include <algorithm>
#include <array>
#include <bit>

#include "sudoku/rules/kinds.h"

namespace unriddle::sudoku::rules {
namespace {

/// How often each digit occurs, at that digit; at 0, the empty cells.
using Tally = std::array<int, kMaxVariantSize + 1>;

Tally tallyOf(const Cells& cells, Filling digits) {
  Tally tally{};
  for (const int cell : cells) ++tally[digits[cell]];
  return tally;
}

Tally tallyOf(const std::vector<int>& digits) {
  Tally tally{};
  for (const int digit : digits) ++tally[digit];
  return tally;
}

/// Whether the empty cells are too few for the digits that are still wanted.
bool fallsShort(const Tally& held, const Tally& wanted) {
  int missing = 0;
  for (int digit = 1; digit <= kMaxVariantSize; ++digit) missing += std::max(0, wanted[digit] - held[digit]);
  return missing > held[0];
}

/// The cells hold each digit at least as often as wanted.
void narrowToHold(std::span<Digits> cells, const Tally& wanted) {
  Digits missing = 0;
  int missingCount = 0;
  for (int digit = 1; digit <= kMaxVariantSize; ++digit) {
    if (wanted[digit] == 0) continue;
    const auto mayHold = [&](Digits digits) { return (digits & only(digit)) != 0; };
    const auto places = std::count_if(cells.begin(), cells.end(), mayHold);
    if (places < wanted[digit]) cells[0] = 0;
    if (places == wanted[digit]) std::replace_if(cells.begin(), cells.end(), mayHold, only(digit));
    const auto lack = wanted[digit] - std::count(cells.begin(), cells.end(), only(digit));
    if (lack <= 0) continue;
    missing |= only(digit);
    missingCount += static_cast<int>(lack);
  }
  const auto isTaker = [&](Digits digits) { return (digits & missing) != 0 && !std::has_single_bit(digits); };
  const auto takers = std::count_if(cells.begin(), cells.end(), isTaker);
  if (takers < missingCount) cells[0] = 0;
  for (Digits& digits : cells) {
    if (takers == missingCount && isTaker(digits)) digits &= missing;
  }
}

/// Each half of the cells holds the digits of the other.
void narrowToSameDigits(std::span<Digits> cells) {
  const std::array halves{cells.first(cells.size() / 2), cells.last(cells.size() / 2)};
  for (const int half : {0, 1}) {
    Tally held{};
    Digits possible = 0;
    for (const Digits digits : halves[half]) {
      possible |= digits;
      if (std::has_single_bit(digits)) ++held[lowestDigit(digits)];
    }
    for (Digits& digits : halves[1 - half]) digits &= possible;
    narrowToHold(halves[1 - half], held);
  }
}

}  // namespace

void validate(const Cage& rule, const Setting& setting) {
  requireCells(rule.cells, 1, setting);
  requireEachOnce(rule.cells);
  requireNumber(rule.sum, rule.distinct ? 0 : 1);
}

Words wordsOf(const Cage& rule, const Puzzle& puzzle) {
  const std::string label = labelAt("cage", eachOnce(rule.cells), puzzle);
  if (!rule.distinct) {
    return {"sum", label, "The digits in a cage whose sum is marked * add up to it, and may repeat.",
            cannotMake(rule.sum, rule.cells.size())};
  }
  return {"killer", label, "Digits do not repeat in a dashed cage, and add up to the number in its corner.",
          rule.sum == 0 ? "cannot hold different digits" : cannotMake(rule.sum, rule.cells.size())};
}

Cells cellsUnder(const Cage& rule, const Puzzle& /*puzzle*/) { return rule.cells; }

bool breaks(const Cage& rule, const Setting& setting, Filling digits, int /*cell*/) {
  return (rule.distinct && repeatedDigit(rule.cells, digits) != 0) ||
         (rule.sum != 0 && missesTotal(termsOf(rule.cells), rule.sum, setting, digits));
}

void compile(const Cage& rule, const Setting& setting, ModelBuilder& model) {
  if (!rule.distinct) return model.sum(termsOf(rule.cells), rule.sum);
  if (rule.sum == 0) return model.allDifferent(rule.cells);
  model.digitSets(rule.cells, digitSetsOf(std::ssize(rule.cells), rule.sum, setting.allDigits()), rule.sum);
}

void draw(const Cage& rule, const Setting& /*setting*/, Layers& layers) {
  layers.cage(rule.cells, rule.sum == 0 ? "" : std::to_string(rule.sum) + (rule.distinct ? "" : "*"));
}

void validate(const ExtraRegion& rule, const Setting& setting) {
  requireCells(rule.cells, 1, setting);
  requireEachOnce(rule.cells);
}

Words wordsOf(const ExtraRegion& rule, const Puzzle& puzzle) {
  return {"extra-region", labelAt("extra region", eachOnce(rule.cells), puzzle),
          "Digits do not repeat in a shaded region.", "cannot hold different digits"};
}

Cells cellsUnder(const ExtraRegion& rule, const Puzzle& /*puzzle*/) { return rule.cells; }

bool breaks(const ExtraRegion& rule, const Setting& /*setting*/, Filling digits, int /*cell*/) {
  return repeatedDigit(rule.cells, digits) != 0;
}

void compile(const ExtraRegion& rule, const Setting& /*setting*/, ModelBuilder& model) {
  model.allDifferent(rule.cells);
}

void draw(const ExtraRegion& rule, const Setting& /*setting*/, Layers& layers) { layers.region(rule.cells); }

void validate(const Quadruple& rule, const Setting& setting) {
  requireCells(rule.cells, 4, setting);
  requireEachOnce(rule.cells);
  require(rule.cells.size() == 4 && rule.digits.size() <= 4, "takes four cells, and at most four digits");
  for (const int digit : rule.digits) {
    require(digit >= 1 && digit <= setting.digitCount(), "has a digit that the grid has not");
  }
}

Words wordsOf(const Quadruple& rule, const Puzzle& puzzle) {
  return {"quadruple", labelAt("quadruple", eachOnce(rule.cells), puzzle),
          "The digits in a circle on a corner occur in the four cells around it.", "cannot hold its digits"};
}

Cells cellsUnder(const Quadruple& rule, const Puzzle& /*puzzle*/) { return rule.cells; }

bool breaks(const Quadruple& rule, const Setting& /*setting*/, Filling digits, int /*cell*/) {
  return fallsShort(tallyOf(rule.cells, digits), tallyOf(rule.digits));
}

void compile(const Quadruple& rule, const Setting& /*setting*/, ModelBuilder& model) {
  model.filter(rule.cells,
               [wanted = tallyOf(rule.digits)](std::span<Digits> cells) { narrowToHold(cells, wanted); });
}

void draw(const Quadruple& rule, const Setting& /*setting*/, Layers& layers) {
  scene::Point centre;
  for (const int cell : rule.cells) centre = centre + layers.within(cell) * 0.25;
  layers.signs.circle(centre, layers.length(0.31), {scene::kWhite, layers.pen(0.028, scene::kBlack)});
  std::string symbols;
  for (const int digit : rule.digits) symbols += symbolOf(digit);
  if (symbols.size() <= 2) return layers.note(centre, symbols);
  const scene::Point down{0, layers.length(0.12)};
  layers.note(centre - down, symbols.substr(0, 2));
  layers.note(centre + down, symbols.substr(2));
}

void validate(const Clone& rule, const Setting& setting) {
  require(rule.groups.size() >= 2, "needs at least two groups of cells");
  for (const Cells& group : rule.groups) {
    requireCells(group, 1, setting);
    require(group.size() == rule.groups.front().size(), "needs groups of the same size");
  }
}

Words wordsOf(const Clone& rule, const Puzzle& puzzle) {
  return {rule.inOrder ? "clone" : "same-digits", labelAt("clone", cellsUnder(rule, puzzle), puzzle),
          rule.inOrder ? "Shaded cells with the same small letter hold the same digit."
                       : "Shaded areas with the same capital letter hold the same digits, in any order."};
}

Cells cellsUnder(const Clone& rule, const Puzzle& /*puzzle*/) {
  Cells cells;
  for (const Cells& group : rule.groups) cells.insert(cells.end(), group.begin(), group.end());
  return cells;
}

bool breaks(const Clone& rule, const Setting& /*setting*/, Filling digits, int /*cell*/) {
  for (std::size_t index = 1; index < rule.groups.size(); ++index) {
    const Cells& first = rule.groups[index - 1];
    const Cells& second = rule.groups[index];
    if (fallsShort(tallyOf(first, digits), tallyOf(second, digits))) return true;
    const auto agree = [&](int a, int b) {
      return digits[a] == 0 || digits[b] == 0 || digits[a] == digits[b];
    };
    if (rule.inOrder && !std::equal(first.begin(), first.end(), second.begin(), agree)) return true;
  }
  return false;
}

void compile(const Clone& rule, const Setting& /*setting*/, ModelBuilder& model) {
  const int equal = model.relation([](int first, int second) { return first == second; });
  for (std::size_t index = 1; index < rule.groups.size(); ++index) {
    Cells cells = rule.groups[index - 1];
    const Cells& copies = rule.groups[index];
    if (rule.inOrder || copies.size() == 1) {
      for (std::size_t place = 0; place < cells.size(); ++place)
        model.pair(cells[place], copies[place], equal);
    } else {
      cells.insert(cells.end(), copies.begin(), copies.end());
      model.filter(cells, narrowToSameDigits);
    }
  }
}

void draw(const Clone& rule, const Setting& /*setting*/, Layers& layers) {
  const std::size_t size = rule.groups.front().size();
  std::vector<std::string> letters(size, rule.inOrder ? "" : layers.nextLetter('A'));
  if (rule.inOrder) std::generate(letters.begin(), letters.end(), [&] { return layers.nextLetter('a'); });
  for (const Cells& group : rule.groups) {
    if (!rule.inOrder) layers.outline(group, 0.04, layers.pen(0.03, scene::kMidGrey), layers.lines);
    for (std::size_t place = 0; place < size; ++place) {
      layers.shade(group[place], scene::tint(scene::kOrange, 0.25));
      layers.note(layers.within(group[place], {0.33, -0.31}), letters[place], scene::kDarkGrey);
    }
  }
}

}  // namespace unriddle::sudoku::rules
