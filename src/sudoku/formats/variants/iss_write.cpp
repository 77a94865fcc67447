// Writes the constraint string of the Interactive Sudoku Solver; see iss.h.

#include <algorithm>

#include "core/format.h"
#include "sudoku/cells.h"
#include "sudoku/formats/variants/iss.h"
#include "sudoku/formats/variants/notations.h"
#include "sudoku/rules/conventions.h"
#include "unriddle/core/error.h"

namespace unriddle::sudoku::formats {
namespace {

template <class Items, class Kind>
const auto& issItemFor(const Items& items, Kind kind) {
  return *std::ranges::find(items, kind, &iss::Item<Kind>::kind);
}

class IssWriter {
 public:
  explicit IssWriter(const Puzzle& puzzle) : puzzle_(&puzzle), shape_(puzzle.givens.shape) {
    // The size comes first even for a 9x9, since that tells a whole puzzle from one line of a longer string.
    text_ = puzzle.rules.samurai ? ".Samurai" : ".Shape~" + nameOf(shape_);
    if (!puzzle.rules.samurai && (!puzzle.rules.regions.empty() || !hasUsualBoxes())) writeRegions();
    for (int cell = 0; cell < shape_.cellCount(); ++cell) {
      if (const int digit = puzzle.givens.cells[cell]; digit != 0) (*this)(AllowedDigits{cell, only(digit)});
    }
    for (const Constraint& constraint : puzzle.rules.constraints) std::visit(*this, constraint);
  }

  [[nodiscard]] std::string text() const { return givens_.empty() ? text_ : text_ + '.' + givens_; }

  void operator()(GridRule rule) {
    using enum GridRule::Kind;
    const Rules& rules = puzzle_->rules;
    if ((rule.kind == NonConsecutive || rule.kind == AllRatiosGiven) && hasRule(rules, NonConsecutive) &&
        hasRule(rules, AllRatiosGiven)) {
      if (rule.kind == NonConsecutive) item("StrictKropki");
    } else if (rule.kind == DisjointGroups && !hasUsualBoxes()) {
      for (std::vector<int>& cells : furtherHousesOf(rule.kind, shape_))
        (*this)(ExtraRegion{std::move(cells)});
    } else {
      item(issItemFor(iss::kGridItems,
                      rule.kind == NonConsecutive && !hasDots(rules) ? NeverConsecutive : rule.kind)
               .name);
    }
  }

  void operator()(const AllowedDigits& allowed) {
    // No digit at all is two that contradict each other.
    if (allowed.digits == 0) formatTo(givens_, "~{0}_1~{0}_2", nameOfCell(allowed.cell));
    if (allowed.digits != 0) givens_ += '~' + nameOfCell(allowed.cell);
    for (Digits left = allowed.digits; left != 0; left &= left - 1)
      formatTo(givens_, "_{}", lowestDigit(left));
  }

  void operator()(const CellClue& clue) {
    if (clue.kind == CellClue::Kind::Odd || clue.kind == CellClue::Kind::Even) {
      return (*this)(AllowedDigits{clue.cell, digitsOfParity(clue.kind, puzzle_->digitCount())});
    }
    const std::string_view name = issItemFor(iss::kCellItems, clue.kind).name;
    if (name != lastName_) item(name);
    lastName_ = name;
    text_ += '~' + nameOfCell(clue.cell);
  }

  void operator()(const PairClue& clue) {
    for (const iss::Item<PairClue::Kind>& sign : iss::kNeighbourItems) {
      if (sign.kind != clue.kind || sign.value != clue.value ||
          !areNeighbours(shape_, clue.first, clue.second))
        continue;
      return item(sign.name, clue.kind == PairClue::Kind::Less ? std::vector{clue.second, clue.first}
                                                               : std::vector{clue.first, clue.second});
    }
    item(issItemFor(iss::kPairItems, clue.kind).name, {clue.first, clue.second});
    formatTo(text_, "~{}", clue.value);
  }

  void operator()(const Quadruple& quadruple) {
    item("Quad", {std::ranges::min(quadruple.cells)});
    for (const int digit : quadruple.digits) formatTo(text_, "~{}", digit);
  }

  void operator()(const Cage& cage) {
    if (cage.distinct || cage.sum != 0)
      item(format("{}~{}", cage.distinct ? "Cage" : "Sum", cage.sum), cage.cells);
  }

  void operator()(const ExtraRegion& region) { item("AllDifferent", region.cells); }

  void operator()(const Clone& clone) {
    std::vector<std::vector<int>> items(clone.inOrder ? clone.groups[0].size() : 1);
    for (const std::vector<int>& group : clone.groups) {
      for (std::size_t place = 0; place < group.size(); ++place)
        items[place % items.size()].push_back(group[place]);
    }
    for (const std::vector<int>& cells : items) item(format("SameValues~{}", clone.groups.size()), cells);
  }

  void operator()(const LineClue& line) {
    const auto& [name, kind, hasValue] = issItemFor(iss::kLineItems, line.kind);
    item(hasValue != 0 ? format("{}~{}", name, line.value) : std::string(name), line.cells);
  }

  void operator()(const Arrow& arrow) {
    requireReadingOrder(arrow, *puzzle_);
    std::vector<int> cells = arrow.bulb;
    cells.insert(cells.end(), arrow.shaft.begin(), arrow.shaft.end());
    item(arrow.bulb.size() == 1 ? "Arrow" : format("PillArrow~{}", arrow.bulb.size()), cells);
  }

  /// ISS reads each diagonal from one end only, so the clue may move to the other.
  void operator()(const LittleKiller& clue) {
    const std::vector<int> cells = cellsOf(clue, *puzzle_);
    if (cells.size() == 1 && clue.sum != 0) return (*this)(Cage{cells, clue.sum});
    const LittleKiller usual = iss::diagonalFrom(shape_, clue.cell);
    const bool startsThere = usual.rowStep == clue.rowStep && usual.columnStep == clue.columnStep;
    item(format("LittleKiller~{}", clue.sum), {startsThere ? cells.front() : cells.back()});
  }

  void operator()(const OutsideClue& clue) {
    using enum OutsideClue::Side;
    const std::string line = format("{}{}", clue.side == Left || clue.side == Right ? 'R' : 'C',
                                    iss::kCoordinates[clue.index + 1]);
    if (clue.kind == OutsideClue::Kind::Sandwich) return item(format("Sandwich~{}~{}", clue.value, line));
    const bool isNear = clue.side == Left || clue.side == Top;
    item(format("{}~{}~{}{}{}", issItemFor(iss::kOutsideItems, clue.kind).name, line, isNear ? "" : "~",
                clue.value, isNear ? "~" : ""));
  }

 private:
  [[nodiscard]] bool hasUsualBoxes() const { return shape_ == shapeOfVariant(shape_.size()); }

  [[nodiscard]] std::string nameOfCell(int cell) const {
    return {'R', iss::kCoordinates[shape_.rowOf(cell) + 1], 'C',
            iss::kCoordinates[shape_.columnOf(cell) + 1]};
  }

  void item(std::string_view name, const std::vector<int>& cells = {}) {
    lastName_ = {};
    text_.append(".").append(name);
    for (const int cell : cells) text_ += '~' + nameOfCell(cell);
  }

  void writeRegions() {
    std::string layout;
    for (const int region : regionsOf(*puzzle_))
      layout += region == kNoRegion ? iss::kNoLabel : iss::kCoordinates[region];
    item("NoBoxes");
    if (layout.find_first_not_of(iss::kNoLabel) != std::string::npos) item("Jigsaw~" + layout);
  }

  const Puzzle* puzzle_;
  Shape shape_;
  std::string text_;
  std::string givens_;
  /// Of the last item, if more cells may be added to it.
  std::string_view lastName_;
};

}  // namespace

std::string writeIss(const Puzzle& puzzle) { return IssWriter(puzzle).text(); }

}  // namespace unriddle::sudoku::formats
