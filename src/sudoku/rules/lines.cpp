// Rules along a line. Most compile to relations between two of its cells, or to sums. Their drawing is in
// line_styles.cpp.

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "core/format.h"
#include "sudoku/rules/kinds.h"

namespace unriddle::sudoku::rules {
namespace {

using LineKind = LineClue::Kind;

/// Low, middle or high; or the remainder.
int classOf(int digit, const LineClue& line, int digitCount) {
  if (line.kind == LineKind::Modular) return digit % line.value;
  const int third = (digitCount + 1) / 3;
  return digit <= third ? 0 : digit <= digitCount - third ? 1 : 2;
}

int classCountOf(const LineClue& line) { return line.kind == LineKind::Modular ? line.value : 3; }

/// The line, cut wherever it changes region.
std::vector<Cells> stretchesOf(const LineClue& line, const Setting& setting) {
  std::vector<Cells> stretches;
  int region = kNoRegion;
  for (const int cell : line.cells) {
    if (setting.regionOf(cell) == kNoRegion) continue;
    if (setting.regionOf(cell) != region) stretches.emplace_back();
    region = setting.regionOf(cell);
    stretches.back().push_back(cell);
  }
  // A loop has one stretch where its ends meet.
  if (line.cells.front() != line.cells.back() || setting.regionOf(line.cells.front()) == kNoRegion)
    return stretches;
  if (line.cells.size() > 1) stretches.back().pop_back();
  if (stretches.size() > 1) {
    stretches.front().insert(stretches.front().end(), stretches.back().begin(), stretches.back().end());
    stretches.pop_back();
  }
  return stretches;
}

/// The groups of cells that have equal sums, the smallest first; none if the line is of another kind.
std::vector<Cells> equalSumsOf(const LineClue& line, const Setting& setting) {
  const Cells& cells = line.cells;
  std::vector<Cells> groups;
  if (line.kind == LineKind::RegionSum) groups = stretchesOf(line, setting);
  if (line.kind == LineKind::DoubleArrow) {
    groups = {Cells{cells.front(), cells.back()}, Cells(cells.begin() + 1, cells.end() - 1)};
  }
  for (std::size_t place = 0; line.kind == LineKind::Zipper && 2 * place < cells.size(); ++place) {
    const std::size_t mirror = cells.size() - 1 - place;
    groups.push_back(place == mirror ? Cells{cells[place]} : Cells{cells[place], cells[mirror]});
  }
  const auto isSmaller = [](const Cells& a, const Cells& b) { return a.size() < b.size(); };
  if (!groups.empty())
    std::iter_swap(groups.begin(), std::min_element(groups.begin(), groups.end(), isSmaller));
  return groups;
}

/// Whether two digits, at places `first` < `second` of the line, break its rule by themselves.
bool clashOnLine(const LineClue& line, int digitCount, int first, int second, Filling digits) {
  const int a = digits[line.cells[first]];
  const int b = digits[line.cells[second]];
  const bool areTwoCells = line.cells[first] != line.cells[second];
  switch (line.kind) {
    case LineKind::Thermometer:
      return a >= b;
    case LineKind::SlowThermometer:
      return a > b;
    case LineKind::Palindrome:
      return first + second == std::ssize(line.cells) - 1 && a != b;
    case LineKind::Renban:
      return areTwoCells && (a == b || std::abs(a - b) >= std::ssize(eachOnce(line.cells)));
    case LineKind::Nabner:
      return areTwoCells && std::abs(a - b) < 2;
    case LineKind::Whispers:
      return second == first + 1 && std::abs(a - b) < line.value;
    case LineKind::Entropic:
    case LineKind::Modular:
      return second - first < classCountOf(line) &&
             classOf(a, line, digitCount) == classOf(b, line, digitCount);
    default:
      return false;
  }
}

bool breaksEnds(const LineClue& line, Filling digits) {
  const int low = std::min(digits[line.cells.front()], digits[line.cells.back()]);
  const int high = std::max(digits[line.cells.front()], digits[line.cells.back()]);
  if (low == 0) return false;
  if (line.kind == LineKind::Lockout && high - low < line.value) return true;
  return std::any_of(line.cells.begin() + 1, line.cells.end() - 1, [&](int cell) {
    const int digit = digits[cell];
    if (digit == 0) return false;
    return line.kind == LineKind::Between ? digit <= low || digit >= high : digit >= low && digit <= high;
  });
}

void narrowBetween(std::span<Digits> cells) {
  const std::span<Digits> inner = cells.subspan(1, cells.size() - 2);
  Digits asLow = ~Digits{0};
  Digits asHigh = ~Digits{0};
  for (const Digits digits : inner) {
    asLow &= belowHighest(digits);
    asHigh &= aboveLowest(digits);
  }
  Digits front = 0;
  Digits back = 0;
  Digits between = 0;
  for (const bool rises : {true, false}) {
    const Digits low = (rises ? cells.front() : cells.back()) & asLow;
    const Digits high = (rises ? cells.back() : cells.front()) & asHigh;
    if (low == 0 || high == 0) continue;
    (rises ? front : back) |= low & belowHighest(high) >> 1;
    (rises ? back : front) |= high & aboveLowest(low) << 1;
    between |= aboveLowest(low) & belowHighest(high);
  }
  cells.front() = front;
  cells.back() = back;
  for (Digits& digits : inner) digits &= between;
}

void narrowLockout(std::span<Digits> cells, int gap) {
  const std::span<Digits> inner = cells.subspan(1, cells.size() - 2);
  Digits front = 0;
  Digits back = 0;
  Digits outside = 0;
  for (Digits firsts = cells.front(); firsts != 0; firsts &= firsts - 1) {
    const int first = lowestDigit(firsts);
    for (Digits lasts = cells.back() & ~digitsFromTo(first - gap + 1, first + gap - 1); lasts != 0;
         lasts &= lasts - 1) {
      const int last = lowestDigit(lasts);
      const Digits free = ~digitsFromTo(std::min(first, last), std::max(first, last));
      if (std::any_of(inner.begin(), inner.end(), [&](Digits digits) { return (digits & free) == 0; }))
        continue;
      front |= only(first);
      back |= only(last);
      outside |= free;
    }
  }
  cells.front() = front;
  cells.back() = back;
  for (Digits& digits : inner) digits &= outside;
}

/// Relates each two cells that are `distance` apart on the line.
template <class Holds>
void tieAlong(const Cells& cells, std::size_t distance, const Holds& holds, ModelBuilder& model) {
  if (distance >= cells.size()) return;
  const int relation = model.relation(holds);
  for (std::size_t place = distance; place < cells.size(); ++place) {
    model.pair(cells[place - distance], cells[place], relation);
  }
}

void compileRenban(const Cells& cells, int digitCount, ModelBuilder& model) {
  std::vector<Digits> runs;
  for (int high = std::ssize(cells); high <= digitCount; ++high) {
    runs.push_back(digitsFromTo(high - std::ssize(cells) + 1, high));
  }
  model.digitSets(cells, std::move(runs));
}

void compileNabner(const Cells& cells, int digitCount, ModelBuilder& model) {
  constexpr int kMostDigitsForSets = 9;  // Beyond, there may be hundreds of sets.
  if (digitCount > kMostDigitsForSets && std::ssize(cells) <= digitCount) {
    model.allDifferent(cells);
    for (std::size_t distance = 1; distance < cells.size(); ++distance) {
      tieAlong(
          cells, distance, [](int a, int b) { return std::abs(a - b) >= 2; }, model);
    }
    return;
  }
  std::vector<Digits> sets;
  for (Digits set = 0; set >> digitCount == 0 && std::ssize(cells) <= digitCount; ++set) {
    if ((set & set >> 1) == 0 && std::popcount(set) == std::ssize(cells)) sets.push_back(set);
  }
  model.digitSets(cells, std::move(sets));
}

void compileClasses(const LineClue& line, int digitCount, ModelBuilder& model) {
  const int period = classCountOf(line);
  for (int distance = 1; distance <= period; ++distance) {
    const auto holds = [&](int a, int b) {
      return (classOf(a, line, digitCount) == classOf(b, line, digitCount)) == (distance == period);
    };
    tieAlong(line.cells, distance, holds, model);
  }
}

void compileEqualSums(const std::vector<Cells>& groups, ModelBuilder& model) {
  // Tying all groups to the smallest says it all; the other pairs only narrow sooner.
  constexpr std::size_t kMostGroupsTiedInPairs = 5;
  for (std::size_t first = 0; first < (groups.size() <= kMostGroupsTiedInPairs ? groups.size() : 1);
       ++first) {
    for (std::size_t second = first + 1; second < groups.size(); ++second) {
      model.sum(termsOf(groups[second], groups[first]), 0);
    }
  }
}

}  // namespace

void validate(const LineClue& rule, const Setting& setting) {
  const bool hasEnds =
      rule.kind == LineKind::Between || rule.kind == LineKind::Lockout || rule.kind == LineKind::DoubleArrow;
  requireCells(rule.cells, hasEnds ? 2 : 1, setting);
  if (rule.kind == LineKind::Lockout || rule.kind == LineKind::Whispers || rule.kind == LineKind::Modular) {
    requireNumber(rule.value, 1);
  }
  require(rule.kind != LineKind::Modular || rule.value <= setting.digitCount(),
          "has a modulus above the highest digit");
}

Words wordsOf(const LineClue& rule, const Puzzle& puzzle) {
  const auto words = [&](const char* name, const char* noun, std::string sentence) {
    return Words{name, labelAt(noun, rule.cells, puzzle), std::move(sentence), "cannot be filled"};
  };
  switch (rule.kind) {
    case LineKind::Thermometer:
      return words("thermometer", "thermometer", "Digits rise along a thermometer, from its bulb.");
    case LineKind::SlowThermometer:
      return words("slow-thermometer", "slow thermometer",
                   "Digits rise or stay the same along a hollow thermometer, from its bulb.");
    case LineKind::Palindrome:
      return words("palindrome", "palindrome", "A plain grey line reads the same from both ends.");
    case LineKind::Between:
      return words(
          "between", "between line",
          "The digits on a line between two circles lie strictly between the digits in the circles.");
    case LineKind::Lockout:
      return words(
          "lockout", "lockout line",
          format("The digits in two joined diamonds differ by {} or more, and no digit on the line lies "
                 "between them or equals one.",
                 rule.value));
    case LineKind::Renban:
      return words("renban", "renban line",
                   "A purple line with dark edges holds consecutive digits, in any order.");
    case LineKind::Nabner:
      return words("nabner", "nabner line",
                   "Any two digits on a yellow line with crossbars differ by 2 or more.");
    case LineKind::Whispers:
      return words("whispers", "whispers line",
                   rule.value == usualValueOf(rule.kind, puzzle.digitCount())
                       ? format("Successive digits on a green line with a dashed core differ by {} or more.",
                                rule.value)
                       : "Successive digits on a green line with a number differ by that number or more.");
    case LineKind::Entropic:
      return words(
          "entropic", "entropic line",
          "Any three successive cells on an orange line of beads hold a low, a middle and a high digit.");
    case LineKind::Modular:
      return words(
          "modular", "modular line",
          format("Any {0} successive digits on a dashed teal line leave different remainders by {0}.",
                 rule.value));
    case LineKind::RegionSum:
      return words("region-sum", "region sum line",
                   "The borders of regions cut a double blue line into stretches with equal sums.");
    case LineKind::Zipper:
      return words(
          "zipper", "zipper line",
          "Digits equally far from the middle of a toothed line have one sum, which a middle cell holds.");
    case LineKind::DoubleArrow:
      return words("double-arrow", "double arrow",
                   "The digits along a double arrow have the same sum as the two in its circles.");
  }
  return {};
}

Cells cellsUnder(const LineClue& rule, const Puzzle& /*puzzle*/) { return rule.cells; }

bool breaks(const LineClue& rule, const Setting& setting, Filling digits, int /*cell*/) {
  if (rule.kind == LineKind::Between || rule.kind == LineKind::Lockout) return breaksEnds(rule, digits);
  const std::vector<Cells> groups = equalSumsOf(rule, setting);
  for (const Cells& group : groups) {
    if (missesTotal(termsOf(group, groups.front()), 0, setting, digits)) return true;
  }
  for (int second = 0; second < std::ssize(rule.cells) && groups.empty(); ++second) {
    for (int first = 0; first < second && digits[rule.cells[second]] != 0; ++first) {
      if (digits[rule.cells[first]] != 0 && clashOnLine(rule, setting.digitCount(), first, second, digits))
        return true;
    }
  }
  return false;
}

void compile(const LineClue& rule, const Setting& setting, ModelBuilder& model) {
  const Cells& cells = rule.cells;
  switch (rule.kind) {
    case LineKind::Thermometer:
      model.allDifferent(cells);
      return tieAlong(
          cells, 1, [](int a, int b) { return a < b; }, model);
    case LineKind::SlowThermometer:
      return tieAlong(
          cells, 1, [](int a, int b) { return a <= b; }, model);
    case LineKind::Palindrome: {
      const int equal = model.relation([](int a, int b) { return a == b; });
      for (std::size_t place = 0; place < cells.size() / 2; ++place) {
        model.pair(cells[place], cells[cells.size() - 1 - place], equal);
      }
      return;
    }
    case LineKind::Between:
      if (cells.size() > 2) model.filter(cells, narrowBetween);
      return;
    case LineKind::Lockout:
      return model.filter(cells, [gap = rule.value](std::span<Digits> line) { narrowLockout(line, gap); });
    case LineKind::Renban:
      return compileRenban(eachOnce(cells), setting.digitCount(), model);
    case LineKind::Nabner:
      return compileNabner(eachOnce(cells), setting.digitCount(), model);
    case LineKind::Whispers:
      return tieAlong(
          cells, 1, [&](int a, int b) { return std::abs(a - b) >= rule.value; }, model);
    case LineKind::Entropic:
    case LineKind::Modular:
      return compileClasses(rule, setting.digitCount(), model);
    case LineKind::RegionSum:
    case LineKind::Zipper:
    case LineKind::DoubleArrow:
      return compileEqualSums(equalSumsOf(rule, setting), model);
  }
}

}  // namespace unriddle::sudoku::rules
