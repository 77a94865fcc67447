#include "nonogram/search/search.h"

#include <cassert>
#include <cmath>
#include <utility>

namespace unriddle::nonogram {
namespace {

constexpr BeliefParameters kDamped{.mostBits = 25, .damping = 0.3F};
constexpr int kSweepsPerNode = 2;

constexpr double kFirstDeadEnds = 10;
constexpr double kDeadEndGrowth = 1.3;
constexpr double kScoreNoise = 0.1;
constexpr double kLeastRisk = 0.02;

}  // namespace

Search::Search(const Puzzle& puzzle, const Board& board, Findings& findings, Meter& meter, Random random)
    : findings_(&findings),
      meter_(&meter),
      random_(random),
      propagator_(Propagator::make(puzzle, board, meter)),
      prober_(*propagator_, meter) {
  if (!findings.hasSolution() && Beliefs::canHold(puzzle)) beliefs_.emplace(puzzle, board, meter);
  restart();
}

void Search::advance(Effort effort) {
  const Effort until = meter_->spent() + effort;
  if (!solution_ && findings_->hasSolution()) restart();
  while (!findings_->done()) {
    const Standing standing = prober_.run(until);
    if (standing == Standing::Timeout) return;
    if (standing == Standing::Solved) findings_->addSolution(*pictureOf(propagator_->board()));
    if (standing == Standing::Stuck && branch()) continue;
    if (!backtrack()) {
      findings_->addProof();
    } else if (--deadEndsLeft_ < 0) {
      restart();
    }
  }
}

/// Runs with beliefs differ by turns: one counts what both branches settle, which suits refutation, and the
/// next only what the likely one does.
Search::Choice Search::weigh(const Probe& probe, std::size_t rank) const {
  if (!beliefs_) {
    const bool mayFollow = solution_ && allows(propagator_->at(probe.cell), solution_->cells()[probe.cell]);
    return {probe.cell, mayFollow ? solution_->cells()[probe.cell] : probe.mildest, probe.gain};
  }
  const auto [colour, chance] = beliefs_->favourite(rank);
  const double likelyGain = colour == probe.mildest ? probe.fewestStrikes : probe.mostStrikes;
  return {probe.cell, colour, (runs_ % 2 == 0 ? probe.gain : likelyGain) / (1 - chance + kLeastRisk)};
}

/// False if the branch fails at once.
bool Search::branch() {
  if (beliefs_) {
    beliefs_->keepTo(propagator_->board());
    for (int sweep = 0; sweep < kSweepsPerNode; ++sweep) beliefs_->sweep(kDamped);
  }
  Choice best;
  const auto probes = prober_.probes();
  for (std::size_t rank = 0; rank < probes.size(); ++rank) {
    if (isDecided(propagator_->at(probes[rank].cell))) continue;
    meter_->spend(15);
    Choice choice = weigh(probes[rank], rank);
    choice.score *= 1 + kScoreNoise * random_.fraction();
    if (choice.score > best.score) best = choice;
  }
  assert(best.score >= 0);  // probing got stuck, so some cell is open
  ++nodes_;
  path_.push_back({propagator_->mark(), best});
  return prober_.keep(best.cell, only(best.colour));
}

/// Takes back the last branch and strikes its colour. False if nothing is left to try.
bool Search::backtrack() {
  while (!path_.empty()) {
    const auto [mark, choice] = path_.back();
    path_.pop_back();
    prober_.undo(mark);
    if (prober_.keep(choice.cell, ~only(choice.colour))) return true;
  }
  return false;
}

void Search::restart() {
  if (!path_.empty()) prober_.undo(path_.front().mark);
  path_.clear();
  deadEndsLeft_ = kFirstDeadEnds * std::pow(kDeadEndGrowth, runs_++);
  if (!solution_ && findings_->hasSolution()) {
    solution_ = findings_->solutions().front();
    beliefs_.reset();
  }
  if (beliefs_) beliefs_->forget(random_, 0);
}

}  // namespace unriddle::nonogram
