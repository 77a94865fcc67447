#pragma once

#include <vector>

#include "sudoku/model/model.h"

namespace unriddle::sudoku::variant {

/// Constraints that follow from a model's, and let propagation see further.
struct Implied {
  std::vector<rules::Cells> houses;
  /// Every factor is 1 or -1.
  std::vector<rules::LinearSum> sums;
  /// The first half of each list holds the same digits as the second.
  std::vector<rules::Cells> leftovers;
};

Implied impliedBy(const rules::Model& model);

}  // namespace unriddle::sudoku::variant
