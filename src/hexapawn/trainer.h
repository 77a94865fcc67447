// One run of training, shared by `train` and `trainMany`.
#pragma once

#include <cstdint>

#include "unriddle/hexapawn/train.h"

namespace unriddle::hexapawn {

/// Run number `run` of the seed. It reports its progress to the context.
Training trainRun(Robot& robot, const TrainOptions& options, std::uint64_t run, const Context& context);

}  // namespace unriddle::hexapawn
