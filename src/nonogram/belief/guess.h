// Reinforced belief propagation, to guess at a solution. Left alone, beliefs hover between the solutions,
// so each cell is biased towards the colour that it believes in, a little more at every sweep. That breaks
// ties and sets the beliefs into a picture, while a line that objects can still overturn it. Most puzzles
// fall to the first few attempts. Guessing finds solutions, but can never prove that there are no more.

#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "nonogram/belief/belief.h"
#include "nonogram/search/findings.h"

namespace unriddle::nonogram {

class Guesser {
 public:
  /// How an attempt sets its beliefs into a picture. No one way suits every puzzle.
  struct Schedule;

  /// The board must be settled. Guessers of different `rank` begin with different schedules.
  Guesser(const Puzzle& puzzle, const Board& board, Findings& findings, Meter& meter, Random random,
          int rank);

  /// Goes on for about this long, or until it has a solution or a near miss for the findings.
  void advance(Effort effort);

 private:
  struct Tally {
    const Schedule* schedule;
    std::int64_t faults = 0;  ///< That its attempts have left.
  };

  void startAttempt();
  void reheat();
  void coolFrom(float bits, float haste);
  [[nodiscard]] int faultsUpTo(int most) const;

  Findings* findings_;
  Meter* meter_;
  Random random_;
  std::vector<Line> lines_;
  Beliefs beliefs_;
  Picture picture_;
  std::vector<Tally> tallies_;  ///< The first is that of this attempt's schedule.
  float haste_;
  float pace_ = 1;        ///< By which this attempt's biases grow faster than its schedule's.
  int sweeps_ = 0;        ///< That it takes, at this pace, to bring the biases to where they are.
  int lastSweep_ = 0;     ///< Where it ends, unless it gets any better.
  int fewestFaults_ = 0;  ///< Of its pictures, in clues not met.
  int reheats_ = 0;
  Picture best_;
};

}  // namespace unriddle::nonogram
