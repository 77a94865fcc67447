// Hexapawn's rows of the table, each defined beside its function.
#pragma once

#include "unriddle/api/operation.h"

namespace unriddle::api::hexapawn_ops {

Operation playOperation();
Operation moveOperation();
Operation boxesOperation();
Operation trainOperation();
Operation solveOperation();
Operation drawOperation();
Operation kitOperation();

}  // namespace unriddle::api::hexapawn_ops
