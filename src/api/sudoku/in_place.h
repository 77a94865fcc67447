// The proof that converting a file in place loses nothing.

#pragma once

#include <string_view>

#include "unriddle/sudoku/write.h"

namespace unriddle::api::sudoku_ops {

/// Throws InputError, with the line, unless the text holds nothing but puzzles and the format `to` holds all
/// of each. An unreadable puzzle is left for the conversion to report.
void requireNoLoss(std::string_view text, const sudoku::ReadOptions& options, sudoku::Format to);

}  // namespace unriddle::api::sudoku_ops
