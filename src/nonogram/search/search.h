// Depth-first search with look-ahead and restarts: it probes at every node. Until there is a solution,
// beliefs guide it to a cell whose colour is both likely and telling. After that it follows the solution,
// since a second is likeliest near it. It starts over now and then, with noise in its choices, so that no
// early mistake is paid for in full. What it has refuted at the top stays refuted, and the runs grow, so it
// ends.

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "nonogram/belief/belief.h"
#include "nonogram/search/findings.h"
#include "nonogram/search/probe.h"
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
  struct Choice {
    int cell = 0;
    Colour colour = kBlank;
    double score = -1;
  };

  struct Branch {
    Propagator::Mark mark;
    Choice choice;
  };

  [[nodiscard]] Choice weigh(const Probe& probe, std::size_t rank) const;
  bool branch();
  bool backtrack();
  void restart();

  Findings* findings_;
  Meter* meter_;
  Random random_;
  std::unique_ptr<Propagator> propagator_;
  Prober prober_;
  std::optional<Beliefs> beliefs_;
  std::optional<Picture> solution_;
  std::vector<Branch> path_;
  int runs_ = 0;
  double deadEndsLeft_ = 0;
  std::uint64_t nodes_ = 0;
};

}  // namespace unriddle::nonogram
