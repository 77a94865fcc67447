// Guessing at a solution by belief propagation. An attempt starts from fresh beliefs and lets them harden
// into a picture. Most puzzles fall to the first few attempts, and the near misses of the others show the
// exact methods where to look. Guessing can find solutions, but never prove that there are no more.

#pragma once

#include <vector>

#include "nonogram/belief.h"
#include "nonogram/findings.h"

namespace unriddle::nonogram {

class Guesser {
 public:
  /// The board must be settled.
  Guesser(const Puzzle& puzzle, const Board& board, Findings& findings, Meter& meter, Random random);

  /// Goes on for about this long, or until it finds a solution.
  void advance(Effort effort);

 private:
  [[nodiscard]] int faultsUpTo(int most) const;

  Findings* findings_;
  Meter* meter_;
  Random random_;
  std::vector<Line> lines_;
  Beliefs beliefs_;
  int sweepsLeft_ = 0;
  int fewestFaults_ = 0;
};

}  // namespace unriddle::nonogram
