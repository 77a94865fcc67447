#include "nonogram/belief/guess.h"

#include <algorithm>

namespace unriddle::nonogram {
namespace {

/// How an attempt sets its beliefs into a picture.
struct Schedule {
  BeliefParameters messages;
  float biasRate;
  float firstBiasBits;
  float biasBitsPerSweep;
  int patience;  ///< The sweeps that it goes on for without a better picture.
};

constexpr std::array<Schedule, Guesser::kSchedules> kScheduleTable{{
    // Strong biases and undamped messages: the unrest of a conflict shakes it loose. Quickest on easy
    // puzzles.
    {{.mostBits = 80, .crossingWeight = 0.99F, .selfDiscount = 0.02F}, 0.7F, 1.2F, 0.011F, 100},
    // Biases that grow from nothing: for large puzzles, and dense noise with its few solutions.
    {{.mostBits = 68, .crossingWeight = 0.986F, .selfDiscount = 0.014F}, 1.35F, 0, 0.0062F, 100},
    // Weak, damped messages too: for drawings, whose long blocks make many short loops.
    {{.mostBits = 28, .damping = 0.1F, .crossingWeight = 0.99F, .selfDiscount = 0.03F}, 1.5F, 0, 0.0055F, 70},
}};

/// With more open cells than this, the first schedule seldom comes close, and is tried last.
constexpr int kManyCells = 2500;

/// Added to the faults of each attempt, so that a schedule that always just misses leaves room for the
/// others.
constexpr int kFaultsPerAttempt = 8;

constexpr float kNoiseBits = 0.7F;
constexpr int kSweepsPerLook = 3;

}  // namespace

Guesser::Guesser(const Puzzle& puzzle, const Board& board, Findings& findings, Meter& meter, Random random)
    : findings_(&findings),
      meter_(&meter),
      random_(random),
      lines_(linesOf(puzzle)),
      beliefs_(puzzle, board, meter),
      picture_(board.width(), board.height()) {
  std::ranges::transform(board.cells(), picture_.cells().begin(), colourOf);
  if (countUndecided(board) > kManyCells) faultsLeft_.front() = 1;
}

void Guesser::advance(Effort effort) {
  for (const Effort until = meter_->spent() + effort; meter_->spent() < until;) {
    if (sweeps_ >= lastSweep_) startAttempt();
    const Schedule& schedule = kScheduleTable.at(schedule_);
    beliefs_.sweep(schedule.messages);
    beliefs_.reinforce(schedule.biasRate,
                       schedule.firstBiasBits + schedule.biasBitsPerSweep * static_cast<float>(++sweeps_));
    if (sweeps_ % kSweepsPerLook != 0) continue;
    beliefs_.paint(picture_);
    const int faults = faultsUpTo(fewestFaults_);
    if (faults < fewestFaults_) {
      fewestFaults_ = faults;
      lastSweep_ = faults == 0 ? sweeps_ : sweeps_ + schedule.patience + faults;
    }
    if (faults == 0) return findings_->addSolution(picture_);
  }
}

/// The schedule that has left the fewest faults in all goes next, so each is tried as often as it comes
/// close.
void Guesser::startAttempt() {
  if (sweeps_ > 0) faultsLeft_.at(schedule_) += fewestFaults_ + kFaultsPerAttempt;
  schedule_ = std::ranges::min_element(faultsLeft_) - faultsLeft_.begin();
  beliefs_.forget(random_, kNoiseBits);
  sweeps_ = 0;
  lastSweep_ = kSweepsPerLook;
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
