// A bundle of lines laid side by side, one in each lane of a vector, for belief propagation.
//
// A line is read by an automaton with a state for each cell of each block, and one for the gap before,
// between and after them. A gap's state may repeat, and may be left out between blocks of different colours.
// A placement is a path through the states, so sums over all placements are one pass forward and one back.

#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/dispatch.h"
#include "nonogram/line.h"

namespace unriddle::nonogram {

inline constexpr int kLanes = 8;

using Weight = float;

template <class Number>
struct alignas(kLanes * sizeof(Number)) Lanes : std::array<Number, kLanes> {};

/// The states that some lane may be in at one place.
struct StateRange {
  int low;
  int high;
};

struct Bundle {
  /// Every lane starts in this state. Those before it, and as many after the last, are padding.
  static constexpr int kFirstGap = 2;

  int colours = 0;                          ///< Counting the blank.
  std::vector<StateRange> ranges;           ///< For each place.
  std::vector<Lanes<Weight>> colourOf;      ///< For each state.
  std::vector<Lanes<Weight>> mayBeSkipped;  ///< For each state, 1 or 0.
  std::vector<Lanes<Weight>> isLast;        ///< For each state, 1 or 0.
  int steps = 0;                            ///< The sizes of the ranges, added up.
};

int statesOf(const Clue& clue);

/// Takes up to kLanes lines of one length from a settled board.
Bundle bundleOf(std::span<const Line> lines, const Board& board, int colours);

/// The logarithm of a weight that stands for none at all.
inline constexpr float kImpossible = -1e6F;

/// `heard` has, for each place and colour, the binary logarithm of a weight. `told` gets, for each, that of
/// the total weight of the placements which give the place that colour, leaving out the place's own weight.
/// Both are taken relative to the place's heaviest colour. `scratch` is working space, kept between calls.
UNRIDDLE_DECLARE_KERNEL(void weighPlacements(const Bundle& bundle, const Lanes<Weight>* heard,
                                             Lanes<Weight>* told, std::vector<Lanes<Weight>>& scratch))

}  // namespace unriddle::nonogram
