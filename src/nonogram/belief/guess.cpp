#include "nonogram/belief/guess.h"

#include <algorithm>
#include <cmath>

namespace unriddle::nonogram {

struct Guesser::Schedule {
  BeliefParameters messages;
  float biasRate;
  float firstBiasBits;
  float biasBitsPerSweep;
  float patience;  ///< The sweeps that it goes on for without a better picture.
  float leastHaste = 1;
  int mostReheats = 0;  ///< Of one attempt, before its picture is given up as a near miss.
};

namespace {

/// Strong biases and undamped messages: the unrest of a conflict shakes it loose. Quickest on small puzzles.
constexpr Guesser::Schedule kRestless{
    {.mostBits = 80, .crossingWeight = 0.99F, .selfDiscount = 0.02F}, 0.7F, 1.2F, 0.011F, 100};
/// Biases that grow from nothing: for large drawings, and dense puzzles with their few solutions.
constexpr Guesser::Schedule kGradual{
    {.mostBits = 68, .crossingWeight = 0.986F, .selfDiscount = 0.014F}, 1.35F, 0, 0.0062F, 100};
/// Weaker, damped messages too: for drawings, whose long blocks make many short loops. On noise it comes
/// close every time, and no closer.
constexpr Guesser::Schedule kGentle{
    {.mostBits = 50, .damping = 0.035F, .crossingWeight = 0.986F, .selfDiscount = 0.047F},
    1.5F,
    0,
    0.0053F,
    80};
/// For large noise, where beliefs wander until they strike on the picture and then set almost at once. That
/// happens only while the biases are weak, so attempts that end far off are followed by slower ones.
constexpr Guesser::Schedule kPatient{
    .messages = {.mostBits = 68, .crossingWeight = 0.986F, .selfDiscount = 0.007F},
    .biasRate = 1.35F,
    .firstBiasBits = 0,
    .biasBitsPerSweep = 0.0062F,
    .patience = 200,
    .leastHaste = 0.1F,
    .mostReheats = 10};

/// With more open cells than this, the restless schedule seldom comes close.
constexpr int kManyCells = 1000;

/// Added to the faults of each attempt, so that a schedule that always just misses leaves room for the
/// others.
constexpr int kFaultsPerAttempt = 8;

/// A picture that is this close is worth mending, and an attempt waits only half as long for a better.
constexpr int kMostFaultsOfNearMiss = 8;

/// An attempt that ends this close has struck on the picture. Cutting its biases back to so many bits keeps
/// that, and lets the faults move.
constexpr int kMostFaultsWhenClose = 12;
constexpr float kReheatedBits = 0.6F;

/// Most puzzles fall to a hasty attempt. Each that fails halves the haste.
constexpr float kFirstHaste = 6;
/// Attempts with one schedule and one pace would hardly differ.
constexpr float kPaceSpread = 0.5F;

constexpr float kNoiseBits = 0.7F;
constexpr int kSweepsPerLook = 3;

/// Whether the blocks are about as many as if the same cells were filled at random. A drawing has fewer.
bool isLikeNoise(const Puzzle& puzzle, const std::vector<Line>& lines) {
  constexpr double kLeastShare = 0.9;
  double blocks = 0;
  double filled = 0;
  for (const Line& line : lines) {
    for (const Block block : *line.clue) filled += block.length;
    blocks += static_cast<double>(line.clue->size());
  }
  const double sameAsBefore = filled / (2.0 * puzzle.width() * puzzle.height() * puzzle.colours());
  return blocks >= kLeastShare * filled * (1 - sameAsBefore);
}

}  // namespace

Guesser::Guesser(const Puzzle& puzzle, const Board& board, Findings& findings, Meter& meter, Random random,
                 int rank)
    : findings_(&findings),
      meter_(&meter),
      random_(random),
      lines_(linesOf(puzzle)),
      beliefs_(puzzle, board, meter),
      picture_(board.width(), board.height()),
      haste_(kFirstHaste) {
  std::ranges::transform(board.cells(), picture_.cells().begin(), colourOf);
  const bool isLarge = countUndecided(board) > kManyCells;
  const bool isNoise = isLikeNoise(puzzle, lines_);
  if (!isLarge) tallies_.push_back({&kRestless});
  tallies_.push_back({isLarge && isNoise ? &kPatient : &kGradual});
  if (!isNoise) tallies_.push_back({&kGentle});
  std::ranges::rotate(tallies_, tallies_.begin() + rank % std::ssize(tallies_));
  startAttempt();
}

void Guesser::advance(Effort effort) {
  for (const Effort until = meter_->spent() + effort; meter_->spent() < until;) {
    const Schedule& schedule = *tallies_.front().schedule;
    beliefs_.sweep(schedule.messages);
    beliefs_.reinforce(schedule.biasRate, schedule.firstBiasBits + pace_ * schedule.biasBitsPerSweep *
                                                                       static_cast<float>(++sweeps_));
    if (sweeps_ % kSweepsPerLook != 0) continue;
    beliefs_.paint(picture_);
    const int faults = faultsUpTo(fewestFaults_);
    if (faults < fewestFaults_) {
      fewestFaults_ = faults;
      best_ = picture_;
      const auto patience = static_cast<int>(schedule.patience / std::sqrt(pace_));
      lastSweep_ = sweeps_ + faults + (faults <= kMostFaultsOfNearMiss ? patience / 2 : patience);
    }
    if (faults > 0 && sweeps_ < lastSweep_) continue;
    const int left = fewestFaults_;
    const bool isClose = left <= kMostFaultsWhenClose;
    tallies_.front().faults += left + kFaultsPerAttempt;
    haste_ = std::max(haste_ / 2, isClose ? std::min(haste_, 1.0F) : schedule.leastHaste);
    if (left > 0 && isClose && reheats_ < schedule.mostReheats) {
      reheat();
      continue;
    }
    startAttempt();
    if (left == 0) return findings_->addSolution(best_);
    if (left <= kMostFaultsOfNearMiss) return findings_->addNearMiss(best_);
  }
}

/// The schedule that has left the fewest faults in all goes next, so each is tried as often as it comes
/// close.
void Guesser::startAttempt() {
  std::ranges::stable_sort(tallies_, {}, &Tally::faults);
  coolFrom(0, haste_);
  beliefs_.forget(random_, kNoiseBits);
  reheats_ = 0;
}

void Guesser::reheat() {
  coolFrom(kReheatedBits, std::max(haste_, 1.0F));
  ++reheats_;
}

void Guesser::coolFrom(float bits, float haste) {
  pace_ = haste * (1 + kPaceSpread * (static_cast<float>(random_.fraction()) - 0.5F));
  sweeps_ = static_cast<int>(bits / (pace_ * tallies_.front().schedule->biasBitsPerSweep));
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
