// Belief propagation between rows and columns. A line tells each of its open cells how likely each colour is,
// by summing over its placements, with its other cells weighted by what their crossing lines said.
//
// A cell may also have a leaning of its own, which both of its lines hear. Beliefs only guide: nothing is
// proved by them.

#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "nonogram/lanes.h"
#include "nonogram/line.h"
#include "nonogram/meter.h"
#include "unriddle/core/random.h"

namespace unriddle::nonogram {

class Beliefs {
 public:
  /// Whether the puzzle is small enough for beliefs to fit in memory.
  static bool canHold(const Puzzle& puzzle);

  /// The board must be settled.
  Beliefs(const Puzzle& puzzle, const Board& board, Meter& meter);

  /// Starts afresh, from random leanings of up to `noise` bits.
  void forget(Random& random, float noise);

  /// Lets every row speak, and then every column.
  void sweep(Temper temper);

  /// Moves each cell's leaning towards what its lines tell it, up to `mostBits`, and paints it that way.
  void lean(float rate, float mostBits, Picture& picture);

  /// Rules out what a later board has struck, in place of all leanings.
  void keepTo(const Board& board);

  struct Favourite {
    Colour colour;
    float chance;
  };

  /// The likeliest colour of a cell, by its rank among those that were open at the start.
  [[nodiscard]] Favourite favourite(std::size_t rank) const;

 private:
  /// The rows or the columns that have open cells.
  struct Side {
    std::vector<Bundle> bundles;
    std::vector<float> heard;  ///< For each bundle, place, colour and lane.
    std::vector<float> told;
  };

  /// A colour that an open cell may take. The slots are its places in `heard` and `told`.
  struct Candidate {
    std::uint32_t rowSlot;
    std::uint32_t columnSlot;
    float leaning;
    Colour colour;
  };

  struct OpenCell {
    int cell;
    std::uint32_t first;  ///< In `candidates_`.
    std::uint32_t count;
  };

  std::vector<std::uint32_t> arrange(Side& side, std::span<const Line> lines, const Board& board);
  void speak(Side& side, Temper temper);
  template <class Span>
  Colour leanCell(Span candidates, float rate, float mostBits) const;
  [[nodiscard]] float toldOf(const Candidate& candidate) const;

  Meter* meter_;
  int colours_;
  decltype(&baseline::weighPlacements) weigh_;
  Side rows_;
  Side columns_;
  std::vector<OpenCell> open_;
  std::vector<Candidate> candidates_;  ///< Of each open cell in turn.
  std::vector<Lanes> scratch_;
};

}  // namespace unriddle::nonogram
