// Writes f-puzzles JSON; see fpuzzles.h.

#include <algorithm>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "core/format.h"
#include "core/json.h"
#include "core/text.h"
#include "sudoku/formats/variants/fpuzzles.h"
#include "sudoku/formats/variants/notations.h"
#include "sudoku/rules/conventions.h"
#include "unriddle/core/error.h"

namespace unriddle::sudoku::formats {
namespace {

using Json = nlohmann::json;

template <class Keys, class Kind>
const fpuzzles::Key<Kind>* keyFor(const Keys& keys, Kind kind) {
  const auto found = std::ranges::find(keys, kind, &fpuzzles::Key<Kind>::kind);
  return found == keys.end() ? nullptr : &*found;
}

Json listOfDigits(Digits digits) {
  Json list = Json::array();
  for (; digits != 0; digits &= digits - 1) list.push_back(lowestDigit(digits));
  return list;
}

class FPuzzlesWriter {
 public:
  explicit FPuzzlesWriter(const Entry& entry)
      : puzzle_(entry.puzzle()),
        shape_(puzzle_.givens.shape),
        json_(parseJson(entry.decoration.empty() ? "{}" : entry.decoration)) {
    if (puzzle_.rules.samurai) refuse("a samurai");
    writeGrid(*entry.board);
    for (const Constraint& constraint : puzzle_.rules.constraints) std::visit(*this, constraint);
    if (json_.contains("ruleset") || isClassic(puzzle_)) return;
    // Some rules have changed their form on the way, and the prose must speak of what is drawn.
    json_["ruleset"] = ownRulesetOf(readFPuzzles(readLiterals(text())[0]).puzzle());
  }

  /// Other programs know a payload by its start, which is the size.
  [[nodiscard]] std::string text() const {
    return format("{{\"size\":{},{}", shape_.size(), json_.dump().substr(1));
  }

  void operator()(GridRule rule) {
    using enum GridRule::Kind;
    if (rule.kind == NeverConsecutive && hasDots(puzzle_.rules))
      refuse("a non-consecutive rule that holds across dots");
    if (rule.kind == Windoku || (rule.kind == DisjointGroups && shape_ != shapeOfVariant(shape_.size()))) {
      for (std::vector<int>& cells : furtherHousesOf(rule.kind, shape_))
        (*this)(ExtraRegion{std::move(cells)});
    } else if (const auto* negative = keyFor(fpuzzles::kNegatives, rule.kind)) {
      add("negative", negative->name);
    } else {
      json_[keyFor(fpuzzles::kFlags, rule.kind == NeverConsecutive ? NonConsecutive : rule.kind)->name] =
          true;
    }
  }

  void operator()(const AllowedDigits& allowed) {
    Digits& digits = allowed_[allowed.cell] &= allowed.digits;
    if (digits == 0) refuse(format("{} with no digit allowed", cellName(shape_, allowed.cell)));
    fieldsOf(allowed.cell)["givenPencilMarks"] = listOfDigits(digits);
  }

  void operator()(const CellClue& clue) {
    const auto& key = *keyFor(fpuzzles::kCellKeys, clue.kind);
    if (key.drawnAs.empty()) return add(key.name, {{"cell", nameOfCell(clue.cell)}});
    add(key.name, {{"cells", namesOf({clue.cell})}});
    draw("rectangle", key,
         {{"cells", namesOf({clue.cell})},
          {"baseC", format("{}60", key.colour)},
          {"width", 1},
          {"height", 1}});
  }

  void operator()(const PairClue& clue) {
    if (clue.kind == PairClue::Kind::Less)
      return (*this)(LineClue{LineClue::Kind::Thermometer, {clue.first, clue.second}});
    Json item{{"cells", namesOf({clue.first, clue.second})}};
    if (clue.kind == PairClue::Kind::Sum) {
      if (clue.value != 5 && clue.value != 10) refuse(labelOf(clue, puzzle_));
      item["value"] = clue.value == 5 ? "V" : "X";
    } else if (clue.value != usualValueOf(clue.kind)) {
      item["value"] = std::to_string(clue.value);
    }
    add(keyFor(fpuzzles::kPairKeys, clue.kind)->name, std::move(item));
  }

  void operator()(const Quadruple& quadruple) {
    add("quadruple", {{"cells", namesOf(quadruple.cells)}, {"values", quadruple.digits}});
  }

  void operator()(const Cage& cage) {
    if (!cage.distinct && !lieInOneLine(cage.cells))
      refuse(format("the Sum at {}, whose digits may repeat", cellName(shape_, cage.cells[0])));
    Json item{{"cells", namesOf(cage.cells)}};
    if (cage.sum != 0) item["value"] = std::to_string(cage.sum);
    add("killercage", std::move(item));
  }

  void operator()(const ExtraRegion& region) { add("extraregion", {{"cells", namesOf(region.cells)}}); }

  void operator()(const Clone& clone) {
    if (!clone.inOrder && clone.groups[0].size() > 1)
      refuse(format("the SameValues at {}, whose digits may come in any order",
                    cellName(shape_, clone.groups[0][0])));
    for (const std::vector<int>& group : std::span(clone.groups).subspan(1)) {
      add("clone", {{"cells", namesOf(clone.groups[0])}, {"cloneCells", namesOf(group)}});
    }
  }

  void operator()(const LineClue& line) {
    using enum LineClue::Kind;
    fpuzzles::Key<LineClue::Kind> key = *keyFor(fpuzzles::kLineKeys, line.kind);
    const bool isUsual = line.value == usualValueOf(line.kind, shape_.size());
    if (!isUsual && line.kind != Whispers)
      refuse(format("{} with the number {}", labelOf(line, puzzle_), line.value));
    if (!isUsual) key = {key.name, key.kind, "Dutch Whispers", "#FFA600"};
    const Json lines = Json::array({namesOf(line.cells)});
    add(key.name, line.kind == Whispers ? Json{{"lines", lines}, {"value", std::to_string(line.value)}}
                                        : Json{{"lines", lines}});
    draw("line", key, {{"lines", lines}, {"width", 0.25}});
    const auto drawEnd = [&](int cell) {
      const bool isDiamond = line.kind == Lockout;
      const double width = isDiamond ? 0.55 : 0.8;
      draw(isDiamond ? "rectangle" : "circle", key,
           {{"cells", namesOf({cell})},
            {"baseC", line.kind == SlowThermometer ? key.colour : "#FFFFFF"},
            {"width", width},
            {"height", width},
            {"angle", isDiamond ? 45 : 0}});
    };
    if (line.kind == SlowThermometer || line.kind == DoubleArrow || line.kind == Lockout)
      drawEnd(line.cells.front());
    if (line.kind == DoubleArrow || line.kind == Lockout) drawEnd(line.cells.back());
  }

  void operator()(const Arrow& arrow) {
    requireReadingOrder(arrow, puzzle_);
    if (arrow.bulb.size() > 1 && shape_.size() > 9)
      refuse(format("the long bulb of {}", labelOf(arrow, puzzle_)));
    const auto distance = [&](int cell) {
      return std::abs(shape_.rowOf(cell) - shape_.rowOf(arrow.shaft[0])) +
             std::abs(shape_.columnOf(cell) - shape_.columnOf(arrow.shaft[0]));
    };
    std::vector<int> line = arrow.shaft;
    line.insert(line.begin(), std::ranges::min(arrow.bulb, {}, distance));
    add("arrow", {{"cells", namesOf(arrow.bulb)}, {"lines", Json::array({namesOf(line)})}});
  }

  void operator()(const LittleKiller& clue) {
    add("littlekillersum",
        {{"cell", nameOfPlace(placeOf(clue, shape_))},
         {"direction", format("{}{}", clue.rowStep > 0 ? 'D' : 'U', clue.columnStep > 0 ? 'R' : 'L')},
         {"cells", namesOf(cellsOf(clue, puzzle_))},
         {"value", std::to_string(clue.sum)}});
  }

  void operator()(const OutsideClue& clue) {
    const std::string place = nameOfPlace(placeOf(clue, shape_));
    const auto& key = *keyFor(fpuzzles::kOutsideKeys, clue.kind);
    add(key.name, {{"cell", place}, {"value", std::to_string(clue.value)}});
    draw("text", key,
         {{"cells", Json::array({place})},
          {"value", std::to_string(clue.value)},
          {"fontC", key.colour},
          {"size", 0.7}});
  }

 private:
  [[noreturn]] static void refuse(std::string_view what) {
    throw InputError(format("f-puzzles JSON cannot hold {}; the format line holds every rule", what));
  }

  static std::string nameOfPlace(std::pair<int, int> place) {
    return format("R{}C{}", place.first + 1, place.second + 1);
  }
  [[nodiscard]] std::string nameOfCell(int cell) const {
    return nameOfPlace({shape_.rowOf(cell), shape_.columnOf(cell)});
  }

  [[nodiscard]] Json namesOf(const std::vector<int>& cells) const {
    Json names = Json::array();
    for (const int cell : cells) names.push_back(nameOfCell(cell));
    return names;
  }

  /// Then their digits differ anyway.
  [[nodiscard]] bool lieInOneLine(const std::vector<int>& cells) const {
    return std::ranges::all_of(cells,
                               [&](int cell) { return shape_.rowOf(cell) == shape_.rowOf(cells[0]); }) ||
           std::ranges::all_of(cells,
                               [&](int cell) { return shape_.columnOf(cell) == shape_.columnOf(cells[0]); });
  }

  void add(std::string_view key, Json item) { json_[key].push_back(std::move(item)); }

  template <class Kind>
  void draw(std::string_view figure, const fpuzzles::Key<Kind>& key, Json item) {
    if (key.drawnAs.empty()) return;
    item["outlineC"] = key.colour;
    item["fromConstraint"] = key.drawnAs;
    add(figure, std::move(item));
  }

  Json& fieldsOf(int cell) { return json_["grid"][shape_.rowOf(cell)][shape_.columnOf(cell)]; }

  void writeGrid(const Board& board) {
    const Shape usual = *shapeOfVariant(shape_.size());
    const std::vector<int> regions = regionsOf(puzzle_);
    const bool hasUsualBoxes = puzzle_.rules.regions.empty() && shape_ == usual;
    for (int cell = 0; cell < shape_.cellCount(); ++cell) {
      Json& fields = fieldsOf(cell);
      if (fields.is_null()) fields = Json::object();
      if (const Digit digit = board.givens.cells[cell]; digit != 0) {
        fields["value"] = digit;
        fields["given"] = true;
      } else if (board.filled.cells[cell] != 0) {
        fields["value"] = board.filled.cells[cell];
      }
      if (!board.marks.empty() && board.marks[cell] != 0)
        fields["centerPencilMarks"] = listOfDigits(board.marks[cell]);
      if (!hasUsualBoxes && regions[cell] != usual.boxOf(cell))
        fields["region"] = regions[cell] == kNoRegion ? Json() : Json(regions[cell]);
    }
  }

  Puzzle puzzle_;
  Shape shape_;
  Json json_;
  std::vector<Digits> allowed_ = std::vector<Digits>(shape_.cellCount(), ~Digits{0});
};

}  // namespace

std::string ownRulesetOf(const Puzzle& puzzle) {
  // Sorted, since the keys may be read in another order than the rules were written in.
  std::vector<std::string> sentences = sentencesOf(puzzle);
  std::sort(sentences.begin() + 1, sentences.end());
  return join(sentences, "\n");
}

std::string writeFPuzzles(const Entry& entry) { return FPuzzlesWriter(entry).text(); }

}  // namespace unriddle::sudoku::formats
