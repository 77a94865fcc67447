// Where chains are worth looking for. Following each node's chains one at a time is slow, and most lead
// nowhere. So this follows all of them at once, as rows of bits, one strong link further each round, and
// names the few nodes from which a chain or a cycle can have something to show.

#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "sudoku/techniques/links.h"

namespace unriddle::sudoku::techniques {

class Reach {
 public:
  Reach(const Links& links, LinkKinds kinds);

  /// Allows one more strong link. False if that reaches nothing new.
  bool extend();

  /// Whether some node, taken as true, makes one of its own rivals true. Such a node is false: a victim.
  bool hasVictim() const;

  bool isVictim(int node) const;
  /// Whether the node, taken as false, comes out true with one more strong link.
  bool provesItself(int node) const;

  /// For each node, whether a cycle that removes a victim could pass through it. With `tight`, only
  /// those cycles count that are shorter than the victim's own chain.
  std::vector<bool> cycleStarts(bool tight) const;

 private:
  using Word = std::uint64_t;

  /// Sixty-four of the nodes that have partners: only those can be made true. Each vector has a word
  /// for every node.
  struct Block {
    std::vector<Word> self;
    std::vector<Word> rivals;
    std::vector<Word> trueIfOn;
    std::vector<Word> trueIfOff;
  };

  bool closesLoop(int victim) const;
  bool leadsBack(int node) const;

  const Links* links_;
  LinkKinds kinds_;
  std::vector<Node> partnered_;
  std::vector<std::pair<Node, Node>> rivalPairs_;
  std::vector<std::pair<Node, Node>> partnerPairs_;
  std::vector<Block> blocks_;
};

}  // namespace unriddle::sudoku::techniques
