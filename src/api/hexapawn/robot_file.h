// The robot as a stored file, and the options that choose it.
#pragma once

#include <string>

#include "unriddle/api/operation.h"
#include "unriddle/hexapawn/game.h"

namespace unriddle::api::hexapawn_ops {

using namespace unriddle::hexapawn;

/// `robot`, for an operation that teaches it.
Option robotOption();
Option boxesOption();
Option rewardOption();

/// The robot that `robot` holds, or else a fresh one with the set that `boxes` names. Throws InputError if
/// the file is damaged or newer, or has another set.
Robot robotOf(const Options& options);
Reward rewardOf(const Options& options);

/// The stored form on one line, for a field of a record.
std::string robotJson(const Robot& robot);
/// Stores it with a line for each box, if the user named a file.
void saveRobot(const Robot& robot, Sink& sink);

}  // namespace unriddle::api::hexapawn_ops
