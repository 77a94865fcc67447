// Working out a player's expression exactly.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "unriddle/arith/solve.h"

namespace unriddle::arith {

inline constexpr int kMaxNesting = 64;

struct Checked {
  std::int64_t numerator = 0;    ///< in lowest terms
  std::int64_t denominator = 1;  ///< positive
  int cost = 0;

  /// The value, if it is a number that the solver can write.
  [[nodiscard]] std::optional<std::int64_t> number() const;
  /// "18" or "-7/2".
  [[nodiscard]] std::string value() const;
};

/// Reads + - * / and also × ÷ −. Throws InputError, naming the place, if the text is no expression, breaks
/// the rules, or has a value on the way that does not fit in 63 bits.
Checked check(std::string_view expression, Rules rules);

}  // namespace unriddle::arith
