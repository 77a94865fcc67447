#include "unriddle/core/cell.h"

#include <limits>

#include "core/format.h"
#include "core/text.h"

namespace unriddle {

std::string nameOf(Cell cell) { return format("r{}c{}", cell.row + 1, cell.column + 1); }

std::optional<Cell> cellNamed(std::string_view name) {
  const std::string lower = lowerAscii(trim(name));
  const std::size_t split = lower.find('c');
  if (!lower.starts_with('r') || split == std::string::npos) return std::nullopt;
  const std::int64_t row = parseInteger(lower.substr(1, split - 1)).value_or(0);
  const std::int64_t column = parseInteger(lower.substr(split + 1)).value_or(0);
  constexpr int kLargest = std::numeric_limits<int>::max();
  if (row < 1 || column < 1 || row > kLargest || column > kLargest) return std::nullopt;
  return Cell{static_cast<int>(row - 1), static_cast<int>(column - 1)};
}

}  // namespace unriddle
