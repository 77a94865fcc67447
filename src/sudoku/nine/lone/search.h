// The kernel for one puzzle alone.

#pragma once

#include "core/dispatch.h"
#include "sudoku/nine/job.h"

namespace unriddle::sudoku::nine {

UNRIDDLE_DECLARE_KERNEL(void searchLone(const Job& job, std::size_t puzzle))

}  // namespace unriddle::sudoku::nine
