// A board is a puzzle part way to its solution: for each cell, the colours that it may still take.

#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "unriddle/core/cell.h"
#include "unriddle/nonogram/grid.h"
#include "unriddle/nonogram/puzzle.h"

namespace unriddle::nonogram {

/// A set of colours, with bit c for Colour c.
using Candidates = std::uint64_t;

constexpr Candidates only(Colour colour) { return Candidates{1} << colour; }

/// The blank and the first `colours` colours.
constexpr Candidates anyOf(int colours) { return (Candidates{2} << colours) - 1; }

constexpr bool allows(Candidates cell, Colour colour) { return (cell & only(colour)) != 0; }

constexpr bool isDecided(Candidates cell) { return cell != 0 && (cell & (cell - 1)) == 0; }

/// The first of the candidates, which for a decided cell is its colour.
constexpr Colour colourOf(Candidates cell) { return static_cast<Colour>(std::countr_zero(cell)); }

using Board = Grid<Candidates>;

/// A board on which every cell may take every colour of the puzzle.
Board openBoard(const Puzzle& puzzle);

/// A board on which every cell is decided.
Board boardOf(const Picture& picture);

/// The picture on the board, if every cell is decided.
std::optional<Picture> pictureOf(const Board& board);

int countUndecided(const Board& board);

/// In reading order. The pictures have one size.
std::vector<Cell> differingCells(const Picture& first, const Picture& second);

/// Takes from the board any colours that the puzzle lacks. False if that leaves a cell with none.
/// Throws InputError if their sizes differ.
bool fitToPuzzle(Board& board, const Puzzle& puzzle);

}  // namespace unriddle::nonogram
