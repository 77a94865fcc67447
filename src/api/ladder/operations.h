// The ladder's rows of the table, each defined beside its function.
#pragma once

#include "unriddle/api/operation.h"

namespace unriddle::api::ladder_ops {

Operation solveOperation();
Operation generateOperation();
Operation checkOperation();
Operation hintOperation();
Operation playOperation();
Operation statsOperation();
Operation convertOperation();
Operation drawOperation();
Operation noticesOperation();

}  // namespace unriddle::api::ladder_ops
