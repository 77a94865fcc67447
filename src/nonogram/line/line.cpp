// Questions about one line, for callers that hold cells and not masks.

#include "nonogram/line/line.h"

#include <algorithm>
#include <bit>
#include <cassert>

#include "core/format.h"
#include "nonogram/line/line_solver.h"
#include "unriddle/core/error.h"
#include "unriddle/nonogram/deduce.h"

namespace unriddle::nonogram {
namespace {

/// A mask for each colour that the clue uses, and any before them.
template <class Bits>
std::vector<Bits> masksOf(const Clue& clue, std::span<const Candidates> cells) {
  Colour last = kBlank;
  for (const Block block : clue) last = std::max(last, block.colour);
  std::vector<Bits> masks(last + 1);
  for (int place = 0; place < std::ssize(cells); ++place) {
    forEachColour(cells[place] & anyOf(last), [&](Colour colour) { flip(masks[colour], place); });
  }
  return masks;
}

}  // namespace

std::vector<Line> linesOf(const Puzzle& puzzle) {
  const int width = puzzle.width();
  std::vector<Line> lines;
  lines.reserve(puzzle.height() + width);
  for (int row = 0; row < puzzle.height(); ++row) lines.push_back({&puzzle.rows[row], width, row * width, 1});
  for (int column = 0; column < width; ++column) {
    lines.push_back({&puzzle.columns[column], puzzle.height(), column, width});
  }
  return lines;
}

bool isMet(const Line& line, const Picture& picture) {
  const auto colourAt = [&](int place) { return picture.cells()[line.cell(place)]; };
  int place = 0;
  const auto skip = [&](Colour colour) {
    const int from = place;
    while (place < line.length && colourAt(place) == colour) ++place;
    return place - from;
  };
  for (const Block block : *line.clue) {
    skip(kBlank);
    if (skip(block.colour) != block.length) return false;
  }
  skip(kBlank);
  return place == line.length;
}

std::vector<Candidates> cellsAlong(const Line& line, const Board& board) {
  std::vector<Candidates> cells(line.length);
  for (int place = 0; place < line.length; ++place) cells[place] = board.cells()[line.cell(place)];
  return cells;
}

bool isFinished(const Line& line, const Board& board) {
  for (int place = 0; place < line.length; ++place) {
    if (!isDecided(board.cells()[line.cell(place)])) return false;
  }
  return true;
}

std::vector<std::vector<int>> blockStarts(const Line& line, const Board& board) {
  const std::vector<Candidates> cells = cellsAlong(line, board);
  return withBitsFor(line.length, [&]<class Bits>(Bits) {
    const std::vector<Bits> may = masksOf<Bits>(*line.clue, cells);
    std::vector<Bits> kept(may.size());
    LineSolver<Bits> solver(line.clue->size());
    [[maybe_unused]] const bool hasPlacement = solver.solve(*line.clue, line.length, may, kept);
    assert(hasPlacement);
    std::vector<std::vector<int>> starts(line.clue->size());
    for (std::size_t block = 0; block < starts.size(); ++block) {
      starts[block].reserve(countPlaces(solver.startsOf(block)));
      forEachPlace(solver.startsOf(block), [&](int place) { starts[block].push_back(place); });
    }
    return starts;
  });
}

bool solveLine(const Clue& clue, std::span<Candidates> cells) {
  const auto isSound = [](Block block) {
    return block.length >= 1 && block.colour != kBlank && block.colour <= kMaxColours;
  };
  if (cells.size() > kMaxSide || !std::ranges::all_of(clue, isSound)) {
    throw InputError(
        format("a line has at most {} cells, and a block a positive length and a colour from 1 to {}",
               kMaxSide, kMaxColours));
  }
  const int length = static_cast<int>(cells.size());
  if (spaceNeeded(clue) > length) return false;
  return withBitsFor(length, [&]<class Bits>(Bits) {
    const std::vector<Bits> may = masksOf<Bits>(clue, cells);
    std::vector<Bits> kept(may.size());
    if (!LineSolver<Bits>(clue.size()).solve(clue, length, may, kept)) return false;
    std::ranges::fill(cells, 0);
    for (std::size_t colour = 0; colour < kept.size(); ++colour) {
      forEachPlace(kept[colour], [&](int place) { cells[place] |= only(static_cast<Colour>(colour)); });
    }
    return true;
  });
}

}  // namespace unriddle::nonogram
