#include "sudoku/techniques/clue_words.h"

#include <algorithm>
#include <array>
#include <utility>
#include <variant>
#include <vector>

#include "core/text.h"
#include "sudoku/model/digits.h"

namespace unriddle::sudoku::techniques {
namespace {

/// A visitor of constraints. `label` is such as "the arrow at r1c1".
struct Demand {
  const Variant* variant;
  const Clue* clue;
  std::string label;

  std::string nameOf(int cell) const { return cellName(variant->model().shape, cell); }
  std::string namesOf(const std::vector<int>& cells) const {
    std::vector<std::string> names;
    names.reserve(cells.size());
    for (const int cell : cells) names.push_back(nameOf(cell));
    return listed(names);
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

/// The least that a move needs to know of a clue's cells, and what the clue makes of that.
struct Premises {
  /// Both are lists for the whole grid.
  std::vector<Digits> known;
  std::vector<Digits> left;
};

Premises premisesOf(Search& search, int clue, const Move& move, bool placedOnly) {
  const Layout& layout = search.layout();
  const std::vector<int>& cells = search.variant().clue(clue).cells;
  const std::span<Digits> start = placedOnly ? search.notes().loadPlaced(clue) : search.notes().load(cells);
  Premises premises{.known = {start.begin(), start.end()}};
  const auto narrowed = [&] {
    std::vector<Digits> left = premises.known;
    search.variant().narrow(clue, left);
    return left;
  };
  const std::vector<Digits> tightest = premises.left = narrowed();
  const auto suffices = [&](const std::vector<Digits>& left) {
    if (move.placement)
      return left[layout.cellOf(*move.placement)] == tightest[layout.cellOf(*move.placement)];
    return std::none_of(move.removals.begin(), move.removals.end(), [&](Option option) {
      return (left[layout.cellOf(option)] & only(layout.digitOf(option))) != 0;
    });
  };
  for (const int cell : cells) {
    const Digits known = std::exchange(premises.known[cell], layout.allDigits());
    if (std::vector<Digits> left = narrowed(); suffices(left)) {
      premises.left = std::move(left);
    } else {
      premises.known[cell] = known;
    }
  }
  return premises;
}

/// Why a cell of a thermometer is at least or at most some digit.
std::string thermometerBound(const std::vector<int>& line, int place, const std::vector<Digits>& left,
                             bool fromBelow, const Words& say) {
  constexpr std::array kOrdinals{"first",      "second",     "third",     "fourth",   "fifth",    "sixth",
                                 "seventh",    "eighth",     "ninth",     "tenth",    "eleventh", "twelfth",
                                 "thirteenth", "fourteenth", "fifteenth", "sixteenth"};
  const auto boundOf = [&](int cell) {
    return fromBelow ? lowestDigit(left[cell]) : rules::highestDigit(left[cell]);
  };
  const int cell = line[place];
  const int beyond = fromBelow ? place : static_cast<int>(line.size()) - 1 - place;
  const char* limit = fromBelow ? "at least" : "at most";
  if (boundOf(cell) == (fromBelow ? 1 + beyond : say.layout().size() - beyond)) {
    return format("{} is {} on its thermometer{}, so it is {} {}", say.cell(cell), kOrdinals[beyond],
                  fromBelow ? "" : " from the tip", limit, Words::digit(boundOf(cell)));
  }
  const int neighbour = line[fromBelow ? place - 1 : place + 1];
  return format("{} comes {} {} on its thermometer, and that is {} {}, so it is {} {}", say.cell(cell),
                fromBelow ? "after" : "before", say.cell(neighbour), limit, Words::digit(boundOf(neighbour)),
                limit, Words::digit(boundOf(cell)));
}

/// A sentence for each bound that removes something, in the order in which they follow from each other.
std::string thermometerWords(const Position& position, const std::vector<int>& line,
                             const std::vector<Digits>& left, const std::vector<int>& changed) {
  const Words say(position.layout());
  const int length = static_cast<int>(line.size());
  std::vector<std::string> sentences;
  for (const bool fromBelow : {true, false}) {
    for (int step = 1; step < length; ++step) {
      const int place = fromBelow ? step : length - 1 - step;
      const int cell = line[place];
      const Digits beyond = fromBelow ? only(lowestDigit(left[cell])) - 1
                                      : rules::aboveLowest(only(rules::highestDigit(left[cell])));
      if ((position.candidates(cell) & beyond) == 0 || std::count(changed.begin(), changed.end(), cell) == 0)
        continue;
      sentences.push_back(thermometerBound(line, place, left, fromBelow, say));
    }
  }
  return join(sentences, ". ");
}

}  // namespace

std::string demandOf(const Variant& variant, int clue) {
  const Constraint& constraint = variant.constraintAt(variant.clue(clue).origin);
  return asSentence(
      std::visit(Demand{&variant, &variant.clue(clue), labelOf(constraint, variant.puzzle())}, constraint));
}

void useClue(const Search& search, int clue, Reason& why) {
  const std::vector<int>& cells = search.variant().clue(clue).cells;
  why.use(search.variant().areaOfClue(clue, StepRole::Rule));
  why.markAll(cells, kAnyDigit, StepRole::Base);
  why.cells.insert(why.cells.end(), cells.begin(), cells.end());
}

void explainNarrowing(Search& search, int clue, const Move& move, bool placedOnly, Reason& why) {
  const Layout& layout = search.layout();
  const Variant& variant = search.variant();
  const Words say(layout);
  const Premises needed = premisesOf(search, clue, move, placedOnly);
  const std::vector<Digits>& known = needed.known;
  const std::vector<Digits>& left = needed.left;
  const std::vector<int> changed =
      move.placement ? std::vector{layout.cellOf(*move.placement)} : victimsOf(move, layout);
  why.use(variant.areaOfClue(clue, StepRole::Rule));
  why.markAll(changed, kAnyDigit, StepRole::Base);
  std::vector<std::string> premises;
  for (const int cell : variant.clue(clue).cells) {
    if (known[cell] == layout.allDigits()) continue;
    premises.push_back(format("{} is {}", say.cell(cell), Words::digits(known[cell], "or")));
    why.mark(cell, kAnyDigit, StepRole::Base);
    why.cells.push_back(cell);
  }

  const auto* line = std::get_if<LineClue>(&variant.constraintAt(variant.clue(clue).origin));
  if (line != nullptr && line->kind == LineClue::Kind::Thermometer && !move.placement) {
    why.text = premises.empty() ? "" : listed(premises) + ". ";
    why.text += thermometerWords(search.position(), line->cells, left, changed) + '.';
    return;
  }
  // The conclusion would only repeat that the cell can only be this digit.
  if (move.placement && hasOne(left[changed.front()]) && !premises.empty()) {
    why.text = format("{}. {}", demandOf(variant, clue), listed(premises));
    return;
  }
  std::vector<std::string> results;
  results.reserve(changed.size());
  for (std::vector<int> untold = changed; !untold.empty();) {
    const Digits digits = left[untold.front()];
    std::vector<int> alike = untold;
    std::erase_if(alike, [&](int cell) { return left[cell] != digits; });
    std::erase_if(untold, [&](int cell) { return left[cell] == digits; });
    const Digits barred = layout.allDigits() & ~digits;
    const bool isFewer = !move.placement && sizeOf(barred) < sizeOf(digits);
    results.push_back(format("{} {} {}", say.cells(alike), isFewer ? "cannot be" : "can only be",
                             Words::digits(isFewer ? barred : digits, "or")));
  }
  why.text = format("{}. {} {}", demandOf(variant, clue),
                    premises.empty() ? "Then" : format("Since {},", listed(premises)), join(results, "; "));
  if (move.placement && hasSeveral(left[changed.front()]))
    formatTo(why.text, ". Of those it has only {} left", Words::digit(layout.digitOf(*move.placement)));
}

}  // namespace unriddle::sudoku::techniques
