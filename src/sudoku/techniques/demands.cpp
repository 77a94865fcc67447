// What each kind of clue demands, in a player's words.

#include <string>
#include <variant>
#include <vector>

#include "core/text.h"
#include "sudoku/cells.h"
#include "sudoku/techniques/clue_words.h"

namespace unriddle::sudoku::techniques {
namespace {

/// A visitor of constraints. `label` is such as "the arrow at r1c1".
struct Demand {
  const Variant* variant;
  const Clue* clue;
  std::string label;

  std::string nameOf(int cell) const { return cellName(variant->model().shape, cell); }
  std::string namesOf(const std::vector<int>& cells) const {
    return listedCells(variant->model().shape, cells);
  }

  /// Only the rules between neighbours make clues.
  std::string operator()(const GridRule& rule) const {
    const std::string pair = namesOf(clue->cells);
    if (rule.kind == GridRule::Kind::AllXvGiven)
      return pair + " have no X or V between them, so they add up to neither 10 nor 5";
    if (rule.kind == GridRule::Kind::AllRatiosGiven)
      return pair + " have no dot between them, so they are not in a black dot's ratio";
    return pair + " are neighbours that may not be consecutive";
  }
  std::string operator()(const AllowedDigits& /*rule*/) const { return label + " binds"; }
  std::string operator()(const CellClue& rule) const {
    const Shape shape = variant->model().shape;
    const std::string cell = nameOf(rule.cell);
    const int row = shape.rowOf(rule.cell) + 1;
    const int column = shape.columnOf(rule.cell) + 1;
    std::vector<int> others = clue->cells;
    std::erase(others, rule.cell);
    switch (rule.kind) {
      case CellClue::Kind::Odd:
        return cell + " is marked as odd";
      case CellClue::Kind::Even:
        return cell + " is marked as even";
      case CellClue::Kind::Minimum:
        return format("{} is a minimum, smaller than {}", cell, namesOf(others));
      case CellClue::Kind::Maximum:
        return format("{} is a maximum, larger than {}", cell, namesOf(others));
      case CellClue::Kind::RowIndex:
        return format("{} tells in which row column {} has its {}", cell, column, symbolOf(row));
      case CellClue::Kind::ColumnIndex:
        return format("{} tells in which column row {} has its {}", cell, row, symbolOf(column));
      case CellClue::Kind::BoxIndex:
        return format("{} tells at which place its box has the number of its own place", cell);
    }
    return {};
  }
  std::string operator()(const PairClue& rule) const {
    switch (rule.kind) {
      case PairClue::Kind::Difference:
        return label +
               (rule.value == 1 ? " makes them consecutive" : format(" makes them differ by {}", rule.value));
      case PairClue::Kind::Ratio:
        return format("{} makes one {} the other", label,
                      rule.value == 2 ? "twice" : format("{} times", rule.value));
      case PairClue::Kind::Sum:
        return format("{} makes them add up to {}", label, rule.value);
      case PairClue::Kind::Less:
        return format("a sign makes {} smaller than {}", nameOf(rule.first), nameOf(rule.second));
    }
    return {};
  }
  std::string operator()(const Quadruple& rule) const {
    std::vector<std::string> digits;
    digits.reserve(rule.digits.size());
    for (const int digit : rule.digits) digits.emplace_back(1, symbolOf(digit));
    return format("{} puts {} among {}", label, listed(digits), namesOf(rule.cells));
  }
  std::string operator()(const Cage& rule) const {
    if (rule.sum == 0) return format("the digits in {} all differ", label);
    return format("{} adds up to {}{}", label, rule.sum, rule.distinct ? " with no digit twice" : "");
  }
  std::string operator()(const ExtraRegion& /*rule*/) const {
    return format("the digits in {} all differ", label);
  }
  std::string operator()(const Clone& rule) const {
    return format("the parts of {} hold the same digits, {}", label,
                  rule.inOrder ? "cell for cell" : "in some order");
  }
  std::string operator()(const LineClue& rule) const {
    using enum LineClue::Kind;
    const std::string ends = namesOf({rule.cells.front(), rule.cells.back()});
    switch (rule.kind) {
      case Thermometer:
        return format("digits rise along {}", label);
      case SlowThermometer:
        return format("digits never fall along {}", label);
      case Palindrome:
        return format("{} reads the same from both ends", label);
      case Between:
        return format("the digits along {} lie strictly between those of {}", label, ends);
      case Lockout:
        return format("{} makes {} differ by {} or more, and its other digits lie outside them", label, ends,
                      rule.value);
      case Renban:
        return format("{} holds a run of {} consecutive digits", label, clue->cells.size());
      case Nabner:
        return format("no two digits on {} are equal or consecutive", label);
      case Whispers:
        return format("neighbours on {} differ by {} or more", label, rule.value);
      case Entropic:
        return format("any three cells in a row on {} hold a low, a middle and a high digit", label);
      case Modular:
        return format("any {1} cells in a row on {0} leave different remainders by {1}", label, rule.value);
      case RegionSum:
        return format("{} has the same sum in each region that it passes through", label);
      case Zipper:
        return format("cells equally far from the middle of {} have one sum{}", label,
                      rule.cells.size() % 2 == 0
                          ? ""
                          : ", which is the digit in " + nameOf(rule.cells[rule.cells.size() / 2]));
      case DoubleArrow:
        return format("the digits along {} add up to the sum of {}", label, ends);
    }
    return {};
  }
  std::string operator()(const Arrow& rule) const {
    return format("{} makes {} {} the {} in {}", label, namesOf(rule.shaft),
                  rule.shaft.size() == 1 ? "equal" : "add up to", rule.bulb.size() == 1 ? "digit" : "number",
                  namesOf(rule.bulb));
  }
  std::string operator()(const LittleKiller& rule) const {
    return format("{} adds up to {}", label, rule.sum);
  }
  std::string operator()(const OutsideClue& rule) const {
    switch (rule.kind) {
      case OutsideClue::Kind::Sandwich:
        return format("by {}, the digits between the 1 and the {} add up to {}", label,
                      symbolOf(variant->model().digitCount), rule.value);
      case OutsideClue::Kind::XSum:
        return format("by {}, the first digit tells how many of the first digits add up to {}", label,
                      rule.value);
      case OutsideClue::Kind::Skyscraper:
        return format("by {}, {} larger than all before", label,
                      counted(rule.value, "digit is", "digits are"));
    }
    return {};
  }
};

}  // namespace

std::string demandOf(const Variant& variant, int clue) {
  const Constraint& constraint = variant.constraintAt(variant.clue(clue).origin);
  return asSentence(
      std::visit(Demand{&variant, &variant.clue(clue), labelOf(constraint, variant.puzzle())}, constraint));
}

}  // namespace unriddle::sudoku::techniques
