#include "unriddle/scene/chart.h"

#include <algorithm>
#include <cmath>

#include "core/format.h"

namespace unriddle::scene {
namespace {

constexpr Box kPlot{44, 26, 400, 200};
constexpr Type kTickType{.size = 9, .colour = kDarkGrey};

struct Axis {
  double low = 0;
  double high = 1;
  double step = 1;

  [[nodiscard]] double share(double value) const { return (value - low) / (high - low); }
  [[nodiscard]] std::vector<double> ticks() const {
    std::vector<double> values(static_cast<std::size_t>(std::lround((high - low) / step)) + 1);
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = low + static_cast<double>(i) * step;
    return values;
  }
};

/// Steps by 1, 2 or 5 times a power of ten, and ends on ticks.
Axis axisOver(double low, double high) {
  constexpr double kMostSteps = 8;
  double step = 1;
  for (int rung = 0; (high - low) / step > kMostSteps; ++rung) step *= rung % 3 == 1 ? 2.5 : 2;
  const double start = std::floor(low / step) * step;
  step = std::max(step, start * 1e-12);  // a smaller one would be lost in rounding
  return {start, std::max(std::ceil(high / step) * step, start + step), step};
}

void drawSeries(Scene& scene, const std::vector<Point>& points, Series::Look look, Rgb colour) {
  if (look == Series::Look::Dots) {
    for (const Point& point : points) scene.circle(point, 1.8, {.fill = colour});
  } else if (!points.empty()) {
    scene.polyline(
        points,
        {.width = 2, .colour = colour, .round = true, .dash = look == Series::Look::Dashes ? 4.0 : 0});
  }
}

void drawKey(Scene& scene, const std::vector<Series>& all) {
  double right = kPlot.right();
  for (std::size_t i = all.size(); i-- > 0;) {
    const double left = right - roomFor(all[i].name, kTickType.size);
    scene.text({left, 12}, all[i].name, kTickType);
    drawSeries(scene, {{left - 18, 9}, {left - 6, 9}}, all[i].look, seriesColour(i));
    right = left - 26;
  }
}

}  // namespace

Scene draw(const Chart& chart) {
  double first = HUGE_VAL;
  Point most;
  for (const Series& series : chart.series) {
    for (const Point& point : series.points) {
      first = std::min(first, point.x);
      most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
  }
  const Axis across = axisOver(std::min(first, most.x), most.x);
  const Axis up = axisOver(0, most.y);
  const auto plotted = [&](Point value) {
    return Point{kPlot.left + across.share(value.x) * kPlot.width,
                 kPlot.bottom() - up.share(value.y) * kPlot.height};
  };

  Scene scene{.width = kPlot.right() + 24,
              .height = kPlot.bottom() + 36,
              .description = chart.up + " by " + chart.across};
  for (const double tick : up.ticks()) {
    const Point at = plotted({across.low, tick});
    scene.line(at, {kPlot.right(), at.y}, {.colour = tick == 0 ? kBlack : kLightGrey});
    scene.text(at + Point{-6, 3}, format("{}", tick), {kTickType.size, kTickType.colour, Align::Right});
  }
  for (const double tick : across.ticks()) {
    const Point at = plotted({tick, 0});
    scene.line(at, at + Point{0, 4}, {});
    scene.label(at + Point{0, 12}, format("{}", tick), kTickType);
  }
  scene.text({kPlot.left - 20, 12}, chart.up, {.bold = true});
  scene.label({kPlot.centre().x, kPlot.bottom() + 28}, chart.across, {.bold = true});

  for (std::size_t i = 0; i < chart.series.size(); ++i) {
    std::vector<Point> points = chart.series[i].points;
    std::transform(points.begin(), points.end(), points.begin(), plotted);
    drawSeries(scene, points, chart.series[i].look, seriesColour(i));
  }
  if (chart.series.size() > 1) drawKey(scene, chart.series);
  return scene;
}

}  // namespace unriddle::scene
