#include "sudoku/techniques/reach.h"

#include <algorithm>

namespace unriddle::sudoku::techniques {

Reach::Reach(const Links& links, LinkKinds kinds) : links_(&links), kinds_(kinds) {
  const auto count = static_cast<std::size_t>(links.count());
  partnered_.reserve(count);
  partnerPairs_.reserve(2 * count);
  rivalPairs_.reserve(8 * count);
  for (const int node : links.nodes()) {
    const auto partners = links.partnersOf(node, kinds);
    if (partners.empty()) continue;
    if (partnered_.size() % 64 == 0) {
      const std::vector<Word> zeros(count);
      blocks_.push_back({zeros, zeros, zeros, zeros});
    }
    Block& block = blocks_.back();
    block.self[node] = Word{1} << (partnered_.size() % 64);
    partnered_.push_back(static_cast<Node>(node));
    for (const Node partner : partners) partnerPairs_.emplace_back(node, partner);
    for (const Node rival : links.rivalsOf(node, kinds)) {
      rivalPairs_.emplace_back(rival, node);
      block.rivals[rival] |= block.self[node];
    }
  }
}

bool Reach::extend() {
  Word news = 0;
  for (Block& block : blocks_) {
    for (const auto& [node, partner] : partnerPairs_) {
      const Word reached = block.self[partner] | block.trueIfOn[partner];
      news |= reached & ~block.trueIfOff[node];
      block.trueIfOff[node] |= reached;
    }
    for (const auto& [node, rival] : rivalPairs_) block.trueIfOn[node] |= block.trueIfOff[rival];
  }
  return news != 0;
}

bool Reach::isVictim(int node) const {
  return std::any_of(blocks_.begin(), blocks_.end(),
                     [&](const Block& block) { return (block.trueIfOn[node] & block.rivals[node]) != 0; });
}

bool Reach::hasVictim() const {
  Word clashes = 0;
  for (const Block& block : blocks_) {
    for (const int node : links_->nodes()) clashes |= block.trueIfOn[node] & block.rivals[node];
  }
  return clashes != 0;
}

bool Reach::provesItself(int node) const {
  Word proofs = 0;
  for (const Block& block : blocks_) {
    for (const Node partner : links_->partnersOf(node, kinds_))
      proofs |= block.trueIfOn[partner] & block.self[node];
  }
  return proofs != 0;
}

/// A victim makes each node of such a cycle true, going round one way or the other, and its partner too.
std::vector<bool> Reach::cycleStarts(bool tight) const {
  std::vector<bool> starts(links_->count());
  std::vector<int> lastMadeTrueBy(links_->count(), -1);
  for (const int victim : links_->nodes()) {
    if (!isVictim(victim) || (tight && !closesLoop(victim))) continue;
    for (std::size_t index = 0; index < blocks_.size(); ++index) {
      for (const int bit : Members(blocks_[index].trueIfOn[victim])) {
        const Node node = partnered_[64 * index + bit];
        lastMadeTrueBy[node] = victim;
        for (const Node partner : links_->partnersOf(node, kinds_)) {
          if (lastMadeTrueBy[partner] == victim && leadsBack(node)) starts[node] = starts[partner] = true;
        }
      }
    }
  }
  return starts;
}

/// Whether the two ends of one of the victim's chains are rivals themselves.
bool Reach::closesLoop(int victim) const {
  Word ends = 0;
  for (const Block& block : blocks_) {
    for (const Node end : links_->rivalsOf(victim, {.cells = false})) {
      ends |= block.trueIfOff[end] & block.rivals[end] & block.rivals[victim];
    }
  }
  return ends != 0;
}

/// Whether the node, taken as true, makes some other node true that rules out its partner.
bool Reach::leadsBack(int node) const {
  Word closers = 0;
  for (const Block& block : blocks_) {
    for (const Node partner : links_->partnersOf(node, kinds_)) {
      closers |= block.trueIfOn[node] & block.rivals[partner] & ~block.self[node];
    }
  }
  return closers != 0;
}

}  // namespace unriddle::sudoku::techniques
