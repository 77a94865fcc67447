#include "nonogram/guess.h"


namespace unriddle::nonogram {

Guesser::Guesser(const Puzzle& puzzle, const Board& board, Findings& findings, Meter& meter, Random random)
    : findings_(&findings),
      meter_(&meter),
      random_(random),
      lines_(linesOf(puzzle)),
      beliefs_(puzzle, board, meter) {}

void Guesser::advance(Effort effort) {
  const Effort until = meter_->spent() + effort;
  while (meter_->spent() < until) {
    if (sweepsLeft_ == 0) {
      beliefs_.forget(random_);
      sweepsLeft_ = 150;
      fewestFaults_ = static_cast<int>(lines_.size());
    }
    --sweepsLeft_;
    beliefs_.sweep();
    const int faults = faultsUpTo(fewestFaults_);
    if (faults == 0) {
      findings_->addSolution(beliefs_.picture());
      sweepsLeft_ = 0;
      return;
    }
    if (faults < fewestFaults_) findings_->addNearMiss(beliefs_.picture(), fewestFaults_ = faults);
  }
}

int Guesser::faultsUpTo(int most) const {
  int faults = 0;
  for (const Line& line : lines_) {
    if (!isMet(line, beliefs_.picture()) && ++faults == most) break;
  }
  return faults;
}

}  // namespace unriddle::nonogram
