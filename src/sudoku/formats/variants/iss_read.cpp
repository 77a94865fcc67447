// Reads the constraint string of the Interactive Sudoku Solver; see iss.h.

#include <algorithm>

#include "core/format.h"
#include "core/text.h"
#include "sudoku/cells.h"
#include "sudoku/formats/variants/iss.h"
#include "sudoku/formats/variants/notations.h"
#include "sudoku/rules/conventions.h"
#include "unriddle/core/error.h"

namespace unriddle::sudoku::formats {
namespace {

class IssReader {
 public:
  explicit IssReader(std::string_view text) {
    const std::vector<std::string_view> items = splitWords(text, ".");
    // Cells can be read only once the size is known, wherever that is given.
    for (const std::string_view item : items) {
      open(item);
      if (takeName("Shape")) readShape();
      if (takeName("Samurai")) puzzle_ = {Grid(kSamuraiShape), {.samurai = true}};
      hasBoxes_ = hasBoxes_ && item != "NoBoxes";
    }
    hasBoxes_ = hasBoxes_ && (shape().boxRows > 1 || puzzle_.rules.samurai);
    if (!hasBoxes_) puzzle_.rules.regions.assign(shape().cellCount(), kNoRegion);
    for (const std::string_view item : items) {
      open(item);
      if (takeName("Shape")) continue;
      if (!readByTable() && !readGroup() && !readOther()) refuseName();
      if (!trim(rest_, "~").empty()) fail(format("has {} too many", inQuotes(rest_.substr(1))));
    }
  }

  Puzzle take() && {
    if (!hasDots(puzzle_.rules)) {
      // Then the two rules are one, and this is the one that other formats have.
      std::ranges::replace(puzzle_.rules.constraints, Constraint(GridRule{GridRule::Kind::NeverConsecutive}),
                           Constraint(GridRule{GridRule::Kind::NonConsecutive}));
    }
    return std::move(puzzle_);
  }

 private:
  [[nodiscard]] Shape shape() const { return puzzle_.givens.shape; }
  void add(Constraint constraint) { puzzle_.rules.constraints.push_back(std::move(constraint)); }
  void open(std::string_view item) { item_ = rest_ = item; }

  [[noreturn]] void fail(std::string_view fault) const {
    throw InputError(format("the item {} {}", inQuotes(format(".{}", item_)), fault));
  }

  [[noreturn]] void refuseName() const {
    throw InputError(format(
        "the rule {} is not supported, and the puzzle would not be the same without it",
        inQuotes(item_.substr(
            0, item_.starts_with("Diagonal~") || item_.starts_with("Indexing~") ? 11 : item_.find('~')))));
  }

  bool takeName(std::string_view name) {
    const bool matches = item_ == name || (item_.starts_with(name) && item_[name.size()] == '~');
    if (matches) rest_ = item_.substr(name.size());
    return matches;
  }

  [[nodiscard]] std::string_view peek() const {
    return rest_.empty() ? "" : rest_.substr(1, rest_.find('~', 1) - 1);
  }

  std::string_view takeArgument() {
    const std::string_view argument = peek();
    rest_.remove_prefix(std::min(argument.size() + 1, rest_.size()));
    return argument;
  }

  [[nodiscard]] int numberOf(std::string_view text) const {
    constexpr std::int64_t kLargest = 100'000;
    const std::int64_t number = parseInteger(text).value_or(-1);
    if (number < 0 || number > kLargest) fail(format("has {} in place of a number", inQuotes(text)));
    return static_cast<int>(number);
  }
  int takeNumber() { return numberOf(takeArgument()); }

  /// From 0, or -1 if it is not on the grid.
  [[nodiscard]] int coordinateOf(char letter) const {
    const std::size_t place = iss::kCoordinates.find(letter);
    return place <= static_cast<std::size_t>(shape().size()) ? static_cast<int>(place) - 1 : -1;
  }

  [[nodiscard]] int cellOf(std::string_view text) const {
    const std::string name = lowerAscii(text);
    if (name.size() != 4 || name[0] != 'r' || name[2] != 'c' || coordinateOf(name[1]) < 0 ||
        coordinateOf(name[3]) < 0) {
      fail(format("has {}, which is no cell of a {} grid", inQuotes(text), nameOf(shape())));
    }
    return shape().cellAt(coordinateOf(name[1]), coordinateOf(name[3]));
  }

  std::vector<int> takeCells() {
    std::vector<int> cells;
    while (!trim(rest_, "~").empty()) cells.push_back(cellOf(takeArgument()));
    if (cells.empty()) fail("has no cells");
    if (std::ssize(cells) > 2 * shape().cellCount()) fail("has more cells than the grid");
    return cells;
  }

  /// Such as "R3", for a clue at the left of that row, or "C5".
  OutsideClue takeRowOrColumn(OutsideClue::Kind kind) {
    const std::string name = lowerAscii(takeArgument());
    if (name.size() != 2 || (name[0] != 'r' && name[0] != 'c') || coordinateOf(name[1]) < 0)
      fail("names no row or column of the grid");
    return {kind, name[0] == 'r' ? OutsideClue::Side::Left : OutsideClue::Side::Top, coordinateOf(name[1])};
  }

  void readShape() {
    const std::vector<std::string_view> sides = split(takeArgument(), 'x');
    if (sides.size() != 2 || sides[0] != sides[1]) fail("is not square, as a Sudoku must be here");
    if (!rest_.empty()) fail("changes the digits, which is not supported");
    if (sawShape_ && numberOf(sides[0]) != shape().size())
      fail("is a second size; give each puzzle a line of its own");
    puzzle_ = emptyPuzzle(numberOf(sides[0]));
    sawShape_ = true;
  }

  template <class Items>
  const auto* takeNameAmong(const Items& items) {
    const auto* found = std::find_if(items.data(), items.data() + items.size(),
                                     [this](const auto& item) { return takeName(item.name); });
    return found == items.data() + items.size() ? nullptr : found;
  }

  bool readByTable() {
    if (const auto* rule = takeNameAmong(iss::kGridItems)) {
      add(GridRule{rule->kind});
    } else if (const auto* clue = takeNameAmong(iss::kCellItems)) {
      for (const int cell : takeCells()) add(CellClue{clue->kind, cell});
    } else if (const auto* sign = takeNameAmong(iss::kNeighbourItems)) {
      readNeighbours(*sign);
    } else if (const auto* pair = takeNameAmong(iss::kPairItems)) {
      add(PairClue{.kind = pair->kind,
                   .first = cellOf(takeArgument()),
                   .second = cellOf(takeArgument()),
                   .value = takeNumber()});
    } else if (const auto* line = takeNameAmong(iss::kLineItems)) {
      constexpr int kGermanWhispers = 5;
      const bool isOldWhisper = line->kind == LineClue::Kind::Whispers && !parseInteger(peek());
      const int value = isOldWhisper ? kGermanWhispers : line->value != 0 ? takeNumber() : 0;
      add(LineClue{line->kind, takeCells(), value});
    } else if (const auto* outside = takeNameAmong(iss::kOutsideItems)) {
      readBothSides(takeRowOrColumn(outside->kind));
    } else {
      return false;
    }
    return true;
  }

  void readNeighbours(const iss::Item<PairClue::Kind>& sign) {
    const std::vector<int> cells = takeCells();
    const std::size_t before = puzzle_.rules.constraints.size();
    for (auto first = cells.begin(); first != cells.end(); ++first) {
      if (std::find(cells.begin(), first, *first) != first && sign.kind != PairClue::Kind::Less) continue;
      for (auto second = first + 1; second != cells.end(); ++second) {
        if (!areNeighbours(shape(), *first, *second) || std::find(first + 1, second, *second) != second)
          continue;
        add(sign.kind == PairClue::Kind::Less ? PairClue{sign.kind, *second, *first}
                                              : PairClue{sign.kind, *first, *second, sign.value});
      }
    }
    if (puzzle_.rules.constraints.size() == before) fail("has no two cells that are neighbours");
  }

  void readBothSides(OutsideClue clue) {
    using enum OutsideClue::Side;
    for (const OutsideClue::Side side : {clue.side, clue.side == Left ? Right : Bottom}) {
      if (const std::string_view value = takeArgument(); !value.empty())
        add(OutsideClue{clue.kind, side, clue.index, numberOf(value)});
    }
  }

  bool readGroup() {
    if (takeName("Cage") || takeName("Sum")) {
      const int sum = takeNumber();
      const bool distinct = item_.starts_with("Cage");
      if (sum == 0 && !distinct) fail("has the sum 0, which no digits make");
      add(Cage{takeCells(), sum, distinct});
    } else if (takeName("AllDifferent")) {
      add(ExtraRegion{takeCells()});
    } else if (takeName("Arrow")) {
      readArrow(1);
    } else if (takeName("PillArrow")) {
      readArrow(takeNumber());
    } else if (takeName("SameValues")) {
      readSameValues();
    } else if (takeName("Quad")) {
      readQuad();
    } else {
      return false;
    }
    return true;
  }

  void readArrow(int bulbSize) {
    const std::vector<int> cells = takeCells();
    if (bulbSize < 1 || bulbSize >= std::ssize(cells)) fail("needs a bulb and a shaft");
    Arrow arrow{{cells.begin(), cells.begin() + bulbSize}, {cells.begin() + bulbSize, cells.end()}};
    std::ranges::sort(arrow.bulb);
    add(std::move(arrow));
  }

  void readSameValues() {
    const int count = takeNumber();
    const std::vector<int> cells = takeCells();
    if (count < 2 || std::ssize(cells) % count != 0) fail("cannot be cut into that many equal groups");
    const std::ptrdiff_t length = std::ssize(cells) / count;
    Clone clone{.inOrder = length == 1};
    for (auto start = cells.begin(); start != cells.end(); start += length)
      clone.groups.emplace_back(start, start + length);
    add(std::move(clone));
  }

  void readQuad() {
    const int cell = cellOf(takeArgument());
    const int size = shape().size();
    if (std::max(shape().rowOf(cell), shape().columnOf(cell)) == size - 1) fail("reaches off the grid");
    Quadruple quadruple{{cell, cell + 1, cell + size, cell + size + 1}};
    while (!peek().empty()) quadruple.digits.push_back(takeNumber());
    if (!quadruple.digits.empty()) add(std::move(quadruple));
  }

  bool readOther() {
    if (takeName("") || takeName("Given")) {
      while (!peek().empty()) readGiven(split(takeArgument(), '_'));
    } else if (takeName("Jigsaw")) {
      readJigsawLayout();
    } else if (takeName("StrictKropki")) {
      add(GridRule{GridRule::Kind::NonConsecutive});
      add(GridRule{GridRule::Kind::AllRatiosGiven});
    } else if (takeName("Sandwich")) {
      const int sum = takeNumber();
      OutsideClue clue = takeRowOrColumn(OutsideClue::Kind::Sandwich);
      clue.value = sum;
      add(clue);
    } else if (takeName("LittleKiller")) {
      const int sum = takeNumber();
      LittleKiller clue = iss::diagonalFrom(shape(), cellOf(takeArgument()));
      clue.sum = sum;
      add(clue);
    } else {
      return takeName("NoBoxes") || takeName("Samurai");
    }
    return true;
  }

  /// A cell, and then its digits.
  void readGiven(const std::vector<std::string_view>& parts) {
    const int cell = cellOf(parts[0]);
    const int size = puzzle_.digitCount();
    Digits digits = 0;
    for (const std::string_view part : std::span(parts).subspan(1)) {
      const int digit = numberOf(part);
      if (digit < 1 || digit > size)
        fail(format("gives {} the digit {}; the digits are 1 to {}", parts[0], digit, size));
      digits |= only(digit);
    }
    if (digits == 0) fail(format("gives {} no digit", parts[0]));
    if (std::has_single_bit(digits) && puzzle_.givens.cells[cell] == 0) {
      puzzle_.givens.cells[cell] = static_cast<Digit>(lowestDigit(digits));
      return;
    }
    for (const CellClue::Kind parity : {CellClue::Kind::Odd, CellClue::Kind::Even}) {
      if (digits == digitsOfParity(parity, size)) return add(CellClue{parity, cell});
    }
    add(AllowedDigits{cell, digits});
  }

  void readJigsawLayout() {
    std::string_view layout = takeArgument();
    if (!peek().empty()) layout = takeArgument();  // old strings name the size first
    if (std::ssize(layout) != shape().cellCount()) {
      fail(format("has {}, but a {} layout needs {}", counted(layout.size(), "cell"), nameOf(shape()),
                  shape().cellCount()));
    }
    // The one label that has another count marks the cells in no region.
    const auto odd = std::ranges::find_if(layout, [&](char label) {
      return label == iss::kNoLabel || std::ranges::count(layout, label) != shape().size();
    });
    std::vector<int> regions = regionsOfLayout(layout, odd == layout.end() ? '\0' : *odd);
    for (std::vector<int>& cells : groupsOf(regions)) {
      if (std::ssize(cells) != shape().size())
        fail(format("has a region of {} at {}", counted(cells.size(), "cell"), cellName(shape(), cells[0])));
      if (hasBoxes_) add(ExtraRegion{std::move(cells)});
    }
    if (!hasBoxes_) puzzle_.rules.regions = std::move(regions);
    hasBoxes_ = true;  // a second layout comes on top of the first
  }

  Puzzle puzzle_;
  bool hasBoxes_ = true;
  bool sawShape_ = false;
  std::string_view item_;
  /// What is left of the item: nothing, or arguments that each follow a tilde.
  std::string_view rest_;
};

}  // namespace

Puzzle readIss(std::string_view text) { return IssReader(text).take(); }

}  // namespace unriddle::sudoku::formats
