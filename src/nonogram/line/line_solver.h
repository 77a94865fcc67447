// The exact line solver: bit-parallel dynamic programming. A line is a mask for each colour: the cells that
// may take it. Going forward, it finds where each block can start if the blocks before it are to fit; going
// back, it keeps the starts that also let the blocks after it fit. A cell keeps a colour if a surviving block
// covers it, and stays blank-able if it lies in a gap that both passes reach. Each step handles all positions
// at once.

#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <span>
#include <vector>

#include "nonogram/line/bits.h"
#include "unriddle/nonogram/puzzle.h"

namespace unriddle::nonogram {

template <class Bits>
class LineSolver {
 public:
  /// For clues of up to `mostBlocks` blocks.
  explicit LineSolver(std::size_t mostBlocks) : reaches_(mostBlocks) {}

  /// Sets `kept` to the part of `may` that some placement uses. False, with `kept` empty, if none fits.
  /// The clue must not be longer than the line.
  bool solve(const Clue& clue, int length, std::span<const Bits> may, std::span<Bits> kept) {
    assert(clue.size() <= reaches_.size() && may.size() == kept.size() && length < kPlaces<Bits>);
    std::ranges::fill(kept, Bits{});
    const Bits blank = may[kBlank];
    const int blocks = static_cast<int>(clue.size());

    Bits gap = slideUp(Bits{1}, blank);
    Colour neighbour = kBlank;
    for (int i = 0; i < blocks; ++i) {
      const Block block = clue[i];
      const Bits room = block.colour == neighbour ? (gap & blank) << 1 : gap;
      reaches_[i] = {gap, room & runStarts(may[block.colour], block.length)};
      gap = slideUp(reaches_[i].starts << block.length, blank);
      neighbour = block.colour;
    }

    const Bits end = gap & Bits{1} << length;
    if (isEmpty(end)) return false;

    Bits back = slideDown(end, blank);
    Bits gaps = gap & back >> 1;
    neighbour = kBlank;
    for (int i = blocks - 1; i >= 0; --i) {
      const Block block = clue[i];
      const Bits room = block.colour == neighbour ? back >> 1 & blank : back;
      const Bits starts = reaches_[i].starts &= room >> block.length;
      kept[block.colour] |= runCover(starts, block.length);
      back = slideDown(starts, blank);
      gaps |= reaches_[i].gap & back >> 1;
      neighbour = block.colour;
    }
    kept[kBlank] = gaps & blank;
    return true;
  }

  /// Where a block starts in some placement, after a `solve` that found one.
  [[nodiscard]] const Bits& startsOf(std::size_t block) const { return reaches_[block].starts; }

 private:
  /// What the forward pass knows of a block.
  struct Reach {
    Bits gap;     ///< The places that the blocks before it reach, with any blanks after them.
    Bits starts;  ///< Where it can start.
  };

  std::vector<Reach> reaches_;
};

}  // namespace unriddle::nonogram
