// Sorting the queens by one kind of line brings those that attack each other along it side by side. A queen
// attacks only her nearest neighbour in each direction, so the report grows no faster than the queens.

#include "unriddle/queens/check.h"

#include <algorithm>
#include <utility>

#include "core/format.h"
#include "core/text.h"
#include "queens/lines.h"

namespace unriddle::queens {
namespace {

/// Each attack between neighbours on a line, from both ends, in order.
std::vector<std::pair<Cell, Cell>> attacksAmong(const std::vector<Cell>& queens, int size) {
  std::vector<std::pair<Cell, Cell>> attacks;
  std::vector<std::uint64_t> byLine(queens.size());
  for (const Direction direction : kDirections) {
    for (std::size_t i = 0; i < queens.size(); ++i) {
      byLine[i] = static_cast<std::uint64_t>(lineThrough(queens[i], direction, size)) << 32 | i;
    }
    std::sort(byLine.begin(), byLine.end());
    for (std::size_t i = 1; i < byLine.size(); ++i) {
      if (byLine[i - 1] >> 32 != byLine[i] >> 32) continue;
      const Cell first = queens[static_cast<std::uint32_t>(byLine[i - 1])];
      const Cell second = queens[static_cast<std::uint32_t>(byLine[i])];
      attacks.insert(attacks.end(), {{first, second}, {second, first}});
    }
  }
  std::sort(attacks.begin(), attacks.end());
  return attacks;
}

std::string lineBetween(Cell one, Cell other) {
  if (one.row == other.row) return format("row {}", one.row + 1);
  return one.column == other.column ? format("column {}", one.column + 1) : "a diagonal";
}

}  // namespace

Checked check(const Board& board) {
  validate(board);
  const std::vector<Cell> queens = inReadingOrder(board.queens);
  const std::vector<Cell> blocked = inReadingOrder(board.blocked);
  const auto attacks = attacksAmong(queens, board.size);

  Checked result{.queens = queens.size()};
  auto attack = attacks.begin();
  for (const Cell queen : queens) {
    Conflict conflict{.queen = queen, .blocked = std::binary_search(blocked.begin(), blocked.end(), queen)};
    for (; attack != attacks.end() && attack->first == queen; ++attack)
      conflict.attacks.push_back(attack->second);
    if (conflict.blocked || !conflict.attacks.empty()) result.conflicts.push_back(std::move(conflict));
  }
  result.solved = result.conflicts.empty() && std::cmp_equal(queens.size(), board.size);
  return result;
}

std::string describe(const Conflict& conflict) {
  std::vector<std::string> targets;
  targets.reserve(conflict.attacks.size());
  for (const Cell target : conflict.attacks) {
    targets.push_back(format("{} along {}", nameOf(target), lineBetween(conflict.queen, target)));
  }
  std::vector<std::string> faults;
  if (conflict.blocked) faults.emplace_back("stands on a blocked cell");
  if (!targets.empty()) faults.push_back("attacks " + listed(targets));
  return format("{} {}", nameOf(conflict.queen), listed(faults));
}

}  // namespace unriddle::queens
