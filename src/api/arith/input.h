// What the arith operations read: numbers, ranges and the rules.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "unriddle/api/operation.h"
#include "unriddle/arith/solve.h"

namespace unriddle::api::arith_ops {

/// A typed `3,125` is one number. In a file it may as well be two cells of a table.
enum class Commas : std::uint8_t { MarkThousands, AreRefused };

/// Reads `N` or `A..B`.
std::pair<std::int64_t, std::int64_t> rangeOf(std::string_view word, Commas commas, std::int64_t line = 0);

/// The numbers and ranges on a line, as they are written. It may be a JSON list, or a record with a `number`.
std::vector<std::string> numbersOn(std::string_view line);

/// The line itself, or the `expression` of a JSON record.
std::string expressionOn(std::string_view line);

Option usingOption();
Option fractionsOption();
arith::Rules rulesOf(const Options& options);

}  // namespace unriddle::api::arith_ops
