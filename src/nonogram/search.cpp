#include "nonogram/search.h"


namespace unriddle::nonogram {

Search::Search(const Puzzle& puzzle, const Board& board, Findings& findings, Meter& meter, Random random)
    : findings_(&findings),
      meter_(&meter),
      random_(random),
      propagator_(Propagator::make(puzzle, board, meter)),
      prober_(*propagator_, meter),
      guide_(findings.guide()),
      deadEndsAllowed_(10) {}

void Search::advance(Effort effort) {
  const Effort until = meter_->spent() + effort;
  while (!findings_->done()) {
    const Standing standing = prober_.run(until);
    if (standing == Standing::Timeout) return;
    if (standing == Standing::Solved) findings_->addSolution(*pictureOf(propagator_->board()));
    if (standing == Standing::Stuck && branch()) continue;
    if (!backtrack()) {
      findings_->addProof();
    } else if (++deadEnds_ > deadEndsAllowed_) {
      restart();
    }
  }
}

/// False if the branch fails at once.
bool Search::branch() {
  const Probe* best = nullptr;
  double bestScore = -1;
  for (const Probe& probe : prober_.probes()) {
    if (isDecided(propagator_->at(probe.cell))) continue;
    const double score = probe.gain * (1 + 0.1 * random_.fraction());
    if (score > bestScore) std::tie(best, bestScore) = std::pair(&probe, score);
  }
  Colour colour = guide_ ? guide_->cells()[best->cell] : best->mildest;
  if (!allows(propagator_->at(best->cell), colour)) colour = best->mildest;
  ++nodes_;
  path_.push_back({propagator_->mark(), best->cell, colour});
  return prober_.keep(best->cell, only(colour));
}

/// Takes back the last branch and strikes its colour. False if nothing is left to try.
bool Search::backtrack() {
  while (!path_.empty()) {
    const Branch last = path_.back();
    path_.pop_back();
    prober_.undo(last.mark);
    if (prober_.keep(last.cell, ~only(last.colour))) return true;
  }
  return false;
}

void Search::restart() {
  if (!path_.empty()) prober_.undo(path_.front().mark);
  path_.clear();
  guide_ = findings_->guide();
  deadEnds_ = 0;
  deadEndsAllowed_ *= 1.3;
}

}  // namespace unriddle::nonogram
