// Reinforced belief propagation, to guess at a solution. Left alone, beliefs hover between the solutions,
// so each cell is biased towards the colour that it believes in, a little more at every sweep. That breaks
// ties and sets the beliefs into a picture, while a line that objects can still overturn it. Most puzzles
// fall to the first few attempts. Guessing finds solutions, but can never prove that there are no more.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "nonogram/belief/belief.h"
#include "nonogram/search/findings.h"

namespace unriddle::nonogram {

class Guesser {
 public:
  /// No one pace suits every puzzle, so attempts choose among a few.
  static constexpr std::size_t kSchedules = 3;

  /// The board must be settled.
  Guesser(const Puzzle& puzzle, const Board& board, Findings& findings, Meter& meter, Random random);

  /// Goes on for about this long, or until it finds a solution.
  void advance(Effort effort);

 private:
  void startAttempt();
  [[nodiscard]] int faultsUpTo(int most) const;

  Findings* findings_;
  Meter* meter_;
  Random random_;
  std::vector<Line> lines_;
  Beliefs beliefs_;
  Picture picture_;
  std::array<std::int64_t, kSchedules> faultsLeft_{};  ///< By the attempts of each schedule.
  std::size_t schedule_ = 0;
  int sweeps_ = 0;        ///< In this attempt.
  int lastSweep_ = 0;     ///< Where it ends, unless it gets any better.
  int fewestFaults_ = 0;  ///< Of its pictures, in clues not met.
};

}  // namespace unriddle::nonogram
