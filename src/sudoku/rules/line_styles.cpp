// How each kind of line is drawn: in the colour that SudokuPad's users know, and with a pattern or ends of
// its own, which tell it apart in black and white. A thin coloured line turns black there, and would
// hide a digit, so those that cross cells are grey.

#include "sudoku/rules/kinds.h"

namespace unriddle::sudoku::rules {
namespace {

class LinePainter {
 public:
  LinePainter(const LineClue& line, Layers& layers)
      : layers_(&layers), points_(layers.pathThrough(line.cells)) {
    if (points_.size() == 1) points_.push_back(points_.front());
  }

  void stroke(double width, scene::Rgb colour, double dash = 0) {
    scene::Pen pen = layers_->pen(width, colour);
    pen.dash = layers_->length(dash);
    pen.round = dash == 0;
    layers_->lines.polyline(points_, pen);
  }

  void bulb(double radius, scene::Rgb colour) {
    layers_->lines.circle(points_.front(), layers_->length(radius), {.fill = colour});
  }

  /// Calls `put(point, heading)` at `count` even intervals of each step.
  template <class Put>
  void along(int count, const Put& put) const {
    for (std::size_t step = 1; step < points_.size(); ++step) {
      const scene::Point way = points_[step] - points_[step - 1];
      for (int part = 0; part < count; ++part) {
        put(points_[step - 1] + way * ((part + 0.5) / count), layers_->unit(way));
      }
    }
  }

  void crossbars(int count, double reach, scene::Rgb colour) {
    along(count, [&](scene::Point at, scene::Point heading) {
      const scene::Point across = scene::Point{-heading.y, heading.x} * reach;
      layers_->lines.line(at - across, at + across, layers_->pen(0.05, colour));
    });
  }

  void beads(scene::Rgb colour) {
    along(4, [&](scene::Point at, scene::Point /*heading*/) {
      layers_->lines.circle(at, layers_->length(0.095), {.fill = colour});
    });
  }

  void circlesAtEnds(scene::Rgb colour) {
    for (const scene::Point end : {points_.front(), points_.back()}) {
      layers_->bulbs.circle(end, layers_->length(0.4), {scene::kWhite, layers_->pen(0.05, colour)});
    }
  }

  void diamondsAtEnds(scene::Rgb colour) {
    const scene::Point across{layers_->length(0.46), 0};
    const scene::Point down{0, across.x};
    for (const scene::Point end : {points_.front(), points_.back()}) {
      layers_->bulbs.polygon({end - across, end - down, end + across, end + down},
                             {scene::kWhite, layers_->pen(0.05, colour)});
    }
  }

  /// They point away from the circles.
  void arrowheadsAtEnds(scene::Rgb colour) {
    const auto put = [&](scene::Point end, scene::Point next) {
      const scene::Point heading = layers_->unit(next - end);
      layers_->bulbs.polyline(layers_->chevronAt(end + heading * 0.58, heading, 0.17, 0.16),
                              layers_->pen(0.05, colour));
    };
    put(points_.front(), points_[1]);
    put(points_.back(), points_[points_.size() - 2]);
  }

  void spotInMiddle(scene::Rgb colour) {
    const scene::Point middle = (points_[(points_.size() - 1) / 2] + points_[points_.size() / 2]) * 0.5;
    layers_->lines.circle(middle, layers_->length(0.22), {.fill = colour});
  }

  /// For a line whose value is not the usual one.
  void number(int value) {
    const scene::Point at = (points_[0] + points_[1]) * 0.5;
    layers_->signs.circle(at, layers_->length(0.17), {.fill = scene::kWhite});
    layers_->note(at, std::to_string(value));
  }

 private:
  Layers* layers_;
  std::vector<scene::Point> points_;
};

}  // namespace

void draw(const LineClue& rule, const Setting& setting, Layers& layers) {
  using scene::tint;
  constexpr scene::Rgb kYellow = 0xc9a500;
  constexpr scene::Rgb kTeal = 0x00a0a0;
  constexpr scene::Rgb kViolet = 0x8060d0;
  LinePainter line(rule, layers);
  const bool isUsual = rule.value == usualValueOf(rule.kind, setting.digitCount());
  switch (rule.kind) {
    case LineClue::Kind::Thermometer:
      line.stroke(0.28, kClueGrey);
      return line.bulb(0.39, kClueGrey);
    case LineClue::Kind::SlowThermometer:
      line.stroke(0.3, scene::kMidGrey);
      line.bulb(0.41, scene::kMidGrey);
      line.stroke(0.22, scene::kWhite);
      return line.bulb(0.37, scene::kWhite);
    case LineClue::Kind::Palindrome:
      return line.stroke(0.16, tint(scene::kBlack, 0.28));
    case LineClue::Kind::Between:
      line.stroke(0.07, scene::kMidGrey);
      return line.circlesAtEnds(scene::kMidGrey);
    case LineClue::Kind::Lockout:
      line.stroke(0.07, scene::kMidGrey);
      line.diamondsAtEnds(tint(scene::kBlue, 0.55));
      if (!isUsual) line.number(rule.value);
      return;
    case LineClue::Kind::Renban:
      line.stroke(0.3, scene::kPurple);
      return line.stroke(0.24, tint(scene::kPurple, 0.4));
    case LineClue::Kind::Nabner:
      line.stroke(0.14, tint(kYellow, 0.55));
      return line.crossbars(1, 0.2, kYellow);
    case LineClue::Kind::Whispers:
      line.stroke(0.26, tint(scene::kGreen, 0.45));
      line.stroke(0.04, scene::kWhite, 0.11);
      if (!isUsual) line.number(rule.value);
      return;
    case LineClue::Kind::Entropic:
      line.stroke(0.03, scene::kMidGrey);
      return line.beads(tint(scene::kRed, 0.5));
    case LineClue::Kind::Modular:
      line.stroke(0.03, scene::kMidGrey);
      line.stroke(0.18, tint(kTeal, 0.5), 0.2);
      if (!isUsual) line.number(rule.value);
      return;
    case LineClue::Kind::RegionSum:
      line.stroke(0.24, tint(scene::kSky, 0.8));
      return line.stroke(0.08, scene::kWhite);
    case LineClue::Kind::Zipper:
      line.crossbars(7, 0.12, kClueGrey);
      line.stroke(0.13, tint(kViolet, 0.5));
      return line.spotInMiddle(tint(kViolet, 0.5));
    case LineClue::Kind::DoubleArrow:
      line.stroke(0.05, scene::kMidGrey);
      line.circlesAtEnds(scene::kMidGrey);
      return line.arrowheadsAtEnds(scene::kMidGrey);
  }
}

}  // namespace unriddle::sudoku::rules
