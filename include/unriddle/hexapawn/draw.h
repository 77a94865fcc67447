// Hexapawn on paper. A box's arrows have their bead's initial as well as its colour.
#pragma once

#include <span>
#include <vector>

#include "unriddle/hexapawn/robot.h"
#include "unriddle/hexapawn/train.h"
#include "unriddle/scene/scene.h"

namespace unriddle::hexapawn {

/// The board, with its files and ranks named, and an arrow for each of `moves`.
scene::Scene draw(const Position& position, double squareSize = 48, std::span<const Move> moves = {});

/// The board, with the arrow of one bead as it is on the labels.
scene::Scene drawMove(const Position& position, double squareSize, Move move, Colour colour);

/// A label of 50 by 35 mm, which fits a common matchbox: the position, its moves, and the robot's beads.
scene::Scene drawLabel(const Box& box, const Robot& robot);

/// The labels of all the robot's boxes.
scene::Scene draw(const Robot& robot);

/// Losses so far, by games played.
scene::Scene draw(const std::vector<CurvePoint>& curve);

/// A disc of the bead's colour, with its initial.
void drawBead(scene::Scene& scene, scene::Point centre, double radius, Colour colour);

}  // namespace unriddle::hexapawn
