// Reads the rules of f-puzzles JSON; see fpuzzles.h.

#include <algorithm>
#include <map>

#include "core/format.h"
#include "core/text.h"
#include "sudoku/cells.h"
#include "sudoku/formats/variants/fpuzzles.h"
#include "sudoku/formats/variants/fpuzzles_decoration.h"
#include "sudoku/formats/variants/notations.h"
#include "sudoku/rules/conventions.h"
#include "unriddle/core/cell.h"
#include "unriddle/core/error.h"

namespace unriddle::sudoku::formats {
namespace {

using fpuzzles::isInUse;

template <class Keys>
const auto* keyNamed(const Keys& keys, std::string_view name) {
  const auto found = std::ranges::find(keys, name, &Keys::value_type::name);
  return found == keys.end() ? nullptr : &*found;
}

/// Of four cells in reading order.
bool surroundCorner(const std::vector<int>& cells, Shape shape) {
  return areNeighbours(shape, cells[0], cells[1]) && cells[2] == cells[0] + shape.size() &&
         cells[3] == cells[1] + shape.size();
}

class FPuzzlesReader {
 public:
  explicit FPuzzlesReader(const Literal& object) {
    key_ = "size";
    puzzle_ = emptyPuzzle(numberOf(field(object, "size")));
    filled_.resize(shape().cellCount());
    key_ = "grid";
    readGrid(field(object, "grid"));
    // By name, so that a puzzle's word does not depend on the order of its keys.
    std::multimap<std::string_view, const Literal*> keys;
    for (const auto& [name, value] : object.members()) keys.emplace(name, &value);
    for (const auto& [name, value] : keys) {
      key_ = name;
      if (name != "size" && name != "grid" && !fpuzzles::isDecoration(name) && isInUse(value))
        readRule(*value);
    }
    takeWindowsForWindoku();
  }

  Entry take() && {
    Entry entry = entryOf(std::move(puzzle_));
    entry.board->filled.cells = filled_;
    entry.board->marks = marks_;
    return entry;
  }

 private:
  [[nodiscard]] Shape shape() const { return puzzle_.givens.shape; }
  void add(Constraint constraint) { puzzle_.rules.constraints.push_back(std::move(constraint)); }

  [[noreturn]] void fail(const Literal& where, std::string_view fault) const {
    throw InputError(format("the f-puzzles key {} {}", inQuotes(key_), fault), where.line);
  }
  [[noreturn]] void expected(const Literal& found, std::string_view wanted) const {
    fail(found, format("has {} in place of {}", found.describe(), wanted));
  }

  [[nodiscard]] const Literal& field(const Literal& item, std::string_view name) const {
    const Literal* value = item.find(lowerAscii(name));
    if (value == nullptr) fail(item, name == key_ ? "is missing" : format("has an item without '{}'", name));
    return *value;
  }

  [[nodiscard]] std::span<const Literal> listOf(const Literal& value) const {
    if (!value.isList() && !value.isNull()) expected(value, "a list");
    return value.items();
  }

  [[nodiscard]] int numberOf(const Literal& value) const {
    constexpr std::int64_t kLargest = 100'000;
    const std::int64_t number =
        (value.text() != nullptr ? parseInteger(trim(*value.text())) : value.integer()).value_or(-1);
    if (number < 0 || number > kLargest) expected(value, "a number");
    return static_cast<int>(number);
  }

  [[nodiscard]] std::optional<int> valueOf(const Literal& item) const {
    const Literal* value = item.find("value");
    return isInUse(value) ? std::optional(numberOf(*value)) : std::nullopt;
  }

  [[nodiscard]] int digitOf(const Literal& value) const {
    const int digit = numberOf(value);
    if (digit < 1 || digit > shape().size()) expected(value, format("a digit from 1 to {}", shape().size()));
    return digit;
  }

  [[nodiscard]] Digits digitsOf(const Literal& list) const {
    Digits digits = 0;
    for (const Literal& digit : listOf(list)) digits |= only(digitOf(digit));
    return digits;
  }

  /// Row or column -1 and n are outside the grid.
  [[nodiscard]] Cell placeOf(const Literal& name) const {
    const std::string text = name.text() != nullptr ? lowerAscii(*name.text()) : "";
    const std::size_t mark = text.find('c');
    if (!text.starts_with('r') || mark == std::string::npos) expected(name, "a cell such as R1C1");
    const std::int64_t row = parseInteger(text.substr(1, mark - 1)).value_or(-1);
    const std::int64_t column = parseInteger(text.substr(mark + 1)).value_or(-1);
    if (std::min(row, column) < 0 || std::max(row, column) > shape().size() + 1)
      expected(name, format("a cell of the {} grid", nameOf(shape())));
    return {static_cast<int>(row) - 1, static_cast<int>(column) - 1};
  }

  [[nodiscard]] bool isInside(int coordinate) const { return coordinate >= 0 && coordinate < shape().size(); }

  [[nodiscard]] int cellOf(const Literal& name) const {
    const Cell place = placeOf(name);
    if (!isInside(place.row) || !isInside(place.column))
      expected(name, format("a cell of the {} grid", nameOf(shape())));
    return shape().cellAt(place.row, place.column);
  }

  [[nodiscard]] std::vector<int> cellsIn(const Literal& list) const {
    std::vector<int> cells;
    for (const Literal& name : listOf(list)) cells.push_back(cellOf(name));
    return cells;
  }

  void readGrid(const Literal& grid) {
    const auto isRow = [&](const Literal& row) { return std::ssize(row.items()) == shape().size(); };
    if (!isRow(grid) || !std::ranges::all_of(grid.items(), isRow))
      fail(grid, format("must be {0} lists of {0} cells, as 'size' says", shape().size()));
    for (int cell = 0; cell < shape().cellCount(); ++cell) {
      const Literal& fields = grid.items()[shape().rowOf(cell)].items()[shape().columnOf(cell)];
      if (!fields.isObject()) expected(fields, "a cell, such as {}");
      for (const auto& [name, value] : fields.members()) {
        if (name == "region" ? value.boolean() == nullptr : isInUse(&value)) readCellField(cell, name, value);
      }
      if (isInUse(fields.find("given"))) puzzle_.givens.cells[cell] = filled_[cell];
    }
  }

  void readCellField(int cell, const std::string& name, const Literal& value) {
    if (name == "value") {
      filled_[cell] = static_cast<Digit>(value.integer() == 0 ? 0 : digitOf(value));
    } else if (name == "region") {
      std::vector<int>& regions = puzzle_.rules.regions;
      for (int next = static_cast<int>(regions.size()); next < shape().cellCount(); ++next)
        regions.push_back(shape().boxOf(next));
      regions[cell] = value.isNull() ? kNoRegion : numberOf(value);
    } else if (name == "givenPencilMarks") {
      add(AllowedDigits{cell, digitsOf(value)});
    } else if (name == "centerPencilMarks" || name == "cornerPencilMarks") {
      marks_.resize(shape().cellCount());
      marks_[cell] |= digitsOf(value);
    } else if (name == "parity") {
      const std::string parity = value.text() != nullptr ? lowerAscii(*value.text()) : "";
      if (parity != "odd" && parity != "even") expected(value, "the parity Odd or Even");
      add(CellClue{parity == "odd" ? CellClue::Kind::Odd : CellClue::Kind::Even, cell});
    } else if (name != "given" && name != "c" && name != "cArray" && name != "highlight" &&
               name != "highlightArray") {
      fail(value, format("has the unknown field {} at {}, which may be a rule", inQuotes(name),
                         cellName(shape(), cell)));
    }
  }

  void readRule(const Literal& value) {
    if (const auto* flag = keyNamed(fpuzzles::kFlags, key_)) {
      if (value.boolean() == nullptr) expected(value, "true or false");
      return add(GridRule{flag->kind});
    }
    if (!value.isList()) readItem(value);  // which refuses it, by the right cause
    for (const Literal& item : listOf(value)) readItem(item);
  }

  void readItem(const Literal& item) {
    if (const auto* clue = keyNamed(fpuzzles::kCellKeys, key_)) {
      const bool hasOne = item.find("cells") == nullptr;
      for (const int cell : hasOne ? std::vector{cellOf(field(item, "cell"))} : cellsIn(field(item, "cells")))
        add(CellClue{clue->kind, cell});
    } else if (const auto* pair = keyNamed(fpuzzles::kPairKeys, key_)) {
      readPair(pair->kind, item);
    } else if (const auto* line = keyNamed(fpuzzles::kLineKeys, key_)) {
      readLines(line->kind, item);
    } else if (const auto* outside = keyNamed(fpuzzles::kOutsideKeys, key_)) {
      readOutside(outside->kind, item);
    } else if (key_ == "killercage") {
      add(Cage{cellsIn(field(item, "cells")), valueOf(item).value_or(0)});
    } else if (key_ == "extraregion") {
      add(ExtraRegion{cellsIn(field(item, "cells"))});
    } else if (key_ == "clone") {
      add(Clone{{cellsIn(field(item, "cells")), cellsIn(field(item, "cloneCells"))}});
    } else if (key_ == "quadruple") {
      readQuadruple(item);
    } else if (key_ == "arrow") {
      readArrow(item);
    } else if (key_ == "littlekillersum") {
      readLittleKiller(item);
    } else if (key_ == "negative") {
      const auto* rule = item.text() != nullptr ? keyNamed(fpuzzles::kNegatives, *item.text()) : nullptr;
      if (rule == nullptr) expected(item, "'ratio' or 'xv'");
      add(GridRule{rule->kind});
    } else {
      fail(item, "is no rule that is known here, and the puzzle would not be the same without it");
    }
  }

  void readPair(PairClue::Kind kind, const Literal& item) {
    const std::vector<int> cells = cellsIn(field(item, "cells"));
    if (cells.size() != 2) fail(item, format("has an item of {}, not 2", counted(cells.size(), "cell")));
    if (kind != PairClue::Kind::Sum)
      return add(PairClue{kind, cells[0], cells[1], valueOf(item).value_or(usualValueOf(kind))});
    const Literal* value = item.find("value");
    if (!isInUse(value)) return;
    const std::string sign = value->text() != nullptr ? lowerAscii(*value->text()) : "";
    if (sign != "x" && sign != "v") expected(*value, "X or V");
    add(PairClue{kind, cells[0], cells[1], sign == "x" ? 10 : 5});
  }

  void readLines(LineClue::Kind kind, const Literal& item) {
    const int usual = usualValueOf(kind, shape().size());
    const int value = valueOf(item).value_or(usual);
    if (usual == 0 && value != 0) fail(item, "has a 'value', whose meaning is not known here");
    for (const Literal& line : listOf(field(item, "lines"))) {
      // The editor leaves a line of one cell behind where a setter clicked and did not drag.
      if (std::vector<int> cells = cellsIn(line); cells.size() > 1)
        add(LineClue{kind, std::move(cells), value});
    }
  }

  void readQuadruple(const Literal& item) {
    Quadruple quadruple{cellsIn(field(item, "cells"))};
    if (!isInUse(item.find("values"))) return;
    // The other formats, and the drawing, know a quadruple by its corner alone.
    const std::vector<int> cells = eachOnce(quadruple.cells);
    if (cells.size() == 4 && !surroundCorner(cells, shape()))
      fail(item, format("has {}, which are not round one corner", listedCells(shape(), cells)));
    for (const Literal& digit : listOf(field(item, "values"))) quadruple.digits.push_back(digitOf(digit));
    add(std::move(quadruple));
  }

  void readArrow(const Literal& item) {
    const std::vector<int> bulb = cellsIn(field(item, "cells"));
    if (!isInUse(item.find("lines"))) return;
    for (const Literal& line : listOf(field(item, "lines"))) {
      const std::vector<int> cells = cellsIn(line);
      if (cells.size() < 2) continue;
      if (std::ranges::find(bulb, cells[0]) == bulb.end())
        fail(line, format("has a shaft that starts at {}, outside its bulb", cellName(shape(), cells[0])));
      if (bulb.size() > 1 && shape().size() > 9)
        fail(item, "has a bulb of several cells, whose number is in doubt above 9x9");
      const Arrow arrow{bulb, {cells.begin() + 1, cells.end()}};
      requireReadingOrder(arrow, puzzle_);
      add(arrow);
    }
  }

  void readLittleKiller(const Literal& item) {
    const std::optional<int> sum = valueOf(item);
    if (!sum) return;
    const Literal& direction = field(item, "direction");
    const std::string way = direction.text() != nullptr ? *direction.text() : "";
    if (way != "UL" && way != "UR" && way != "DL" && way != "DR") expected(direction, "UL, UR, DL or DR");
    const int rowStep = way[0] == 'D' ? 1 : -1;
    const int columnStep = way[1] == 'R' ? 1 : -1;
    const Literal& name = field(item, "cell");
    const auto [row, column] = placeOf(name);
    if ((isInside(row) && isInside(column)) || !isInside(row + rowStep) || !isInside(column + columnStep)) {
      fail(name, format("has a clue at {} that does not point into the grid from outside", name.describe()));
    }
    add(LittleKiller{shape().cellAt(row + rowStep, column + columnStep), rowStep, columnStep, *sum});
  }

  void readOutside(OutsideClue::Kind kind, const Literal& item) {
    using enum OutsideClue::Side;
    const std::optional<int> value = valueOf(item);
    if (!value) return;
    const Literal& name = field(item, "cell");
    const auto [row, column] = placeOf(name);
    if (isInside(row) == isInside(column)) expected(name, "a place beside a row or column");
    if (isInside(row)) return add(OutsideClue{kind, column < 0 ? Left : Right, row, *value});
    add(OutsideClue{kind, row < 0 ? Top : Bottom, column, *value});
  }

  /// The format has no key for a windoku.
  void takeWindowsForWindoku() {
    if (shape().boxRows != shape().boxColumns) return;
    const std::vector<std::vector<int>> windows = furtherHousesOf(GridRule::Kind::Windoku, shape());
    std::vector<bool> seen(windows.size());
    std::vector<Constraint> others;
    for (const Constraint& constraint : puzzle_.rules.constraints) {
      const auto* region = std::get_if<ExtraRegion>(&constraint);
      const auto window = std::ranges::find_if(windows, [&](const std::vector<int>& cells) {
        return region != nullptr && std::ranges::is_permutation(cells, region->cells);
      });
      if (window == windows.end()) {
        others.push_back(constraint);
      } else {
        seen[window - windows.begin()] = true;
      }
    }
    if (windows.size() < 2 || std::ranges::count(seen, false) > 0) return;
    puzzle_.rules.constraints = std::move(others);
    add(GridRule{GridRule::Kind::Windoku});
  }

  Puzzle puzzle_;
  std::vector<Digit> filled_;
  std::vector<Digits> marks_;
  std::string_view key_;
};

}  // namespace

bool isFPuzzles(const Literal& object) {
  const Literal* grid = object.find("grid");
  if (grid == nullptr || grid->items().empty())
    return object.find("size") != nullptr && grid != nullptr && grid->isList();
  const std::span<const Literal> row = grid->items()[0].items();
  return !row.empty() && row[0].isObject();
}

Entry readFPuzzles(const Literal& object) {
  Entry entry = FPuzzlesReader(object).take();
  fpuzzles::readDecoration(object, entry);
  return entry;
}

}  // namespace unriddle::sudoku::formats
