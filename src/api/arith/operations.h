// Arith's rows of the table, each defined beside its function.
#pragma once

#include "unriddle/api/operation.h"

namespace unriddle::api::arith_ops {

Operation solveOperation();
Operation bestOperation();
Operation checkOperation();
Operation drawOperation();

}  // namespace unriddle::api::arith_ops
