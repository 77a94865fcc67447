#include "nonogram/search/probe.h"

#include <algorithm>

#include "nonogram/line/line.h"

namespace unriddle::nonogram {
namespace {

constexpr int kPlacesForRows = kPlaces<Probe::LineSet> / 2;

int placeOfRow(Strike strike) { return strike.row % kPlacesForRows; }
int placeOfColumn(Strike strike) { return kPlacesForRows + strike.column % kPlacesForRows; }

}  // namespace

Prober::Prober(Propagator& propagator, Meter& meter) : propagator_(&propagator), meter_(&meter) {
  const auto cells = propagator.board().cells();
  probes_.reserve(countUndecided(propagator.board()));
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    if (!isDecided(cells[cell])) probes_.push_back({.cell = cell});
  }
}

Standing Prober::run(Effort until) {
  while (quiet_ < probes_.size()) {
    Probe& next = probes_[next_];
    const bool isDue = !isDecided(propagator_->at(next.cell)) && isStale(next);
    if (isDue && meter_->spent() >= until) return Standing::Timeout;
    ++quiet_;
    if (isDue && !probe(next)) return Standing::Contradiction;
    if (++next_ == probes_.size()) next_ = 0;
  }
  meter_->spend(4 * std::ssize(probes_));
  const auto isDone = [&](const Probe& each) { return isDecided(propagator_->at(each.cell)); };
  return std::ranges::all_of(probes_, isDone) ? Standing::Solved : Standing::Stuck;
}

bool Prober::keep(int cell, Candidates kept) {
  const auto mark = propagator_->mark();
  const bool stands = propagator_->keep(cell, kept);
  noteChanges(mark);
  return stands;
}

void Prober::undo(Propagator::Mark mark) {
  noteChanges(mark);
  propagator_->undo(mark);
}

bool Prober::isStale(const Probe& probe) const {
  if (probe.time == 0) return true;
  std::uint64_t latest = 0;
  forEachPlace(probe.linesRead, [&](int line) { latest = std::max(latest, changedAt_[line]); });
  return latest > probe.time;
}

/// False if the board has no solution.
bool Prober::probe(Probe& probe) {
  probe = {.cell = probe.cell, .gain = 1, .time = time_};
  const Candidates candidates = propagator_->at(probe.cell);
  Candidates standing = 0;
  forEachColour(candidates, [&](Colour colour) {
    if (tryColour(probe, colour, standing == 0)) standing |= only(colour);
  });
  if (standing == 0) return false;
  if (agreed_.empty()) return true;

  // A colour that failed is among the agreed strikes, since every other colour strikes it.
  const auto mark = propagator_->mark();
  const bool stands = propagator_->strikeAll(agreed_);
  noteChanges(mark);
  return stands;
}

/// Assumes the colour, takes note of what follows, and takes it back. False if it fails.
bool Prober::tryColour(Probe& probe, Colour colour, bool isFirst) {
  const auto mark = propagator_->mark();
  bool stands = false;
  if (!finishes([&] { stands = propagator_->keep(probe.cell, only(colour)); })) {
    propagator_->undo(mark);  // so that what stays on the board is sound
    throw Stopped();
  }
  const auto strikes = propagator_->since(mark);
  for (const Strike strike : strikes) {
    add(probe.linesRead, placeOfRow(strike));
    add(probe.linesRead, placeOfColumn(strike));
  }
  if (stands) {
    if (isFirst) {
      agreed_.assign(strikes.begin(), strikes.end());
    } else {
      const Board& board = propagator_->board();
      std::erase_if(agreed_,
                    [&](Strike each) { return allows(board.at(each.row, each.column), each.colour); });
    }
    if (isFirst || strikes.size() < probe.fewestStrikes) {
      probe.fewestStrikes = strikes.size();
      probe.mildest = colour;
    }
    probe.mostStrikes = std::max<std::uint32_t>(probe.mostStrikes, strikes.size());
    probe.gain *= static_cast<float>(strikes.size() + 1);
  }
  propagator_->undo(mark);
  return stands;
}

void Prober::noteChanges(Propagator::Mark mark) {
  ++time_;
  quiet_ = 0;
  for (const Strike strike : propagator_->since(mark)) {
    changedAt_[placeOfRow(strike)] = time_;
    changedAt_[placeOfColumn(strike)] = time_;
  }
}

}  // namespace unriddle::nonogram
