// Depth-first search over the vector kernel. A guess splits a node in two: the cell holds the digit, or it
// does not. The second half waits on a stack.

#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/masks/boxes/step.h"
#include "sudoku/masks/harvest.h"

namespace unriddle::sudoku::boxes {

class Descent {
 public:
  Descent(Shape shape, std::span<const Digits> start, Harvest& harvest);

  [[nodiscard]] bool isOver() const { return nodes_.empty() || harvest_->isOver(); }
  /// Searches on until it is over. False if the query's patience runs out first.
  bool resume();
  /// Gives up the node that would be searched next.
  Candidates takeNode();

 private:
  void split(int slot);
  [[nodiscard]] Grid solution() const;

  Scratch scratch_;
  /// The digits that a guess tries first.
  Slots preferred_{};
  Shape shape_;
  Harvest* harvest_;
  int (*advance_)(Slots&, Scratch&);
  /// For each cell.
  std::array<std::uint8_t, kSlots> slots_{};
  std::vector<Slots> nodes_;
};

}  // namespace unriddle::sudoku::boxes
