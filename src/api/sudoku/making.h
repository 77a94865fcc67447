// The operations for setters: generate, minimize and canonical.

#pragma once

#include "unriddle/api/operation.h"

namespace unriddle::api::sudoku_ops {

Operation generateOperation();
Operation minimizeOperation();
Operation canonicalOperation();

}  // namespace unriddle::api::sudoku_ops
