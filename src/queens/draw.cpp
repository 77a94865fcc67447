#include "unriddle/queens/draw.h"

#include <algorithm>

#include "core/format.h"
#include "unriddle/queens/check.h"

namespace unriddle::queens {
namespace {

void drawCrown(scene::Scene& scene, const scene::Box& square, scene::Rgb fill) {
  const auto at = [&](double x, double y) {
    return scene::Point{square.left + x * square.width, square.top + y * square.height};
  };
  const scene::Paint paint{fill,
                           scene::Pen{.width = std::max(scene::kHairline, square.width / 32), .round = true}};
  const std::array tips{at(0.16, 0.34), at(0.38, 0.23), at(0.62, 0.23), at(0.84, 0.34)};
  scene.polygon({at(0.27, 0.72), tips[0], at(0.34, 0.54), tips[1], at(0.5, 0.52), tips[2], at(0.66, 0.54),
                 tips[3], at(0.73, 0.72)},
                paint);
  scene.polygon({at(0.27, 0.72), at(0.73, 0.72), at(0.76, 0.83), at(0.24, 0.83)}, paint);
  for (const scene::Point& tip : tips) scene.circle(tip, 0.055 * square.width, paint);
}

}  // namespace

scene::Scene draw(const Board& board, const Solution& solution) {
  constexpr double kRim = 22;
  requireSize(board.size, kMaxDrawnSize, "drawn");
  const double side = std::clamp(480.0 / board.size, 16.0, 40.0);
  const auto squareOf = [&](Cell cell) {
    return scene::Box{kRim + cell.column * side, kRim + cell.row * side, side, side};
  };
  scene::Scene scene{.width = kRim + board.size * side + 1,
                     .height = kRim + board.size * side + 1,
                     .description = format("Queens on a {0}x{0} board", board.size)};

  const scene::Type numbers{.size = side < 24 ? 7.0 : 10.0, .colour = scene::kDarkGrey};
  for (int row = 0; row < board.size; ++row) {
    const double middle = kRim + (row + 0.5) * side;
    scene.label({kRim / 2, middle}, std::to_string(row + 1), numbers);
    scene.label({middle, kRim / 2}, std::to_string(row + 1), numbers);
    for (int column = 1 - row % 2; column < board.size; column += 2) {
      scene.rectangle(squareOf({row, column}), {.fill = scene::tint(scene::kSky, 0.55)});
    }
  }
  scene.rectangle({kRim, kRim, board.size * side, board.size * side}, {.pen = scene::Pen{.width = 1.5}});

  for (const Cell cell : board.blocked) {
    const scene::Box cross = squareOf(cell).inset(0.3 * side);
    const scene::Pen pen{side / 14, scene::kDarkGrey, true};
    scene.line({cross.left, cross.top}, {cross.right(), cross.bottom()}, pen);
    scene.line({cross.left, cross.bottom()}, {cross.right(), cross.top}, pen);
  }
  for (const Conflict& conflict : check(board).conflicts) {
    for (const Cell attacked : conflict.attacks) {
      scene.line(squareOf(conflict.queen).centre(), squareOf(attacked).centre(),
                 {side / 12, scene::kRed, true});
    }
  }
  for (const Cell cell : cellsOf(solution))
    drawCrown(scene, squareOf(cell), board.queens.empty() ? scene::kBlack : scene::kWhite);
  for (const Cell cell : board.queens) drawCrown(scene, squareOf(cell), scene::kBlack);
  return scene;
}

}  // namespace unriddle::queens
