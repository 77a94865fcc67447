// One step of the search, as the kernel takes it: propagate a node, and choose what to guess.

#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/dispatch.h"
#include "sudoku/variant/tables.h"

namespace unriddle::sudoku::variant {

/// A guess is that a cell holds a digit, or that a group holds one of its sets.
struct Step {
  enum class Kind : std::uint8_t { Failed, Solved, GuessDigit, GuessSet };
  Kind kind = Kind::Failed;
  /// The cell or the group.
  int index = 0;
  /// For a cell: the digits to choose from.
  Mask digits = 0;
};

/// What one thread's search keeps from node to node.
struct Scratch {
  explicit Scratch(const Tables& tables)
      : weights(tables.firstWeights),
        bilocal(tables.houseStride + 1),
        waiting(tables.watchWords),
        narrowed(tables.watchWords) {}

  /// For each cell: it grows when the cell has a part in a failure.
  std::vector<std::uint32_t> weights;

  /// For each house, the digits that have just two places in it.
  std::vector<Mask> bilocal;
  /// A bit for each propagator that has yet to see a change, and for each group that has seen one.
  std::vector<Word> waiting;
  std::vector<Word> narrowed;
  std::vector<Digits> filterCells;
};

/// `node` is aligned to a block.
UNRIDDLE_DECLARE_KERNEL(Step advance(const Tables& tables, Mask* node, Scratch& scratch))

}  // namespace unriddle::sudoku::variant
