// Writing many puzzles or solutions as one file.

#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "api/sudoku/input.h"
#include "unriddle/sudoku/write.h"

namespace unriddle::api::sudoku_ops {

inline constexpr std::size_t kWrittenTogether = 256;

/// The `to` option, with every format.
Option toSudokuOption();

/// Gives a puzzle's text in whole lines, or none. It may add notes and raise the status.
using TextFor = std::function<std::string(const sudoku::Entry&, const Turn&, Batch&)>;

/// Writes a text for each puzzle of the inputs, as one file in the format `to`.
void writeFileOf(Call& call, sudoku::Format to, bool ignoresMarks, const TextFor& textFor);

}  // namespace unriddle::api::sudoku_ops
