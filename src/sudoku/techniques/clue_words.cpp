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

std::string describeLeft(const Position& position, std::span<const int> cells, std::span<const Digits> left) {
  const Words say(position.layout());
  std::vector<std::string> parts;
  for (std::size_t place = 0; place < cells.size(); ++place) {
    if (!within(position.candidates(cells[place]), left[place]))
      parts.push_back(format("{} as {}", say.cell(cells[place]), Words::digits(left[place], "or")));
  }
  return listed(parts);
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
