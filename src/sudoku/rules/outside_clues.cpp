// Numbers beside a row or column: sandwich sums, X-sums and skyscrapers. Their propagators rely on the line
// being a house.

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "core/format.h"
#include "sudoku/rules/kinds.h"

namespace unriddle::sudoku::rules {
namespace {

using OutsideKind = OutsideClue::Kind;
using LineDigits = std::array<Digits, kMaxVariantSize>;
/// The sets of each size that make a sum.
using SetsBySize = std::vector<std::vector<Digits>>;

/// One way for a line to keep its clue: the digits allowed at each place. If every cell keeps a candidate and
/// every digit a place, those candidates join `supported`.
template <class AllowedAt>
void addWay(std::span<const Digits> cells, const AllowedAt& allowedAt, LineDigits& supported) {
  LineDigits kept;
  Digits placed = 0;
  for (int place = 0; place < std::ssize(cells); ++place) {
    kept[place] = cells[place] & allowedAt(place);
    if (kept[place] == 0) return;
    placed |= kept[place];
  }
  if (placed != digitsFromTo(1, std::ssize(cells))) return;
  for (std::size_t place = 0; place < cells.size(); ++place) supported[place] |= kept[place];
}

/// The inner digits that some cells may hold, and those that one of them must unless it is a crust.
struct Stretch {
  Digits may = 0;
  Digits must = 0;

  void add(Digits digits) {
    may |= digits;
    must |= (digits & (digits - 1)) == 0 ? digits : 0;
  }
};

/// Adds what the fillings support that have every digit due and none barred, with the crusts in these places.
void addSandwich(int first, int last, int size, const std::vector<Digits>& fillings, Digits due,
                 Digits barred, LineDigits& supported) {
  const Digits inner = digitsFromTo(2, size - 1);
  Digits between = 0;
  Digits beyond = 0;
  for (const Digits filling : fillings) {
    const Digits fits = ((due & ~filling) | (barred & filling)) == 0 ? ~Digits{0} : 0;
    between |= fits & filling;
    beyond |= fits & inner & ~filling;
  }
  if ((between | beyond) == 0) return;
  for (int place = 0; place < size; ++place) {
    const Digits allowed = place > first && place < last ? between : beyond;
    supported[place] |= place == first || place == last ? only(1) | only(size) : allowed;
  }
}

/// For each two places of the crusts, the fillings that the cells between and beyond them allow.
void narrowSandwich(std::span<Digits> cells, const SetsBySize& fillings) {
  const int size = std::ssize(cells);
  const Digits crusts = only(1) | only(size);
  const Digits inner = digitsFromTo(2, size - 1);
  std::array<Stretch, kMaxVariantSize> after{};
  int lastCrust = 0;
  for (int place = size - 1; place > 0; --place) {
    (after[place - 1] = after[place]).add(cells[place] & inner);
    if ((cells[place] & inner) == 0) lastCrust = std::max(lastCrust, place);
  }
  LineDigits supported{};
  Stretch before;
  for (int first = 0; first < size; before.add(cells[first++] & inner)) {
    Stretch inside;
    for (int last = first + 1; last < size && (cells[first] & crusts) != 0;
         inside.add(cells[last++] & inner)) {
      const Digits due = inside.must | (inner & ~(before.may | after[last].may));
      const Digits barred = ~inside.may | before.must | after[last].must;
      if (last >= lastCrust && (cells[last] & crusts) != 0)
        addSandwich(first, last, size, fillings[last - first - 1], due, barred, supported);
      if ((cells[last] & inner) == 0) break;
    }
    if ((cells[first] & inner) == 0) break;
  }
  for (int place = 0; place < size; ++place) cells[place] &= supported[place];
}

void narrowXSum(std::span<Digits> cells, const SetsBySize& fronts) {
  LineDigits supported{};
  for (Digits left = cells[0]; left != 0; left &= left - 1) {
    const int count = lowestDigit(left);
    for (const Digits front : fronts[count]) {
      if ((front & only(count)) == 0) continue;
      const auto allowedAt = [&](int place) {
        return place == 0 ? only(count) : place < count ? front & ~only(count) : ~front;
      };
      addWay(cells, allowedAt, supported);
    }
  }
  std::copy_n(supported.begin(), cells.size(), cells.begin());
}

/// Dynamic programming over the line. A state is how many digits were seen, and the highest so far.
void narrowSkyscraper(std::span<Digits> cells, int visible) {
  const int size = std::ssize(cells);
  // At [place][seen]: the digits that may be the highest up to that place.
  std::array<std::array<Digits, kMaxVariantSize + 2>, kMaxVariantSize> highest{};
  highest[0][1] = cells[0];
  for (int place = 1; place < size; ++place) {
    for (int seen = 1; seen <= visible; ++seen) {
      highest[place][seen] = (highest[place - 1][seen] & aboveLowest(cells[place])) |
                             (cells[place] & aboveLowest(highest[place - 1][seen - 1]));
    }
  }
  std::array<Digits, kMaxVariantSize + 2> wanted{};
  wanted[visible] = highest[size - 1][visible] & only(size);
  for (int place = size - 1; place > 0; --place) {
    Digits supported = 0;
    for (int seen = 1; seen <= visible; ++seen) {
      const Digits before = highest[place - 1][seen];
      const Digits hiding = wanted[seen] & before & aboveLowest(cells[place]);
      const Digits rising = wanted[seen + 1] & cells[place] & aboveLowest(before);
      supported |= belowHighest(hiding) | rising;
      wanted[seen] = hiding | (before & belowHighest(rising));
    }
    cells[place] &= supported;
  }
  cells[0] &= wanted[1];
}

/// The clue's number for a line that `isDecided`.
int valueOf(OutsideKind kind, const std::vector<int>& line) {
  if (kind == OutsideKind::XSum) return std::accumulate(line.begin(), line.begin() + line.front(), 0);
  if (kind == OutsideKind::Sandwich) {
    const auto low = std::find(line.begin(), line.end(), 1);
    const auto high = std::find(line.begin(), line.end(), std::ssize(line));
    return std::accumulate(std::min(low, high) + 1, std::max(low, high), 0);
  }
  int seen = 0;
  int highest = 0;
  for (const int digit : line) {
    seen += static_cast<int>(digit > highest);
    highest = std::max(highest, digit);
  }
  return seen;
}

/// Whether the cells that make the number are filled: those up to the highest digit and the 1, or the first
/// x.
bool isDecided(OutsideKind kind, const std::vector<int>& line) {
  const auto placeOf = [&](int digit) { return std::find(line.begin(), line.end(), digit); };
  const auto top = placeOf(std::ssize(line));
  if (kind == OutsideKind::XSum) return line.front() != 0 && placeOf(0) >= line.begin() + line.front();
  if (kind == OutsideKind::Skyscraper) return placeOf(0) > top;
  const auto bottom = placeOf(1);
  return top != line.end() && bottom != line.end() &&
         std::count(std::min(top, bottom), std::max(top, bottom), 0) == 0;
}

}  // namespace

void validate(const OutsideClue& rule, const Setting& setting) {
  require(!setting.puzzle().rules.samurai, "does not apply to a samurai");
  require(rule.index >= 0 && rule.index < setting.shape().size(), "is off the grid");
  requireNumber(rule.value, 0);
}

Words wordsOf(const OutsideClue& rule, const Puzzle& puzzle) {
  constexpr std::array kSides{"above column", "below column", "left of row", "right of row"};
  const auto label = [&](const char* noun) {
    return format("the {} {} {}", noun, kSides[static_cast<int>(rule.side)], rule.index + std::int64_t{1});
  };
  const std::string failure = format("cannot be {}", rule.value);
  switch (rule.kind) {
    case OutsideKind::Sandwich:
      return {"sandwich", label("sandwich sum"),
              format("A plain number outside the grid is the sum of the digits between the 1 and the {} of "
                     "its line.",
                     symbolOf(puzzle.digitCount())),
              failure};
    case OutsideKind::XSum:
      return {
          "x-sum", label("X-sum"),
          "A circled number outside the grid is the sum of the nearest X digits, where X is the nearest one.",
          failure};
    case OutsideKind::Skyscraper:
      return {"skyscraper", label("skyscraper clue"),
              "A boxed number outside the grid counts the digits of its line that are larger than all before "
              "them.",
              failure};
  }
  return {};
}

Cells cellsUnder(const OutsideClue& rule, const Puzzle& puzzle) {
  using Side = OutsideClue::Side;
  const Shape shape = puzzle.givens.shape;
  Cells cells(shape.size());
  for (int place = 0; place < shape.size(); ++place) {
    cells[place] =
        rule.side <= Side::Bottom ? shape.cellAt(place, rule.index) : shape.cellAt(rule.index, place);
  }
  if (rule.side == Side::Bottom || rule.side == Side::Right) std::reverse(cells.begin(), cells.end());
  return cells;
}

bool breaks(const OutsideClue& rule, const Setting& setting, Filling digits, int /*cell*/) {
  std::vector<int> line = cellsUnder(rule, setting.puzzle());
  for (int& entry : line) entry = digits[entry];
  return isDecided(rule.kind, line) && valueOf(rule.kind, line) != rule.value;
}

void compile(const OutsideClue& rule, const Setting& setting, ModelBuilder& model) {
  const Cells cells = cellsUnder(rule, setting.puzzle());
  const int size = setting.digitCount();
  if (rule.kind == OutsideKind::Skyscraper) {
    if (rule.value > size) return model.restrict(cells.front(), 0);
    return model.filter(cells,
                        [visible = rule.value](std::span<Digits> line) { narrowSkyscraper(line, visible); });
  }
  const bool isSandwich = rule.kind == OutsideKind::Sandwich;
  SetsBySize sets;
  for (int count = 0; count <= size; ++count) {
    sets.push_back(
        digitSetsOf(count, rule.value, isSandwich ? digitsFromTo(2, size - 1) : setting.allDigits()));
  }
  model.filter(cells, [isSandwich, sets = std::move(sets)](std::span<Digits> line) {
    isSandwich ? narrowSandwich(line, sets) : narrowXSum(line, sets);
  });
}

void draw(const OutsideClue& rule, const Setting& setting, Layers& layers) {
  const Cells cells = cellsUnder(rule, setting.puzzle());
  const scene::Point nearest = layers.within(cells[0]);
  const scene::Point at = nearest + (nearest - layers.within(cells[1])) * (1 + layers.stepsOut(rule));
  const scene::Paint frame{.pen = layers.pen(0.025, scene::kDarkGrey)};
  const double reach = layers.length(0.33);
  if (rule.kind == OutsideKind::XSum) layers.signs.circle(at, 1.1 * reach, frame);
  if (rule.kind == OutsideKind::Skyscraper)
    layers.signs.rectangle({at.x - reach, at.y - reach, 2 * reach, 2 * reach}, frame);
  layers.signs.label(at, std::to_string(rule.value), {.size = layers.length(0.45)});
}

}  // namespace unriddle::sudoku::rules
