#pragma once

#include <optional>

#include "sudoku/generator/variants/rule_book.h"
#include "unriddle/core/random.h"

namespace unriddle::sudoku {

/// Adds cages to the rules until they make a puzzle with no givens that meets the request. Nothing if this
/// attempt has used up its steps, or the context stopped it.
std::optional<Generated> searchCages(const Request& request, RuleBook rules, const Grid& solution,
                                     Random& random, const Context& context);

}  // namespace unriddle::sudoku
