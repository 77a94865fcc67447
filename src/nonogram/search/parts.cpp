#include "nonogram/search/parts.h"

#include <algorithm>
#include <utility>

namespace unriddle::nonogram {
namespace {

/// Among fewer cells, looking for cuts costs more than it saves.
constexpr std::size_t kWorthCutting = 40;

/// The line is cut before each block that the block before it can never touch or push.
std::vector<int> cutsOf(const Line& line, const Board& board) {
  std::vector<int> cuts;
  const auto starts = blockStarts(line, board);
  for (std::size_t block = 1; block < starts.size(); ++block) {
    const int latestEnd = starts[block - 1].back() + (*line.clue)[block - 1].length;
    if (latestEnd < starts[block].front()) cuts.push_back(starts[block].front());
  }
  return cuts;
}

}  // namespace

PartFinder::PartFinder(const Puzzle& puzzle, Meter& meter)
    : meter_(&meter),
      lines_(linesOf(puzzle)),
      walks_(lines_.size()),
      leaders_(static_cast<std::size_t>(puzzle.width()) * puzzle.height()) {}

std::vector<std::span<int>> PartFinder::split(std::span<int> cells, const Board& board) {
  if (!std::ranges::is_sorted(cells)) std::ranges::sort(cells);
  for (Walk& walk : walks_) walk.lastCell = -1;
  const Board* toCut = cells.size() >= kWorthCutting ? &board : nullptr;
  for (const int cell : cells) {
    meter_->spend(50);
    const int row = cell / board.width();
    const int column = cell % board.width();
    leaders_[cell] = cell;
    tieAlong(row, cell, column, toCut);
    tieAlong(board.height() + column, cell, row, toCut);
  }
  for (const int cell : cells) leaders_[cell] = leaderOf(cell);

  const auto leader = [&](int cell) { return leaders_[cell]; };
  const auto byPart = [&](int cell) { return std::pair(leader(cell), cell); };
  if (!std::ranges::is_sorted(cells, {}, leader)) std::ranges::sort(cells, {}, byPart);
  std::vector<std::span<int>> parts;
  for (auto first = cells.begin(); first != cells.end();) {
    const auto last = std::ranges::upper_bound(first, cells.end(), leader(*first), {}, leader);
    parts.emplace_back(first, last);
    first = last;
  }
  std::ranges::stable_sort(parts, {}, &std::span<int>::size);
  return parts;
}

/// Ties the cell to the one before it in the line, unless there is a board and it shows a cut between them.
void PartFinder::tieAlong(int line, int cell, int place, const Board* board) {
  Walk& walk = walks_[line];
  if (walk.lastCell < 0) {
    walk.cuts = board != nullptr ? cutsOf(lines_[line], *board) : std::vector<int>();
    meter_->spend(Effort{20} * lines_[line].length);
  } else if (const auto cut = std::ranges::upper_bound(walk.cuts, walk.lastPlace);
             cut == walk.cuts.end() || *cut > place) {
    leaders_[leaderOf(cell)] = leaderOf(walk.lastCell);
  }
  walk.lastCell = cell;
  walk.lastPlace = place;
}

int PartFinder::leaderOf(int cell) {
  while (leaders_[cell] != cell) cell = leaders_[cell] = leaders_[leaders_[cell]];
  return cell;
}

}  // namespace unriddle::nonogram
