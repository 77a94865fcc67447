// A step of a solve, for programs and for a terminal.

#pragma once

#include <functional>
#include <string>
#include <vector>

#include "unriddle/api/sink.h"
#include "unriddle/sudoku/explain.h"

namespace unriddle::api::sudoku_ops {

std::vector<std::string> houseNames(sudoku::Shape shape, const std::vector<int>& houses);

void writeStep(JsonWriter& json, sudoku::Shape shape, const sudoku::Step& step);

/// Its technique, rating and text, between tabs.
std::string stepLine(const sudoku::Step& step);

/// What a drawing points out about a cell.
enum class Role : std::uint8_t { None, Reason, Placed, Struck };

/// The digits of a board under numbered rows and columns. Without colour, signs show the roles.
std::string drawRoles(const sudoku::Board& board, const Style& style,
                      const std::function<Role(int cell)>& roleOf);

/// The step on the marked-up board as it was before, and its text. Steps that need pencil marks show them,
/// if the terminal is wide enough.
std::string drawStep(const sudoku::Board& board, const sudoku::Step& step, const Style& style);

/// What the colours or signs of `drawStep` mean.
std::string stepLegend(const Style& style);

}  // namespace unriddle::api::sudoku_ops
