// The likeness is the least hash of the puzzle's eight turned and mirrored copies. In each, the colours are
// numbered as they first appear.

#include "unriddle/nonogram/likeness.h"

#include <algorithm>
#include <array>

#include "unriddle/core/random.h"

namespace unriddle::nonogram {
namespace {

class ClueHash {
 public:
  void add(std::vector<Clue> clues, bool linesReversed, bool blocksReversed) {
    if (linesReversed) std::reverse(clues.begin(), clues.end());
    for (Clue& clue : clues) {
      if (blocksReversed) std::reverse(clue.begin(), clue.end());
      for (const Block block : clue) {
        int& number = numbers_.at(block.colour);
        if (number == 0) number = ++colours_;
        hash_ = mixBits(mixBits(hash_ + block.length) + number);
      }
      hash_ = mixBits(~hash_);
    }
    hash_ = mixBits(hash_ + clues.size());
  }

  [[nodiscard]] std::uint64_t value() const { return hash_; }

 private:
  std::uint64_t hash_ = 1;
  std::array<int, kMaxColours + 1> numbers_{};
  int colours_ = 0;
};

}  // namespace

std::uint64_t likenessOf(const Puzzle& puzzle) {
  std::uint64_t least = UINT64_MAX;
  for (int copy = 0; copy < 8; ++copy) {
    const bool flipped = (copy & 1) != 0;
    const bool mirrored = (copy & 2) != 0;
    const bool transposed = (copy & 4) != 0;
    ClueHash hash;
    hash.add(transposed ? puzzle.columns : puzzle.rows, flipped, mirrored);
    hash.add(transposed ? puzzle.rows : puzzle.columns, mirrored, flipped);
    least = std::min(least, hash.value());
  }
  return least;
}

}  // namespace unriddle::nonogram
