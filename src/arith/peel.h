// Beam search, which finds a good expression for a number that is beyond the exact search. It is peeled as n
// = q * d + r or q * d - r, with cheap d and r, again and again until what is left is in the levels. For each
// count of copies spent, only the smallest few quotients are followed. Halving is always among the moves, so
// an expression is always found.
#pragma once

#include <cstdint>

#include "arith/search.h"

namespace unriddle::arith {

struct Peeled {
  Expression expression;
  int cost = 0;
};

/// Takes some milliseconds, whatever the number.
Peeled peel(std::uint64_t number, Search& search);

}  // namespace unriddle::arith
