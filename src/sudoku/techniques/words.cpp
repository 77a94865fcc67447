#include "sudoku/techniques/words.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text.h"
#include "sudoku/cells.h"

namespace unriddle::sudoku::techniques {

std::vector<int> listOf(CellSet cells) {
  std::vector<int> list;
  for (const int cell : Members(cells)) list.push_back(cell);
  return list;
}

std::string listedNames(std::vector<std::string> names) {
  const std::string kind = names.front().substr(0, names.front().find(' ') + 1);
  const auto isNumbered = [&](const std::string& name) {
    return name.starts_with(kind) && parseInteger(std::string_view(name).substr(kind.size()));
  };
  if (names.size() == 1 || !std::all_of(names.begin(), names.end(), isNumbered)) return listed(names);
  for (std::string& name : names) name.erase(0, kind.size());
  return format("{}{} {}", trim(kind), kind == "box " ? "es" : "s", listed(names));
}

std::string asSentence(std::string text) {
  if (text.size() > 1 && text[0] >= 'a' && text[0] <= 'z' && !isDigit(text[1])) text[0] += 'A' - 'a';
  return text;
}

std::string Words::cells(const std::vector<int>& cells, std::string_view conjunction) const {
  return listedCells(layout_->shape(), cells, conjunction);
}

std::string Words::cells(CellSet cells, std::string_view conjunction) const {
  return this->cells(listOf(cells), conjunction);
}

std::string Words::houses(const std::vector<int>& houses) const {
  std::vector<std::string> names;
  names.reserve(houses.size());
  for (const int each : houses) names.push_back(house(each));
  return listedNames(std::move(names));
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

std::string Words::lastOption(Choice choice) const {
  if (layout_->isCell(choice)) return "its last candidate";
  return format("the last place in {}", house(layout_->houseOf(choice)));
}

std::string Words::seeAll(const std::vector<int>& viewers, int seenCount) const {
  return format("{} {} {}", cells(viewers), viewers.size() == 1 ? "sees" : "see",
                seenCount == 1   ? "it"
                : seenCount == 2 ? "them both"
                                 : "them all");
}

std::string Words::heldInSightOf(int held, const std::vector<int>& holders,
                                 const std::vector<int>& viewers) const {
  return format("{} is in {}, and {}", digit(held), cells(holders, "or"),
                seeAll(viewers, static_cast<int>(holders.size())));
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
