// Depth-first search that probes at every node. It branches on the cell whose probes settled most, and tries
// first the colour of the best picture known, so that it looks near a miss, or near a solution for a second.
// It starts over now and then, with noise in its choices, so that no early mistake is paid for in full. What
// it has refuted at the top stays refuted, and the runs grow, so it ends.

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "nonogram/findings.h"
#include "nonogram/probe.h"
#include "unriddle/core/random.h"

namespace unriddle::nonogram {

class Search {
 public:
  /// The board must be settled.
  Search(const Puzzle& puzzle, const Board& board, Findings& findings, Meter& meter, Random random);

  /// Goes on for about this long.
  void advance(Effort effort);

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  struct Branch {
    Propagator::Mark mark;
    int cell;
    Colour colour;
  };

  bool branch();
  bool backtrack();
  void restart();

  Findings* findings_;
  Meter* meter_;
  Random random_;
  std::unique_ptr<Propagator> propagator_;
  Prober prober_;
  std::optional<Picture> guide_;
  std::vector<Branch> path_;
  double deadEndsAllowed_;
  int deadEnds_ = 0;
  std::uint64_t nodes_ = 0;
};

}  // namespace unriddle::nonogram
