// The options that choose a board, a robot and how it is trained.
#pragma once

#include "unriddle/api/operation.h"
#include "unriddle/hexapawn/game.h"

namespace unriddle::api::hexapawn_ops {

using namespace unriddle::hexapawn;

/// `robot`, for an operation that teaches it.
Option robotOption();
Option boxesOption();
Option rewardOption();
Option opponentOption();
Option toMoveOption();

/// The start of the game that `rows`, `cols` and `to-move` describe.
Position startOf(const Options& options);

/// The robot that `robot` holds, or else a fresh one with the set that `boxes` names. Throws InputError if
/// the file is damaged or newer, or has another set.
Robot robotOf(const Options& options);
Reward rewardOf(const Options& options);

}  // namespace unriddle::api::hexapawn_ops
