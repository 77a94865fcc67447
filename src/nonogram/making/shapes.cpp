// A figure is a list of strokes with round ends. Only the four basic operations and the square root are used,
// which give the same bits on every processor.

#include "nonogram/making/shapes.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace unriddle::nonogram {
namespace {

struct Point {
  double x = 0;
  double y = 0;
};

struct Stroke {
  Point from;
  Point to;
  double radius = 0;
  Colour colour = kFilled;

  [[nodiscard]] Point along(double part) const {
    return {from.x + (part * (to.x - from.x)), from.y + (part * (to.y - from.y))};
  }

  [[nodiscard]] bool covers(Point point) const {
    const Point run{to.x - from.x, to.y - from.y};
    const double part = (((point.x - from.x) * run.x) + ((point.y - from.y) * run.y)) /
                        ((run.x * run.x) + (run.y * run.y) + 1e-9);
    const Point nearest = along(std::clamp(part, 0.0, 1.0));
    const Point gap{point.x - nearest.x, point.y - nearest.y};
    return (gap.x * gap.x) + (gap.y * gap.y) <= radius * radius;
  }
};

double uniformIn(Random& random, double low, double high) { return low + (random.fraction() * (high - low)); }

/// A step of this length, in a direction that leans towards `lean`.
Point stepFrom(Point start, Point lean, double length, Random& random) {
  const Point way{lean.x + uniformIn(random, -1, 1), lean.y + uniformIn(random, -1, 1)};
  const double scale = length / std::sqrt((way.x * way.x) + (way.y * way.y) + 1e-9);
  return {start.x + (way.x * scale), start.y + (way.y * scale)};
}

/// The figure is about two units across, of which a cell is `cell`.
std::vector<Stroke> strokesOf(double cell, double bulk, Random& random) {
  const double girth = (0.1 + (0.36 * bulk)) * uniformIn(random, 0.8, 1.2);
  const Point chest{uniformIn(random, -0.15, 0.15), -0.2};
  std::vector<Stroke> strokes{{chest, stepFrom(chest, {0, 0.8}, uniformIn(random, 0.2, 0.7), random), girth}};
  const int limbs = random.between(3, 4) + static_cast<int>(0.2 / cell);
  for (int limb = 0; limb < limbs; ++limb) {
    const Point root = (limb < 3 ? strokes.front() : random.pick(strokes)).along(random.fraction());
    const double radius = std::max(0.55 * cell, girth * uniformIn(random, 0.2, 0.5));
    const Point joint = stepFrom(root, root, uniformIn(random, 0.4, 0.7), random);
    const Point tip = stepFrom(joint, joint, uniformIn(random, 0.2, 0.5), random);
    strokes.push_back({root, joint, radius});
    strokes.push_back({joint, tip, std::max(0.55 * cell, radius * 0.75)});
    if (random.chance(0.3)) strokes.push_back({tip, tip, radius * uniformIn(random, 1.4, 2)});
  }
  const std::vector<Stroke> solid = strokes;
  for (const Stroke& stroke : solid) {
    if (stroke.radius < 2 * cell || !random.chance(0.7)) continue;
    const Point eye = stepFrom(stroke.from, {}, stroke.radius * 0.45, random);
    strokes.push_back({eye, eye, std::max(0.7 * cell, stroke.radius * 0.25), kBlank});
  }
  return strokes;
}

/// How far the strokes reach.
struct Extent {
  Point least{1e9, 1e9};
  Point most{-1e9, -1e9};

  void add(Point point, double radius) {
    least = {std::min(least.x, point.x - radius), std::min(least.y, point.y - radius)};
    most = {std::max(most.x, point.x + radius), std::max(most.y, point.y + radius)};
  }
};

}  // namespace

Picture drawFigure(Size size, double bulk, Random& random) {
  const double cell = 2.0 / std::max(size.width, size.height);
  const bool mirrored = random.chance(0.3 + (0.5 * bulk));
  const auto strokes = strokesOf(cell, bulk, random);
  Extent extent;
  for (const Stroke& stroke : strokes) {
    for (const Point end : {stroke.from, stroke.to}) {
      extent.add(end, stroke.radius * 0.7);
      if (mirrored) extent.add({-end.x, end.y}, stroke.radius * 0.7);
    }
  }
  Picture picture(size.width, size.height);
  for (int row = 0; row < size.height; ++row) {
    for (int column = 0; column < size.width; ++column) {
      const Point point{extent.least.x + ((column + 0.5) * (extent.most.x - extent.least.x) / size.width),
                        extent.least.y + ((row + 0.5) * (extent.most.y - extent.least.y) / size.height)};
      const auto top = std::find_if(strokes.rbegin(), strokes.rend(), [&](const Stroke& stroke) {
        return stroke.covers(point) || (mirrored && stroke.covers({-point.x, point.y}));
      });
      if (top != strokes.rend()) picture.at(row, column) = top->colour;
    }
  }
  return picture;
}

}  // namespace unriddle::nonogram
