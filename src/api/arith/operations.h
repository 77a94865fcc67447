// What the arith operations share.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>

#include "unriddle/api/operation.h"
#include "unriddle/arith/solve.h"

namespace unriddle::api::arith_ops {

Operation checkOperation();
Operation drawOperation();

/// Reads `N` or `A..B`.
std::pair<std::int64_t, std::int64_t> rangeOf(std::string_view word, std::int64_t line = 0);

Option usingOption();
Option fractionsOption();
arith::Rules rulesOf(const Options& options);

}  // namespace unriddle::api::arith_ops
