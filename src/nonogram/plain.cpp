#include "nonogram/plain.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/format.h"
#include "unriddle/core/error.h"

namespace unriddle::nonogram {
namespace {

/// Walks through every placement of a clue, from the left, and notes the colours that they give each cell.
class PlacementWalk {
 public:
  PlacementWalk(const Clue& clue, std::span<const Candidates> cells)
      : clue_(&clue), cells_(cells), used_(cells.size()), known_((clue.size() + 1) * (cells.size() + 1)) {}

  /// Whether the blocks from `block` on fit the cells from `place` on, given that those before them fit.
  bool fits(std::size_t block, std::size_t place) {
    if (place == cells_.size()) return block == clue_->size();
    std::optional<bool>& known = known_[block * (cells_.size() + 1) + place];
    if (!known) {
      const bool asBlank = fitsAfterBlank(block, place);
      const bool asBlock = block < clue_->size() && fitsWithBlockAt(block, place);
      known = asBlank || asBlock;
    }
    return *known;
  }

  [[nodiscard]] const std::vector<Candidates>& used() const { return used_; }

 private:
  bool fitsAfterBlank(std::size_t block, std::size_t place) {
    if (place == cells_.size() || !allows(cells_[place], kBlank) || !fits(block, place + 1)) return false;
    used_[place] |= only(kBlank);
    return true;
  }

  bool fitsWithBlockAt(std::size_t block, std::size_t start) {
    const auto [length, colour] = (*clue_)[block];
    const std::size_t end = start + length;
    for (std::size_t place = start; place < end; ++place) {
      if (place == cells_.size() || !allows(cells_[place], colour)) return false;
    }
    const bool needsGap = block + 1 < clue_->size() && (*clue_)[block + 1].colour == colour;
    if (!(needsGap ? fitsAfterBlank(block + 1, end) : fits(block + 1, end))) return false;
    for (std::size_t place = start; place < end; ++place) used_[place] |= only(colour);
    return true;
  }

  const Clue* clue_;
  std::span<const Candidates> cells_;
  std::vector<Candidates> used_;
  std::vector<std::optional<bool>> known_;
};

/// Solves every row and column until nothing changes. False on a contradiction.
bool solveAllLines(const Puzzle& puzzle, Board& board, Meter& meter) {
  for (Board before; before != board;) {
    before = board;
    for (int row = 0; row < board.height(); ++row) {
      std::vector<Candidates> cells = board.row(row);
      if (!solveLinePlainly(puzzle.rows[row], cells)) return false;
      for (int column = 0; column < board.width(); ++column) board.at(row, column) = cells[column];
    }
    for (int column = 0; column < board.width(); ++column) {
      std::vector<Candidates> cells = board.column(column);
      if (!solveLinePlainly(puzzle.columns[column], cells)) return false;
      for (int row = 0; row < board.height(); ++row) board.at(row, column) = cells[row];
    }
    meter.spend(kMicrosecond * std::ssize(board.cells()));
  }
  return true;
}

}  // namespace

bool solveLinePlainly(const Clue& clue, std::span<Candidates> cells) {
  PlacementWalk walk(clue, cells);
  if (!walk.fits(0, 0)) return false;
  std::ranges::copy(walk.used(), cells.begin());
  return true;
}

PlainResult plainSolutions(const Puzzle& puzzle, Board board, std::size_t limit, Meter& meter) {
  constexpr std::size_t kMostCells = 10'000;
  if (board.cells().size() > kMostCells) {
    throw InputError(
        format("the plain solver takes at most {} cells, and this puzzle has {}; use the default one",
               kMostCells, board.cells().size()));
  }
  PlainResult result;
  std::vector<Board> untried{std::move(board)};
  while (!untried.empty() && result.solutions.size() < limit) {
    Board next = std::move(untried.back());
    untried.pop_back();
    if (!solveAllLines(puzzle, next, meter)) continue;
    if (auto picture = pictureOf(next)) {
      result.solutions.push_back(std::move(*picture));
      continue;
    }
    // The first open cell either has its first candidate or it has not.
    Candidates& cell = *std::ranges::find_if_not(next.cells(), isDecided);
    const Candidates first = only(colourOf(cell));
    const Candidates rest = std::exchange(cell, first) & ~first;
    untried.push_back(next);
    cell = rest;
    untried.push_back(next);
    ++result.nodes;
  }
  return result;
}

}  // namespace unriddle::nonogram
