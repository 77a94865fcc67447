#pragma once

#include <span>

#include "unriddle/arith/solve.h"
#include "unriddle/scene/scene.h"

namespace unriddle::arith {

/// A chart of each number's cost, and of the average so far.
scene::Scene draw(std::span<const Answer> answers, const Rules& rules);

}  // namespace unriddle::arith
