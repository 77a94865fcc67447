// An exchange with the robot in words and drawings.
#pragma once

#include <string>

#include "api/hexapawn/terminal/drawing.h"
#include "unriddle/hexapawn/match.h"

namespace unriddle::api::hexapawn_ops {

/// What the robot did and, if the game is over, who won and what it learnt.
std::string sentencesOf(const Exchange& exchange);

/// The same, between the boards and the boxes.
std::string narrate(const Exchange& exchange, const Pen& pen);

}  // namespace unriddle::api::hexapawn_ops
