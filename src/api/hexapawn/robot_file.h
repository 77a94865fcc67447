// The robot as a stored file.
#pragma once

#include "unriddle/api/operation.h"
#include "unriddle/hexapawn/robot.h"

namespace unriddle::api::hexapawn_ops {

/// Reads a robot's file, or the last `robot` in the records of `train`, `move` or `play`. Throws InputError
/// if it is damaged or newer.
hexapawn::Robot readRobot(const Document& document);

/// Stores it with a line for each box, if the user named a file.
void saveRobot(const hexapawn::Robot& robot, Sink& sink);

/// The same form, as a field of a record.
void declareRobot(Fields<hexapawn::Robot>& fields);

}  // namespace unriddle::api::hexapawn_ops
