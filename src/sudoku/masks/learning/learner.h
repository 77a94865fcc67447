#pragma once

#include <span>

#include "sudoku/masks/harvest.h"

namespace unriddle::sudoku::learning {

/// Adds the solutions of these candidates to the harvest, until that is over. They must be settled (see
/// Deducer).
void search(const Houses& houses, std::span<const Digits> cells, Harvest& harvest);

}  // namespace unriddle::sudoku::learning
