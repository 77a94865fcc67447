// Clues from pictures, and what can be said of a puzzle by counting alone.

#include "unriddle/nonogram/puzzle.h"

#include <string_view>
#include <utility>

#include "core/format.h"
#include "unriddle/core/error.h"

namespace unriddle::nonogram {
namespace {

std::optional<std::string> overlongClue(const std::vector<Clue>& clues, std::string_view kind, int length) {
  for (std::size_t line = 0; line < clues.size(); ++line) {
    const std::int64_t needed = spaceNeeded(clues[line]);
    if (needed > length) {
      return format("the clue of {} {} is too long for its line: it needs {} cells, and there are {}", kind,
                    line + 1, needed, length);
    }
  }
  return std::nullopt;
}

std::vector<std::int64_t> totalsByColour(const std::vector<Clue>& clues, const Palette& palette) {
  std::vector<std::int64_t> totals(palette.size());
  for (const Clue& clue : clues) {
    for (const Block block : clue) totals.at(block.colour) += block.length;
  }
  return totals;
}

std::optional<std::string> differingTotals(const Puzzle& puzzle) {
  const auto rows = totalsByColour(puzzle.rows, puzzle.palette);
  const auto columns = totalsByColour(puzzle.columns, puzzle.palette);
  for (int colour = 1; colour <= puzzle.colours(); ++colour) {
    if (rows[colour] == columns[colour]) continue;
    const std::string which = puzzle.colours() > 1 ? " for " + puzzle.palette[colour].name : "";
    return format("the totals{} differ: the row clues add up to {} and the column clues to {}", which,
                  rows[colour], columns[colour]);
  }
  return std::nullopt;
}

void requireWellFormedClues(const std::vector<Clue>& clues, std::string_view kind, int colours) {
  for (std::size_t line = 0; line < clues.size(); ++line) {
    for (const Block block : clues[line]) {
      if (block.length >= 1 && block.colour != kBlank && block.colour <= colours) continue;
      throw InputError(format(
          "{} {} has a block of length {} and colour {}; lengths start at 1, and colours run from 1 to {}",
          kind, line + 1, block.length, block.colour, colours));
    }
  }
}

}  // namespace

Palette blackAndWhite() { return {{"white", '.', 0xFFFFFF}, {"black", '#', 0x000000}}; }

Clue clueOf(std::span<const Colour> line) {
  Clue clue;
  Colour previous = kBlank;
  for (const Colour colour : line) {
    if (colour != kBlank && colour != previous) clue.push_back({0, colour});
    if (colour != kBlank) ++clue.back().length;
    previous = colour;
  }
  return clue;
}

Puzzle puzzleOf(const Picture& picture, Palette palette) {
  Puzzle puzzle;
  puzzle.palette = std::move(palette);
  for (int row = 0; row < picture.height(); ++row) puzzle.rows.push_back(clueOf(picture.row(row)));
  for (int column = 0; column < picture.width(); ++column) {
    puzzle.columns.push_back(clueOf(picture.column(column)));
  }
  return puzzle;
}

bool solves(const Picture& picture, const Puzzle& puzzle) {
  const Puzzle shown = puzzleOf(picture);
  return shown.rows == puzzle.rows && shown.columns == puzzle.columns;
}

std::int64_t spaceNeeded(const Clue& clue) {
  std::int64_t cells = 0;
  Colour previous = kBlank;
  for (const Block block : clue) {
    cells += std::int64_t{block.length} + (block.colour == previous ? 1 : 0);
    previous = block.colour;
  }
  return cells;
}

std::optional<std::string> evidentFlaw(const Puzzle& puzzle) {
  if (auto flaw = overlongClue(puzzle.rows, "row", puzzle.width())) return flaw;
  if (auto flaw = overlongClue(puzzle.columns, "column", puzzle.height())) return flaw;
  return differingTotals(puzzle);
}

void requireWellFormed(const Puzzle& puzzle) {
  if (puzzle.width() < 1 || puzzle.height() < 1 || puzzle.width() > kMaxSide || puzzle.height() > kMaxSide) {
    throw InputError(format("the puzzle is {}x{}; each side must be from 1 to {}", puzzle.width(),
                            puzzle.height(), kMaxSide));
  }
  if (puzzle.colours() < 0 || puzzle.colours() > kMaxColours) {
    throw InputError(format("the palette has {} entries; it needs the blank and at most {} colours",
                            puzzle.palette.size(), kMaxColours));
  }
  requireWellFormedClues(puzzle.rows, "row", puzzle.colours());
  requireWellFormedClues(puzzle.columns, "column", puzzle.colours());
}

}  // namespace unriddle::nonogram
