#include "sudoku/drawing/step.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace unriddle::sudoku {
namespace {

/// Of a badge, in pitches of the pencil marks.
constexpr double kBadgeRadius = 0.52;

enum class Badge : std::uint8_t { Round, Square, Diamond };

std::pair<Badge, scene::Rgb> badgeOf(StepRole role) {
  switch (role) {
    case StepRole::Off:
    case StepRole::Pincer:
    case StepRole::OtherSet:
    case StepRole::Excluder:
      return {Badge::Square, scene::kSky};
    case StepRole::Fin:
    case StepRole::Extra:
      return {Badge::Diamond, scene::kPurple};
    default:
      return {Badge::Round, scene::kGreen};
  }
}

/// The later shades go on top.
std::optional<scene::Rgb> shadeOf(StepRole role, int layer) {
  if (layer == 0 && role == StepRole::Cover) return scene::tint(scene::kGreen, 0.12);
  if (layer == 1 && (role == StepRole::Base || role == StepRole::Set || role == StepRole::OtherSet))
    return scene::tint(scene::kSky, 0.22);
  return std::nullopt;
}

double lengthOf(scene::Point span) { return std::hypot(span.x, span.y); }

class StepPainter {
 public:
  StepPainter(scene::Scene& scene, const Geometry& geometry)
      : scene_(&scene), geometry_(&geometry), radius_(kBadgeRadius * geometry.markPitch()) {}

  void badge(const PatternCandidate& candidate) {
    const auto [shape, colour] = badgeOf(candidate.role);
    const scene::Point centre = geometry_->centreOfMark(candidate.cell, candidate.digit);
    const scene::Paint paint{scene::tint(colour, 0.35), scene::Pen{.colour = colour}};
    if (shape == Badge::Round) {
      scene_->circle(centre, radius_, paint);
    } else if (shape == Badge::Square) {
      const double half = 0.92 * radius_;
      scene_->rectangle({centre.x - half, centre.y - half, 2 * half, 2 * half}, paint);
    } else {
      const scene::Point across{1.3 * radius_, 0};
      const scene::Point down{0, 1.3 * radius_};
      scene_->polygon({centre - down, centre + across, centre + down, centre - across}, paint);
    }
    write({candidate.cell, candidate.digit}, scene::kBlack);
  }

  void ring(Candidate placed) {
    scene_->circle(geometry_->centreOfMark(placed.cell, placed.digit), 1.15 * radius_,
                   {.fill = scene::kBlue});
    write(placed, scene::kWhite);
  }

  void strike(Candidate removed) {
    const scene::Point centre = geometry_->centreOfMark(removed.cell, removed.digit);
    const scene::Point reach = scene::Point{0.85, -0.85} * radius_;
    scene_->circle(centre, 1.05 * radius_, {.fill = scene::tint(scene::kRed, 0.35)});
    scene_->line(centre - reach, centre + reach, {1.2, scene::kRed, true});
    write(removed, scene::kBlack);
  }

  /// Between the nearest marks of its ends. Within a cell there is no room for one.
  void arrow(const StepLink& link) {
    scene::Point from;
    scene::Point to;
    double length = HUGE_VAL;
    for (const int one : link.from.cells) {
      for (const int other : link.to.cells) {
        if (one == other) return;
        const scene::Point start = geometry_->centreOfMark(one, link.from.digit);
        const scene::Point end = geometry_->centreOfMark(other, link.to.digit);
        if (lengthOf(end - start) >= length) continue;
        from = start;
        to = end;
        length = lengthOf(end - start);
      }
    }
    const double width = std::max(scene::kHairline, geometry_->cellSize / 40);
    const scene::Pen solid{.width = width, .colour = link.strong ? scene::kBlue : scene::kRed};
    scene::Pen pen = solid;
    pen.dash = link.strong ? 0 : 2.5 * width;
    std::vector<scene::Point> points = bowBetween(from, to);
    if (points.size() < 2) return;
    const scene::Point tip = points.back();
    const scene::Point heading =
        (tip - points[points.size() - 2]) * (1 / lengthOf(tip - points[points.size() - 2]));
    const scene::Point neck = tip - heading * (2 + 2.4 * width);
    std::erase_if(points, [&](scene::Point point) { return lengthOf(tip - point) <= lengthOf(tip - neck); });
    points.push_back(neck);
    if (points.size() > 1) scene_->polyline(std::move(points), pen);
    scene_->arrow(neck, tip, solid);
  }

  /// Ties together the marks of an end of several cells.
  void tie(const LinkEnd& end) {
    std::vector<scene::Point> points;
    points.reserve(end.cells.size());
    for (const int cell : end.cells) points.push_back(geometry_->centreOfMark(cell, end.digit));
    if (points.size() > 1)
      scene_->polyline(std::move(points), {2.4 * radius_, scene::tint(scene::kGreen, 0.3), true});
  }

 private:
  void write(Candidate mark, scene::Rgb colour) {
    scene_->label(geometry_->centreOfMark(mark.cell, mark.digit), {symbolOf(mark.digit)},
                  {.size = 0.85 * geometry_->markPitch(), .colour = colour, .bold = true});
  }

  /// A slight curve, which keeps clear of the same digit's marks on the way, without the parts in the badges.
  std::vector<scene::Point> bowBetween(scene::Point from, scene::Point to) const {
    constexpr double kPointsForEachRadius = 3;
    const scene::Point span = to - from;
    const double length = lengthOf(span);
    const scene::Point bulge =
        scene::Point{span.y, -span.x} * (std::min(0.12 * length, 3 * radius_) / length);
    const int count = static_cast<int>(kPointsForEachRadius * length / radius_);
    std::vector<scene::Point> points;
    for (int index = 1; index < count; ++index) {
      const double along = static_cast<double>(index) / count;
      const scene::Point point = from + span * along + bulge * (4 * along * (1 - along));
      if (std::min(lengthOf(point - from), lengthOf(point - to)) > radius_) points.push_back(point);
    }
    return points;
  }

  scene::Scene* scene_;
  const Geometry* geometry_;
  double radius_;
};

}  // namespace

void drawUnder(scene::Scene& scene, const Geometry& geometry, const Step& step) {
  std::vector<std::optional<scene::Rgb>> shades(geometry.shape.cellCount());
  // A chain's houses would shade nearly everything, and its arrows show them anyway.
  constexpr std::size_t kMostLinksWithHouses = 5;
  for (int layer = 0; layer < 2 && step.links.size() <= kMostLinksWithHouses; ++layer) {
    for (const StepArea& area : step.areas) {
      const std::optional<scene::Rgb> shade = shadeOf(area.role, layer);
      if (!shade || (layer == 0 && !step.links.empty())) continue;
      for (const int cell : area.cells) shades[cell] = shade;
    }
  }
  for (const int cell : step.cells) shades[cell] = scene::tint(scene::kOrange, 0.3);
  for (const StepArea& area : step.areas) {
    if (area.role != StepRole::Outie) continue;
    for (const int cell : area.cells) shades[cell] = scene::tint(scene::kPurple, 0.55);
  }
  for (int cell = 0; cell < std::ssize(shades); ++cell) {
    if (shades[cell]) scene.rectangle(geometry.boxOf(cell), {.fill = shades[cell]});
  }
  StepPainter painter(scene, geometry);
  for (const StepLink& link : step.links) {
    painter.tie(link.from);
    painter.tie(link.to);
  }
}

void drawOver(scene::Scene& scene, const Geometry& geometry, const Step& step) {
  StepPainter painter(scene, geometry);
  for (const StepLink& link : step.links) painter.arrow(link);
  // A candidate that is both supposed and refuted shows as the first, and one that the step decides as that.
  std::vector<Digits> shown(geometry.shape.cellCount());
  for (const auto* decided : {&step.place, &step.eliminate}) {
    for (const auto& [cell, digit] : *decided) shown[cell] |= only(digit);
  }
  const bool isChain = std::any_of(step.pattern.begin(), step.pattern.end(),
                                   [](const PatternCandidate& each) { return each.role == StepRole::On; });
  for (const PatternCandidate& candidate : step.pattern) {
    if (isChain && candidate.role == StepRole::Base) continue;
    if ((shown[candidate.cell] & only(candidate.digit)) == 0) painter.badge(candidate);
    shown[candidate.cell] |= only(candidate.digit);
  }
  for (const Candidate& placed : step.place) painter.ring(placed);
  for (const Candidate& removed : step.eliminate) painter.strike(removed);
}

scene::Scene withCoordinates(const scene::Scene& grid, const Geometry& geometry) {
  const scene::Type type{.size = std::max(scene::kSmallestType, 0.24 * geometry.cellSize),
                         .colour = scene::kDarkGrey};
  const scene::Point corner{
      scene::roomFor("r" + std::to_string(geometry.shape.size()), type.size) + 0.6 * type.size,
      1.5 * type.size};
  scene::Scene numbered{
      .width = grid.width + corner.x, .height = grid.height + corner.y, .description = grid.description};
  numbered.place(grid, corner);
  for (int line = 0; line < geometry.shape.size(); ++line) {
    const scene::Point centre = corner + geometry.boxAt(line, line).centre();
    numbered.label({centre.x, corner.y / 2}, "c" + std::to_string(line + 1), type);
    numbered.label({corner.x / 2, centre.y}, "r" + std::to_string(line + 1), type);
  }
  return numbered;
}

}  // namespace unriddle::sudoku
