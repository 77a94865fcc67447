#include "nonogram/belief/guess.h"

#include <algorithm>

namespace unriddle::nonogram {
namespace {

// Messages are strong and undamped: the unrest of a conflict is what shakes it loose.
constexpr BeliefParameters kUndamped{.mostBits = 80, .crossingWeight = 0.99F, .selfDiscount = 0.02F};

constexpr float kNoiseBits = 0.7F;
constexpr float kBiasRate = 0.7F;
constexpr float kFirstBiasBits = 1.2F;
constexpr float kBiasBitsPerSweep = 0.011F;
constexpr int kPatience = 100;

}  // namespace

Guesser::Guesser(const Puzzle& puzzle, const Board& board, Findings& findings, Meter& meter, Random random)
    : findings_(&findings),
      meter_(&meter),
      random_(random),
      lines_(linesOf(puzzle)),
      beliefs_(puzzle, board, meter),
      picture_(board.width(), board.height()) {
  std::ranges::transform(board.cells(), picture_.cells().begin(), colourOf);
}

void Guesser::advance(Effort effort) {
  for (const Effort until = meter_->spent() + effort; meter_->spent() < until;) {
    if (sweeps_ == lastSweep_) startAttempt();
    beliefs_.sweep(kUndamped);
    beliefs_.reinforce(kBiasRate, kFirstBiasBits + kBiasBitsPerSweep * static_cast<float>(sweeps_++),
                       picture_);
    const int faults = faultsUpTo(fewestFaults_);
    if (faults == 0) {
      findings_->addSolution(picture_);
      lastSweep_ = sweeps_;
      return;
    }
    if (faults < fewestFaults_) {
      fewestFaults_ = faults;
      lastSweep_ = sweeps_ + kPatience + faults;
    }
  }
}

void Guesser::startAttempt() {
  beliefs_.forget(random_, kNoiseBits);
  sweeps_ = 0;
  fewestFaults_ = static_cast<int>(lines_.size()) + 1;
}

int Guesser::faultsUpTo(int most) const {
  int faults = 0;
  for (const Line& line : lines_) {
    meter_->spend(2 * line.length);
    if (!isMet(line, picture_) && ++faults == most) break;
  }
  return faults;
}

}  // namespace unriddle::nonogram
