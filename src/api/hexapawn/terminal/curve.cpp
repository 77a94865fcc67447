// The learning curve as columns of block characters, each an eighth of a row fine. It climbs with each loss,
// and flattens as the robot learns.
#include <algorithm>
#include <cmath>

#include "api/hexapawn/terminal/drawing.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::hexapawn_ops {
namespace {

constexpr int kCurveRows = 10;
constexpr int kAxisWidth = 6;
constexpr int kWidestCurve = 70;
constexpr int kNarrowestCurve = 20;
constexpr std::array<std::string_view, 9> kEighths{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};

/// How things stand after that many games.
const CurvePoint& pointAt(const std::vector<CurvePoint>& curve, double games) {
  const auto reached = [&](const CurvePoint& point) { return static_cast<double>(point.games) <= games; };
  return *(std::partition_point(curve.begin(), curve.end(), reached) - 1);
}

}  // namespace

std::string drawCurve(const std::vector<CurvePoint>& curve, const Style& style) {
  const int width = std::clamp(style.columns - kAxisWidth - 1, kNarrowestCurve, kWidestCurve);
  const int lossesInRow = std::max(static_cast<int>(std::ceil(curve.back().losses / kCurveRows)), 1);
  const int rows = std::max(static_cast<int>(std::ceil(curve.back().losses / lossesInRow)), 1);

  std::string text = "losses\n";
  for (int row = rows - 1; row >= 0; --row) {
    std::string bars;
    for (int column = 1; column <= width; ++column) {
      const double losses = pointAt(curve, static_cast<double>(curve.back().games) * column / width).losses;
      bars += kEighths[std::clamp(std::lround((losses / lossesInRow - row) * 8), 0L, 8L)];
    }
    formatTo(text, "{:4} │{}\n", (row + 1) * lossesInRow, style.paint(bars, Ink::Cyan));
  }
  formatTo(text, "     └{}\n", join(Lines(width, "─"), ""));
  formatTo(text, "      0{:>{}}\n", counted(curve.back().games, "game"), width - 1);
  return text;
}

}  // namespace unriddle::api::hexapawn_ops
