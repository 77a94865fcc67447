// The search by levels of cost, written as plainly as it can be: a referee for the tuned solver.
#pragma once

#include <cstdint>
#include <map>

#include "unriddle/arith/solve.h"

namespace unriddle::arith::plain {

/// The cost of each whole number from 0 up that takes at most `mostCopies`. Throws if a value could overflow.
std::map<std::int64_t, int> costs(Rules rules, int mostCopies);

}  // namespace unriddle::arith::plain
