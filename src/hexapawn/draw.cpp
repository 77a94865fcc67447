#include "unriddle/hexapawn/draw.h"

#include <cctype>

#include "core/format.h"
#include "unriddle/hexapawn/notation.h"
#include "unriddle/scene/chart.h"

namespace unriddle::hexapawn {
namespace {

scene::Rgb paintOf(Colour colour) {
  constexpr std::array<scene::Rgb, kColours> kPaints{0xb82200, scene::kSky, 0xf5d800, scene::kGreen};
  return kPaints.at(static_cast<std::size_t>(colour));
}

/// Where a position's squares lie in a scene.
struct BoardPlan {
  const Position& position;
  scene::Point corner;
  double size;

  [[nodiscard]] scene::Box boxOf(Square square) const {
    return {corner.x + square.file * size, corner.y + (position.rows() - 1 - square.rank) * size, size, size};
  }
  /// The point at `share` of the way along a move.
  [[nodiscard]] scene::Point along(Move move, double share) const {
    return boxOf(move.from).centre() * (1 - share) + boxOf(move.to).centre() * share;
  }
};

void drawBoard(scene::Scene& scene, const BoardPlan& plan, double pawnShare) {
  const Position& position = plan.position;
  for (int file = 0; file < position.columns(); ++file) {
    for (int rank = 0; rank < position.rows(); ++rank) {
      const scene::Box square = plan.boxOf({file, rank});
      if ((file + rank) % 2 == 0) scene.rectangle(square, {.fill = scene::kLightGrey});
      if (const auto pawn = position.at({file, rank})) {
        scene.circle(square.centre(), pawnShare * plan.size / 2,
                     {*pawn == Side::White ? scene::kWhite : scene::kBlack, scene::Pen{.width = 1.2}});
      }
    }
  }
  scene.rectangle({plan.corner.x, plan.corner.y, position.columns() * plan.size, position.rows() * plan.size},
                  {.pen = scene::Pen{.width = 1.2}});
}

constexpr double kBeadRadius = 4.7;

void drawBeadArrow(scene::Scene& scene, const BoardPlan& plan, Move move, Colour colour) {
  scene.arrow(plan.along(move, 0.2), plan.along(move, move.captures() ? 0.85 : 1.15), {2.6, paintOf(colour)});
}

void drawBeadOnArrow(scene::Scene& scene, const BoardPlan& plan, Move move, Colour colour) {
  drawBead(scene, plan.along(move, move.captures() ? 0.31 : 0.5), kBeadRadius, colour);
}

scene::Type nameTypeFor(double squareSize) {
  return {.size = 5 + squareSize / 9, .colour = scene::kDarkGrey};
}

/// Leaves a rim on the left for the names of the ranks.
BoardPlan planWithRim(const Position& position, double squareSize) {
  return {position, {1.8 * nameTypeFor(squareSize).size, 1}, squareSize};
}

}  // namespace

void drawBead(scene::Scene& scene, scene::Point centre, double radius, Colour colour) {
  const auto initial = static_cast<char>(std::toupper(nameOf(colour).front()));
  scene.circle(centre, radius, {paintOf(colour), scene::Pen{}});
  scene.label(centre, {initial},
              {.size = 1.5 * radius, .colour = scene::inkOn(paintOf(colour)), .bold = true});
}

scene::Scene draw(const Position& position, double squareSize, std::span<const Move> moves) {
  const scene::Type nameType = nameTypeFor(squareSize);
  const BoardPlan plan = planWithRim(position, squareSize);
  const double rim = plan.corner.x;
  scene::Scene scene{.width = position.columns() * squareSize + 2 * rim,
                     .height = position.rows() * squareSize + rim,
                     .description = format("The Hexapawn position {}", boardText(position))};
  drawBoard(scene, plan, 0.6);
  for (int file = 0; file < position.columns(); ++file) {
    scene.label({plan.boxOf({file, 0}).centre().x, scene.height - rim / 2}, {static_cast<char>('a' + file)},
                nameType);
  }
  for (int rank = 0; rank < position.rows(); ++rank) {
    scene.label({rim / 2, plan.boxOf({0, rank}).centre().y}, std::to_string(rank + 1), nameType);
  }
  for (const Move move : moves) scene.arrow(plan.along(move, 0.25), plan.along(move, 0.9), {3, scene::kRed});
  return scene;
}

scene::Scene drawMove(const Position& position, double squareSize, Move move, Colour colour) {
  scene::Scene scene = draw(position, squareSize);
  drawBeadArrow(scene, planWithRim(position, squareSize), move, colour);
  drawBeadOnArrow(scene, planWithRim(position, squareSize), move, colour);
  return scene;
}

scene::Scene drawLabel(const Box& box, const Robot& robot) {
  constexpr double kMillimetre = 72 / 25.4;
  scene::Scene scene{.width = 50 * kMillimetre, .height = 35 * kMillimetre};
  scene.rectangle(scene::Box{0, 0, scene.width, scene.height}.inset(scene::kHairline / 2),
                  {.pen = scene::Pen{.colour = scene::kMidGrey}}, 3);
  const BoardPlan plan{box.position, {5, 5}, (scene.height - 10) / 3};
  drawBoard(scene, plan, 0.42);

  const double column = (scene.width + scene.height - 5) / 2;
  scene.label({column, 15}, std::to_string(box.number), {.size = 18, .bold = true});
  scene.label({column, 31}, format("move {}", box.ply), {.size = 8, .colour = scene::kDarkGrey});
  std::vector<Bead> left;
  double y = 47;
  for (const Bead& bead : box.beads) {
    const int count = robot.beads(box, bead.colour);
    drawBead(scene, {column - 11, y}, kBeadRadius, bead.colour);
    scene.text({column - 3, y + 3},
               count == 0    ? "gone"
               : count > 999 ? "999+"
                             : format("× {}", count),
               {.size = 8});
    if (count > 0) left.push_back(bead);
    y += 13.5;
  }
  for (const Bead& bead : left) drawBeadArrow(scene, plan, bead.move, bead.colour);
  for (const Bead& bead : left) drawBeadOnArrow(scene, plan, bead.move, bead.colour);
  return scene;
}

scene::Scene draw(const Robot& robot) {
  std::vector<scene::Scene> labels;
  for (const Box& box : robot.boxes()) labels.push_back(drawLabel(box, robot));
  scene::Scene scene = scene::tiled(labels, 6, 8);
  scene.description = format("The robot's {} matchboxes", labels.size());
  return scene;
}

scene::Scene draw(const std::vector<CurvePoint>& curve) {
  scene::Series losses{.name = "losses"};
  for (const CurvePoint& point : curve) {
    const auto games = static_cast<double>(point.games);
    // A single run has a point only at each loss, and is level until the game before it.
    const bool oneLoss = !losses.points.empty() && point.losses == losses.points.back().y + 1;
    if (oneLoss) losses.points.push_back({games - 1, point.losses - 1});
    losses.points.push_back({games, point.losses});
  }
  return scene::draw({.across = "Games played", .up = "Games lost so far", .series = {losses}});
}

}  // namespace unriddle::hexapawn
