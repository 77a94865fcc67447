// The options that say how to read a puzzle.

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/api/options.h"
#include "unriddle/sudoku/read.h"

namespace unriddle::api::sudoku_ops {

/// `options`, and then those that say how to read: format, size, box, rules and symbols.
std::vector<Option> withReadOptions(std::vector<Option> options);
Option symbolsOption();
sudoku::Symbols symbolsOf(const Options& options);
sudoku::ReadOptions readOptionsOf(const Options& options, bool takesRules);

Option boxOption();
/// The boxes that `size` and `box` give, of those that the operation has; nothing if neither was given.
std::optional<sudoku::Shape> shapeOf(const Options& options);

/// Throws InputError for a name that the option does not know, and offers the nearest of those that it does.
[[noreturn]] void refuseName(std::string_view option, std::string_view typed,
                             const std::vector<std::string>& names);

}  // namespace unriddle::api::sudoku_ops
