// Sudoku's rows of the table, each defined beside its function.

#pragma once

#include "unriddle/api/operation.h"

namespace unriddle::api::sudoku_ops {

Operation solveOperation();
Operation countOperation();
Operation listOperation();
Operation candidatesOperation();
Operation convertOperation();
Operation traceOperation();
Operation compareOperation();
Operation gradeOperation();
Operation explainOperation();
Operation hintOperation();
Operation checkOperation();
Operation drawOperation();
Operation generateOperation();
Operation minimizeOperation();
Operation canonicalOperation();

}  // namespace unriddle::api::sudoku_ops
