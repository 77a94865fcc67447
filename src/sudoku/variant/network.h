// The tables of a 9x9 laid out for the bit-sliced search. A variable is a cell, or a group's choice of digit
// set, and each of its values is a plane: one bit for every node that is being searched.
//
// Groups, sums and pair tables all become multi-valued decision diagrams (MDDs). A diagram has a layer of
// edges for each of its variables, and each path from its source to its sink is a way to keep the constraint:
//
//              1  .-> (1) -.  3
//     source ----<          >----> sink        two cells that differ and make 4
//              3  '-> (3) -'  1

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "sudoku/variant/tables.h"

namespace unriddle::sudoku::variant {

struct Network {
  static constexpr int kDigits = 9;
  static constexpr int kCells = kDigits * kDigits;
  /// A path guesses each at most once, so its depth fits a byte.
  static constexpr int kMostVariables = 255;
  static constexpr int kSource = 0;
  static constexpr int kSink = 1;

  /// Its planes. The cells come first, and then the groups, in the order of the tables.
  std::vector<Scope> variables;
  int planeCount = 0;

  struct Edge {
    std::uint16_t from = 0;
    std::uint16_t to = 0;
    std::uint16_t plane = 0;
  };
  struct Diagram {
    std::vector<int> variables;
    /// Layer by layer.
    std::vector<Edge> edges;
    int stateCount = 0;
  };
  /// Those of the groups come first.
  std::vector<Diagram> diagrams;

  /// Two houses or groups that share cells. If one must hold a digit and has no place for it among its own
  /// cells, the digit is in a shared one. Then the other holds it too, and not in a cell of its own.
  struct Overlap {
    struct Side {
      std::vector<int> ownCells;
      /// The number of groups stands for a house.
      int group = 0;
    };
    std::array<Side, 2> sides;
  };
  std::vector<Overlap> overlaps;

  /// For each cell, the peers with which it shares no house and no group.
  std::vector<std::vector<int>> otherPeers;
};

/// Nothing for another size, for a model with filters, or if the diagrams would be too large.
std::optional<Network> networkOf(const Tables& tables);

}  // namespace unriddle::sudoku::variant
