// How the polyominoes of one size fare. Shapes that differ only by a turn or a mirror count once.
#pragma once

#include <cstdint>
#include <optional>

#include "unriddle/core/context.h"

namespace unriddle::munch {

inline constexpr int kMaxShapeCells = 18;

struct ShapeCounts {
  std::uint64_t shapes = 0;
  std::uint64_t one = 0;     ///< that one muncher can eat
  std::uint64_t two = 0;     ///< that two can
  std::uint64_t always = 0;  ///< that one eats from every start with every loop
  std::uint64_t oneButNotTwo = 0;
};

/// Nothing if the context stops it.
std::optional<ShapeCounts> countShapes(int cells, const Context& context = {});

}  // namespace unriddle::munch
