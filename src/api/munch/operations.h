// Nanomunchers' rows of the table, each defined beside its function.
#pragma once

#include "unriddle/api/operation.h"

namespace unriddle::api::munch_ops {

Operation runOperation();
Operation solveOperation();
Operation gridsOperation();
Operation shapesOperation();
Operation huntOperation();
Operation fewestOperation();
Operation checkOperation();
Operation convertOperation();
Operation drawOperation();

}  // namespace unriddle::api::munch_ops
