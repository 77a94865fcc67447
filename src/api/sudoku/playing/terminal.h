// Steps and mistakes on a terminal's grid.

#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "unriddle/api/style.h"
#include "unriddle/sudoku/check.h"
#include "unriddle/sudoku/explain.h"

namespace unriddle::api::sudoku_ops {

/// What a drawing points out about a cell.
enum class Role : std::uint8_t { None, Reason, Placed, Struck };

/// The digits of a board under numbered rows and columns. Without colour, signs show the roles.
std::string drawRoles(const sudoku::Puzzle& puzzle, const sudoku::Board& board, const Style& style,
                      const std::function<Role(int cell)>& roleOf);

std::string drawMistakes(const sudoku::Puzzle& puzzle, const sudoku::Board& board,
                         const sudoku::Checked& checked, const Style& style);

/// The step on the marked-up board as it was before, and its text. Steps that need pencil marks show them,
/// if the terminal is wide enough.
std::string drawStep(const sudoku::Puzzle& puzzle, const sudoku::Board& board, const sudoku::Step& step,
                     const Style& style);

/// What the colours or signs of `drawStep` mean.
std::string stepLegend(const Style& style);

}  // namespace unriddle::api::sudoku_ops
