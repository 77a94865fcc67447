// The bit-sliced kernel, for many puzzles that need guesses.

#pragma once

#include "core/dispatch.h"
#include "sudoku/nine/job.h"

namespace unriddle::sudoku::nine {

/// Searches those of the job's puzzles that the queue names. What is left when too few lanes are busy, and
/// what is too deep or too long for a lane, is added to `left`.
UNRIDDLE_DECLARE_KERNEL(void searchSliced(const Job& job, std::span<const std::size_t> queue, Backlog& left))

}  // namespace unriddle::sudoku::nine
