// The open options of a position as a graph, for chains to walk. Options that share a choice are
// *rivals*: if one is true, the other is false. Where a choice has just two they are also *partners*: if
// one is false, the other is true. The open options are numbered afresh, without gaps, as *nodes*.

#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/techniques/position.h"

namespace unriddle::sudoku::techniques {

using Node = std::uint16_t;

/// Which choices a chain may use. Rivals within a house always count.
struct LinkKinds {
  bool cells = true;
  bool houses = true;
};

class Links {
 public:
  void rebuild(const Position& position);

  int count() const { return static_cast<int>(nodes_.size()); }
  Numbers nodes() const { return {0, count()}; }
  Option optionOf(int node) const { return nodes_[node].option; }
  Node nodeOf(Option option) const { return nodeOf_[option]; }

  /// In the cell, then in the box, the row and the column, and then under further rules.
  std::span<const Node> rivalsOf(int node, LinkKinds kinds) const {
    const Entry& entry = nodes_[node];
    return {rivals_.data() + (kinds.cells ? entry.cellRivals : entry.houseRivals),
            rivals_.data() + entry.endOfRivals};
  }
  std::span<const Node> partnersOf(int node, LinkKinds kinds) const {
    const Entry& entry = nodes_[node];
    return {entry.partners.data() + (kinds.cells ? 0 : entry.cellPartners),
            entry.partners.data() + (kinds.houses ? entry.allPartners : entry.cellPartners)};
  }

 private:
  struct Entry {
    Option option = 0;
    int cellRivals = 0;
    int houseRivals = 0;
    int endOfRivals = 0;
    std::array<Node, kMostHousesOfCell + 1> partners{};
    std::uint8_t cellPartners = 0;
    std::uint8_t allPartners = 0;
  };

  void link(const Position& position, Entry& entry);

  std::vector<Entry> nodes_;
  std::vector<Node> nodeOf_;
  std::vector<Node> rivals_;
};

}  // namespace unriddle::sudoku::techniques
