#include "unriddle/nonogram/notation.h"

#include <algorithm>
#include <cstdint>

#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/error.h"

namespace unriddle::nonogram {

Area areaNamed(std::string_view text) {
  constexpr std::int64_t kBeyondAnyPicture = 1 << 30;
  std::vector<int> numbers;
  for (const std::string_view word : splitWords(text, "xX+")) {
    numbers.push_back(
        static_cast<int>(std::clamp<std::int64_t>(parseInteger(word).value_or(-1), -1, kBeyondAnyPicture)));
  }
  if (numbers.size() == 2) numbers.resize(4);
  if (numbers.size() != 4 || std::count(numbers.begin(), numbers.end(), -1) > 0) {
    throw InputError(
        format("--crop must be like 200x150+40+0 (the size, then the left and top), not {}", inQuotes(text)));
  }
  return {numbers[2], numbers[3], numbers[0], numbers[1]};
}

std::vector<Cell> cellsNamed(std::string_view text) {
  std::vector<Cell> cells;
  for (const std::string_view word : splitWords(text, ", ")) {
    const std::size_t cut = word.find_first_of(":-");
    const auto first = cellNamed(word.substr(0, cut));
    const auto last = cellNamed(word.substr(cut + 1));
    if (!first || !last || std::max({first->row, first->column, last->row, last->column}) >= kMaxSide) {
      throw InputError(
          format("--lock takes cells such as r3c7 and rectangles such as r1c1:r4c5, not {}", inQuotes(word)));
    }
    for (int row = std::min(first->row, last->row); row <= std::max(first->row, last->row); ++row) {
      for (int column = std::min(first->column, last->column);
           column <= std::max(first->column, last->column); ++column) {
        cells.push_back({row, column});
      }
    }
  }
  return cells;
}

}  // namespace unriddle::nonogram
