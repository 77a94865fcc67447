// Belief propagation between rows and columns. A line tells each of its open cells how likely each colour is,
// by summing over its placements, with its other cells weighted by what their crossing lines said.
//
// Left at that, beliefs hover between the solutions. So each cell also leans a little towards the colour that
// it believes in. The leaning breaks ties and hardens the beliefs into a picture, while it is small enough
// for a line that objects to overturn it. Beliefs only guess: a picture counts once its clues are checked.

#pragma once

#include <cstdint>
#include <vector>

#include "nonogram/lanes.h"
#include "nonogram/line.h"
#include "nonogram/meter.h"
#include "unriddle/core/random.h"

namespace unriddle::nonogram {

class Beliefs {
 public:
  /// The board must be settled.
  Beliefs(const Puzzle& puzzle, const Board& board, Meter& meter);

  /// Starts afresh, from small random leanings.
  void forget(Random& random);

  /// Lets every row speak and then every column, and moves the leanings.
  void sweep();

  /// The likeliest colour of each cell at the last sweep.
  [[nodiscard]] const Picture& picture() const { return picture_; }

 private:
  /// The rows or the columns that have open cells.
  struct Side {
    std::vector<Bundle> bundles;
    std::vector<Lanes<Weight>> heard;  ///< For each bundle, place and colour.
    std::vector<Lanes<Weight>> told;
  };

  /// A colour that an open cell may take. The slots count single lanes in `heard` and `told`.
  struct Candidate {
    std::uint32_t rowSlot;
    std::uint32_t columnSlot;
    Weight leaning;
    Colour colour;
  };

  struct OpenCell {
    int cell;
    int candidates;
    Weight extra = 0;
  };

  std::vector<std::uint32_t> arrange(Side& side, std::span<const Line> lines, const Board& board);
  void speak(Side& side);
  void lean();

  Meter* meter_;
  int colours_;
  Weight most_ = 0;
  decltype(&baseline::weighPlacements) weigh_;
  Side rows_;
  Side columns_;
  std::vector<OpenCell> open_;
  std::vector<Candidate> candidates_;  ///< Of each open cell in turn.
  std::vector<Lanes<Weight>> scratch_;
  Picture picture_;
};

}  // namespace unriddle::nonogram
