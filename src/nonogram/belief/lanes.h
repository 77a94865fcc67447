// The forward-backward algorithm, on a bundle of lines laid side by side, one in each lane of a vector, for
// belief propagation.
//
// A line is read by an automaton with a state for each cell of each block, and one for the gap before,
// between and after them. A gap's state may repeat, and may be left out between blocks of different colours.
// A placement is a path through the states, so sums over all placements are one pass forward and one back.

#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/dispatch.h"
#include "nonogram/line/line.h"

namespace unriddle::nonogram {

inline constexpr int kLanes = 8;

struct alignas(kLanes * sizeof(float)) Lanes : std::array<float, kLanes> {};

/// The states that some lane may be in at one place.
struct StateRange {
  int low;
  int high;
};

struct Bundle {
  /// Every lane starts in this state. Those before it, and as many after the last, are padding.
  static constexpr int kFirstGap = 2;

  int colours = 0;                  ///< Counting the blank.
  std::vector<StateRange> ranges;   ///< For each place.
  std::vector<Lanes> colourOf;      ///< For each state.
  std::vector<Lanes> mayBeSkipped;  ///< For each state, 1 or 0.
  std::vector<Lanes> isLast;        ///< For each state, 1 or 0.
  int steps = 0;                    ///< The sizes of the ranges, added up.
};

int statesOf(const Clue& clue);

/// Takes up to kLanes lines of one length from a settled board.
Bundle bundleOf(std::span<const Line> lines, const Board& board, int colours);

/// The logarithm of a weight that stands for none at all.
inline constexpr float kImpossible = -1e6F;

struct BeliefParameters {
  float mostBits;  ///< A colour that is possible is never outweighed by more than 2 to this power, up to 80.
  float damping = 0;         ///< The share of a line's last message that stays in its next.
  float crossingWeight = 1;  ///< How much the crossing line's message counts.
  float selfDiscount =
      0;  ///< How much of its own message a line takes off, as that comes back through loops.
};

/// `incoming` has, for each place, colour and lane, the binary logarithm of a weight. `outgoing` gets, for
/// each, that of the share of the placements that give the place that colour, weighted by the messages to
/// their other places. `scratch` is working space, kept between calls.
UNRIDDLE_DECLARE_KERNEL(void weighPlacements(const Bundle& bundle, BeliefParameters parameters,
                                             const float* incoming, float* outgoing,
                                             std::vector<Lanes>& scratch))

}  // namespace unriddle::nonogram
