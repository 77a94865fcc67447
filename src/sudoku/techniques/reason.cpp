#include "sudoku/techniques/reason.h"

#include <algorithm>
#include <array>
#include <utility>

namespace unriddle::sudoku {

std::string_view nameOf(StepRole role) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"base", "cover", "fin", "pivot", "pincer", "on", "off", "set",
                                       "other-set", "deadly", "extra", "excluder", "rule", "innie", "outie"});
  static_assert(kNames.size() == static_cast<std::size_t>(StepRole::Outie) + 1);
  return kNames[static_cast<std::size_t>(role)];
}

namespace techniques {

void Reason::mark(int cell, Digits digits, StepRole role) {
  const bool isClaim = role == StepRole::On || role == StepRole::Off;
  for (const int digit : digitsIn(digits & position_->candidates(cell))) {
    const auto repeats = [&](const PatternCandidate& each) {
      return each.cell == cell && each.digit == digit && (!isClaim || each.role == role);
    };
    if (std::none_of(pattern.begin(), pattern.end(), repeats)) pattern.push_back({cell, digit, role});
    cells.push_back(cell);
  }
}

void Reason::markAll(const std::vector<int>& marked, Digits digits, StepRole role) {
  for (const int cell : marked) mark(cell, digits, role);
}

void Reason::markAll(CellSet marked, Digits digits, StepRole role) {
  for (const int cell : Members(marked)) mark(cell, digits, role);
}

void Reason::markPlaces(int house, Digits digits) {
  useHouse(house, StepRole::Base);
  for (const int cell : position_->layout().cellsIn(house)) mark(cell, digits, StepRole::Base);
}

void Reason::markLocked(const std::vector<Choice>& bases, const std::vector<Choice>& covers) {
  const Layout& layout = position_->layout();
  for (const Choice base : bases) {
    if (layout.isCell(base)) {
      mark(base, kAnyDigit, StepRole::Base);
    } else {
      markPlaces(layout.houseOf(base), only(layout.digitOf(layout.optionAt(base, 0))));
    }
  }
  for (const Choice cover : covers) {
    if (!layout.isCell(cover)) useHouse(layout.houseOf(cover), StepRole::Cover);
  }
}

void Reason::use(StepArea area) {
  if (std::find(areas.begin(), areas.end(), area) == areas.end()) areas.push_back(std::move(area));
}

void Reason::useHouse(int house, StepRole role) { use(position_->layout().areaOfHouse(house, role)); }

void Reason::weakLink(LinkEnd from, LinkEnd to, int branch) {
  if (from.digit == to.digit) {
    for (const int one : from.cells) {
      for (const int other : to.cells) {
        if (auto area = position_->layout().areaBetween(one, other)) use(std::move(*area));
      }
    }
  }
  links.push_back({std::move(from), std::move(to), false, branch});
}

void Reason::strongLink(LinkEnd from, LinkEnd to, int branch) {
  links.push_back({std::move(from), std::move(to), true, branch});
}

}  // namespace techniques
}  // namespace unriddle::sudoku
