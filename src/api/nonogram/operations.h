// The rows of the nonogram's table.
#pragma once

#include "unriddle/api/operation.h"

namespace unriddle::api::nonogram_ops {

Operation solveOperation();
Operation countOperation();
Operation convertOperation();
Operation gradeOperation();
Operation explainOperation();
Operation hintOperation();
Operation checkOperation();
Operation makeOperation();
Operation generateOperation();
Operation drawOperation();
Operation noticesOperation();

}  // namespace unriddle::api::nonogram_ops
