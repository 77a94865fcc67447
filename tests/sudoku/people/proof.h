// Checks a step from its pattern, areas and links alone, without its text or its technique's code.

#pragma once

#include <string>

#include "sudoku/model/model.h"
#include "unriddle/sudoku/explain.h"

namespace unriddle::sudoku::people {

/// What is amiss, or nothing. `marked` is the board before the step, and `model` is the puzzle's.
std::string faultOf(const Step& step, const Puzzle& puzzle, const rules::Model& model, const Board& marked);

}  // namespace unriddle::sudoku::people
