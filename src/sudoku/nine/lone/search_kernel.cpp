// Depth-first search of one puzzle, on the nodes of blocks.h. Each block keeps the other sides of its
// guesses, and an idle one takes its neighbour's last. The nodes stay in whole vectors throughout, since a
// vector's load would have to wait for the store of any part of it.

#include "core/kernel.h"

#include <bit>
#include <cassert>

#include "sudoku/nine/lone/blocks.h"
#include "sudoku/nine/lone/search.h"
#include "sudoku/nine/transcribe.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::sudoku::nine::UNRIDDLE_ISA {
namespace {

/// By cell and node.
struct alignas(32) StoredNodes {
  std::array<std::array<Block, kBlocks>, 9> cells;

  HWY_INLINE void store(const Nodes& nodes) {
    UNRIDDLE_UNROLLED
    for (std::size_t cell = 0; cell < 9; ++cell)
      hn::Store(nodes.cells[cell], BlocksTag(), cells[cell][0].data());
  }
};

HWY_INLINE Nodes nodesOf(const Node& root) {
  Nodes nodes;
  UNRIDDLE_UNROLLED
  for (std::size_t cell = 0; cell < 9; ++cell) {
    const Word word = wordOfCell(cell);
    alignas(16) const Block block{root[word], root[word + 3], root[word + 6], root[word]};
    nodes.cells[cell] = inEveryNode(block);
  }
  return nodes;
}

HWY_INLINE Node nodeIn(const StoredNodes& stored, std::size_t block) {
  Node node;
  UNRIDDLE_UNROLLED
  for (std::size_t word = 0; word < kWords; ++word) {
    node[word] = stored.cells[word / 9 * 3 + word % 3][block][word / 3 % 3];
  }
  return node;
}

constexpr std::size_t firstOf(NodeSet nodes) { return std::countr_zero(nodes) / 4; }

class LoneSearch {
 public:
  // NOLINTNEXTLINE(*-member-init): the waiting branches are left untouched until needed
  LoneSearch(const Job& job, std::size_t puzzle) : job_(job), puzzle_(puzzle), tally_(job.tallies[puzzle]) {}

  HWY_INLINE void run() {
    Nodes nodes = nodesOf(rootOf(job_, puzzle_));
    Pacer pacer(*job_.context);
    for (NodeSet busy = nodeBit(0); busy != 0;) {
      const Findings findings = deduce(nodes);
      const NodeSet solved = busy & findings.alive & findings.full;
      if (HWY_UNLIKELY(solved != 0) && record(nodes, solved)) return;
      busy &= findings.alive & ~findings.full;
      // Once a puzzle has needed a guess, a few needless ones cost less than waiting a step to be sure.
      const NodeSet stalled = busy & findings.claimed & (tally_.guesses != 0 ? kAllNodes : findings.still);
      if (stalled != 0) {
        keep(split(nodes, stalled), stalled);
        tally_.abandoned = tally_.guessesSinceSolution >= kPatience || pacer.stopped();
        if (tally_.abandoned) return;
      }
      busy |= backtrack(nodes, kAllNodes & ~busy);
    }
  }

 private:
  /// The other sides of a block's guesses. Each stands for a cell that the block has filled.
  struct Waiting {
    std::array<StoredNodes, 81 + 1> branches;
    std::size_t count = 0;
  };

  /// True if the limit is reached.
  HWY_INLINE bool record(const Nodes& nodes, NodeSet solved) {
    StoredNodes stored;
    stored.store(nodes);
    for (; solved != 0; solved &= solved - 1) {
      if (Grid9* grid = job_.addSolution(puzzle_)) writeSolution(nodeIn(stored, firstOf(solved)), *grid);
      if (tally_.solutions == job_.limit) return true;
    }
    return false;
  }

  /// Every block stores the branches, and those that made no guess will write over them.
  HWY_INLINE void keep(const Nodes& branches, NodeSet guessing) {
    UNRIDDLE_UNROLLED
    for (std::size_t node = 0; node < kBlocks; ++node) {
      Waiting& waiting = waiting_[node];
      assert(waiting.count < waiting.branches.size());
      waiting.branches[waiting.count].store(branches);
      waiting.count += guessing >> 4 * node & 1;
    }
    forked_ |= guessing;
    tally_.guesses += std::popcount(guessing);
    tally_.guessesSinceSolution += std::popcount(guessing);
  }

  /// Gives each idle block its last branch, or else its neighbour's. Returns those that got one.
  HWY_INLINE NodeSet backtrack(Nodes& nodes, NodeSet idle) {
    NodeSet left = idle;
    for (; left != 0 && forked_ != 0; left &= left - 1) {
      const NodeSet taker = left & -left;
      const std::size_t giver = firstOf((forked_ & taker) != 0 ? taker : forked_);
      Waiting& waiting = waiting_[giver];
      const StoredNodes& branch = waiting.branches[--waiting.count];
      forked_ ^= NodeSet{waiting.count == 0} << 4 * giver;
      UNRIDDLE_UNROLLED
      for (std::size_t cell = 0; cell < 9; ++cell) {
        nodes.cells[cell] =
            hn::IfThenElse(wordsOf(taker), inEveryNode(branch.cells[cell][giver]), nodes.cells[cell]);
      }
    }
    return idle & ~left;
  }

  const Job& job_;
  std::size_t puzzle_;
  Tally& tally_;
  /// The blocks that have branches waiting.
  NodeSet forked_ = 0;
  std::array<Waiting, kBlocks> waiting_;
};

}  // namespace

void searchLone(const Job& job, std::size_t puzzle) { LoneSearch(job, puzzle).run(); }

}  // namespace unriddle::sudoku::nine::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
