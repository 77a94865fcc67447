// Failed-literal probing: try each colour of a cell, and reason by lines from each. A colour that fails is
// struck out, and so is whatever all the others strike. This is the deepest reasoning that people use on
// paper.
//
// A probe reads only the lines in which it struck something, so it is repeated only when one changes.

#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "nonogram/line/bits.h"
#include "nonogram/line/propagator.h"
#include "unriddle/nonogram/deduce.h"

namespace unriddle::nonogram {

/// What the latest probe of a cell showed.
struct Probe {
  /// Lines share places in a set, which at worst repeats a probe without need.
  using LineSet = Wide<4>;

  int cell = 0;
  float gain = 0;  ///< The product of each colour's number of strikes: how much a branch here would settle.
  Colour mildest = 0;  ///< The colour that struck least.
  std::uint32_t fewestStrikes = 0;
  std::uint32_t mostStrikes = 0;
  std::uint64_t time = 0;
  LineSet linesRead = {};
};

class Prober {
 public:
  /// The propagator's board must be settled.
  Prober(Propagator& propagator, Meter& meter);

  /// Probes until nothing more follows, or, answering Timeout, until the meter reads `until`. It may be
  /// called again to go on.
  Standing run(Effort until = kEndless);

  /// Once there is a prober, the board changes only through these two.
  bool keep(int cell, Candidates kept);
  void undo(Propagator::Mark mark);

  /// One for each cell that was open at the start. After Stuck, those of the cells still open are up to date.
  [[nodiscard]] std::span<const Probe> probes() const { return probes_; }

 private:
  [[nodiscard]] bool isStale(const Probe& probe) const;
  bool probe(Probe& probe);
  bool tryColour(Probe& probe, Colour colour, bool isFirst);
  void noteChanges(Propagator::Mark mark);

  Propagator* propagator_;
  Meter* meter_;
  std::vector<Probe> probes_;
  std::size_t next_ = 0;
  std::size_t quiet_ = 0;  ///< How many cells have gone by since the board last changed.
  std::uint64_t time_ = 1;
  std::array<std::uint64_t, kPlaces<Probe::LineSet>> changedAt_{};
  std::vector<Strike> agreed_;  ///< What every colour of the cell in hand has struck so far.
};

}  // namespace unriddle::nonogram
