// Loopy belief propagation (sum-product) between rows and columns. A line sends each of its open cells a
// message: how likely each colour is, summed over its placements, with its other cells weighted by the
// messages of their crossing lines.
//
// A cell may also have a bias of its own, which both of its lines receive. Beliefs only guide: nothing is
// proved by them.

#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "nonogram/belief/lanes.h"
#include "nonogram/line/line.h"
#include "nonogram/meter.h"
#include "unriddle/core/random.h"

namespace unriddle::nonogram {

class Beliefs {
 public:
  /// Whether the puzzle is small enough for beliefs to fit in memory.
  static bool canHold(const Puzzle& puzzle);

  /// The board must be settled.
  Beliefs(const Puzzle& puzzle, const Board& board, Meter& meter);

  /// Starts afresh, from random biases of up to `noise` bits.
  void forget(Random& random, float noise);

  /// Every row sends its messages, and then every column.
  void sweep(BeliefParameters parameters);

  /// Moves each cell's bias towards its lines' messages, up to `mostBits`.
  void reinforce(float rate, float mostBits);

  /// Gives each open cell the colour that `reinforce` has biased it towards.
  void paint(Picture& picture) const;

  /// Rules out what a later board has struck, in place of all biases.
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
    std::vector<float> incoming;  ///< For each bundle, place, colour and lane.
    std::vector<float> outgoing;
  };

  /// A colour that an open cell may take. The slots are its places in `incoming` and `outgoing`.
  struct Candidate {
    std::uint32_t rowSlot;
    std::uint32_t columnSlot;
    float bias;
    Colour colour;
  };

  struct OpenCell {
    int cell;
    std::uint32_t first;  ///< In `candidates_`.
    std::uint32_t count;
  };

  std::vector<std::uint32_t> arrange(Side& side, std::span<const Line> lines, const Board& board);
  void sendMessages(Side& side, BeliefParameters parameters);
  template <class Span>
  void reinforceCell(Span candidates, float rate, float mostBits) const;
  [[nodiscard]] float messagesTo(const Candidate& candidate) const;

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
