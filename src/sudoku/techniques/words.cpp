#include "sudoku/techniques/words.h"

#include <algorithm>

#include "core/text.h"

namespace unriddle::sudoku::techniques {

std::vector<int> listOf(CellSet cells) {
  std::vector<int> list;
  for (const int cell : Members(cells)) list.push_back(cell);
  return list;
}

std::string Words::cells(const std::vector<int>& cells, std::string_view conjunction) const {
  std::vector<std::string> names;
  names.reserve(cells.size());
  for (const int each : cells) names.push_back(cell(each));
  return listed(names, conjunction);
}

std::string Words::cells(CellSet cells, std::string_view conjunction) const {
  return this->cells(listOf(cells), conjunction);
}

std::string Words::houses(const std::vector<int>& houses) const {
  const HouseKind kind = layout_->kindOf(houses.front());
  const bool alike = houses.size() > 1 && std::all_of(houses.begin(), houses.end(), [&](int each) {
                       return layout_->kindOf(each) == kind;
                     });
  std::vector<std::string> names;
  names.reserve(houses.size());
  for (const int each : houses)
    names.push_back(alike ? format("{}", each % layout_->size() + 1) : house(each));
  constexpr std::array kPlurals{"rows ", "columns ", "boxes "};
  return (alike ? kPlurals[static_cast<std::size_t>(kind)] : "") + listed(names);
}

std::string Words::digits(Digits digits, std::string_view conjunction) {
  std::vector<std::string> names;
  for (const int each : digitsIn(digits)) names.emplace_back(1, digit(each));
  return listed(names, conjunction);
}

std::string Words::claim(Option option, bool isTrue) const {
  return format("{} is {}{}", cell(layout_->cellOf(option)), isTrue ? "" : "not ",
                digit(layout_->digitOf(option)));
}

std::string Words::removal(const std::vector<Option>& options) const {
  std::array<std::vector<int>, kMaxSize + 1> losers;
  Digits untold = 0;
  for (const Option option : options) {
    losers[layout_->digitOf(option)].push_back(layout_->cellOf(option));
    untold |= only(layout_->digitOf(option));
  }
  std::string text;
  while (untold != 0) {
    const std::vector<int>& losing = losers[lowestDigit(untold)];
    Digits together = 0;
    for (const int each : digitsIn(untold)) together |= losers[each] == losing ? only(each) : 0;
    untold &= ~together;
    if (text.empty()) {
      formatTo(text, "{} can be removed from {}", digits(together), cells(losing));
    } else {
      formatTo(text, ", {}{} from {}", untold == 0 ? "and " : "", digits(together), cells(losing));
    }
  }
  return text;
}

}  // namespace unriddle::sudoku::techniques
