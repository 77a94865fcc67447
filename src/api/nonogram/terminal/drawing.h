// A nonogram on a terminal: the board with its clues, in the widest cells that fit, or else the picture
// alone.
#pragma once

#include <string>
#include <vector>

#include "unriddle/api/style.h"
#include "unriddle/core/cell.h"
#include "unriddle/nonogram/check.h"

namespace unriddle::api::nonogram_ops {

/// The title and the author on a line, if the puzzle has either.
std::string drawHeading(const nonogram::Puzzle& puzzle, const Style& style);

/// The marked cells stand out, with or without colour.
std::string drawBoard(const nonogram::Puzzle& puzzle, const nonogram::Board& board, const Style& style,
                      const std::vector<Cell>& marked = {});

/// The verdict in its colour, and then a sentence, to fit the terminal.
std::string verdictLine(Verdict verdict, const std::string& sentence, const Style& style);

/// The cells to mark for these mistakes.
std::vector<Cell> cellsAmiss(const nonogram::Checked& checked);

}  // namespace unriddle::api::nonogram_ops
