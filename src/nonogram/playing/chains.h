// The short path from a supposition to its end, as in the conflict analysis of a SAT solver. Lines are solved
// breadth first until the goal is met. Then, working back from it, each line keeps only the findings that a
// later one needs.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "nonogram/playing/support.h"

namespace unriddle::nonogram {

struct Trial {
  int cell = 0;
  Colour colour = kBlank;
  /// The cell that is to be brought down to `goalKept`. Without one, the goal is a line that breaks.
  std::optional<int> goalCell = {};
  Candidates goalKept = 0;
};

struct Chain {
  std::vector<int> lines;   ///< of each link but the first
  std::vector<Link> links;  ///< from the supposition on
  std::size_t findings = 0;
  Premises premises;  ///< only after `polished`

  [[nodiscard]] bool isShorterThan(const Chain& other) const {
    return links.size() != other.links.size() ? links.size() < other.links.size() : findings < other.findings;
  }
};

class ChainFinder {
 public:
  /// Line reasoning must be stuck on the player's board.
  ChainFinder(const PlayerBoard& player, Meter& meter)
      : player_(&player), meter_(&meter), board_(player.board()) {}

  /// Line reasoning must meet the trial's goal.
  Chain find(const Trial& trial);

  /// Without any line that the chain can do without, and with its premises.
  Chain polished(const Trial& trial, Chain chain);

 private:
  struct Change {
    int cell;
    Candidates before;
  };
  /// A line that was solved, and where its changes start on the trail.
  struct Solving {
    int line;
    std::size_t mark;
  };

  void start(const Trial& trial);
  void undoTo(std::size_t mark);
  /// Solves the line. True once the goal is met.
  bool advance(int line, const Trial& trial);
  void followBreadthFirst(const Trial& trial, bool rowFirst);
  bool follow(const Trial& trial, const std::vector<int>& lines);
  Chain traceBack(const Trial& trial, bool withPremises);
  /// The line's cells, less all that is not needed to get `after` from them; or, without it, to break the
  /// line.
  std::vector<Candidates> neededFor(int line, const std::optional<Premises>& after, const Premises& needed,
                                    bool withPremises);

  const PlayerBoard* player_;
  Meter* meter_;
  Board board_;
  std::vector<Change> trail_;
  std::vector<Solving> solvings_;
};

}  // namespace unriddle::nonogram
