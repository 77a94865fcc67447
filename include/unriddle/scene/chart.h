// A chart of one or more series against a shared horizontal axis.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "unriddle/scene/scene.h"

namespace unriddle::scene {

struct Series {
  enum class Look : std::uint8_t { Line, Dashes, Dots };

  std::string name;
  std::vector<Point> points;  ///< in the axes' own units
  Look look = Look::Line;
};

struct Chart {
  std::string across;  ///< what the horizontal axis measures
  std::string up;
  std::vector<Series> series;
};

/// The vertical axis starts at 0, and both have whole-number ticks. Several series get a key.
Scene draw(const Chart& chart);

}  // namespace unriddle::scene
