// Depth-first search of one puzzle, which could not keep a lane for each node busy. Here the three stacks of
// a node lie side by side in a 128-bit block, so a node is nine blocks, and a round is a third as long. A
// vector of two blocks works on two nodes: an idle block takes the other side of its neighbour's last guess.

#include "core/kernel.h"

#include <bit>
#include <cassert>

#include "sudoku/nine/choose.h"
#include "sudoku/nine/lone/search.h"
#include "sudoku/nine/narrow.h"
#include "sudoku/nine/transcribe.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::sudoku::nine::UNRIDDLE_ISA {
namespace {

/// More than two nodes at once would mostly be idle, or search what a solution makes needless.
using BlocksTag = hn::CappedTag<Word, 8>;
using Blocks = hn::Vec<BlocksTag>;
constexpr std::size_t kBlocks = hn::MaxLanes(BlocksTag()) / 4;

/// A word of each stack. The fourth repeats the first, so that nothing need mask it.
using Block = std::array<Word, 4>;
/// A block for each cell of a box, and one with the numbers of open cells before the next round.
constexpr std::size_t kOpenCounts = 9;
constexpr std::size_t kNodeBlocks = 10;

constexpr std::size_t blockOfWord(std::size_t word) { return word / 9 * 3 + word % 3; }
constexpr std::size_t stackOfWord(std::size_t word) { return word / 3 % 3; }

/// Each stack takes the value of the one so many to its right, going round.
template <int kStacks>
HWY_INLINE Blocks stackRight(Blocks blocks) {
  alignas(16) static constexpr std::array<int, 4> kFrom{kStacks, (1 + kStacks) % 3, (2 + kStacks) % 3,
                                                        kStacks};
#if HWY_TARGET == HWY_EMU128  // which would move each byte by itself
  return hn::TableLookupLanes(blocks, hn::SetTableIndices(BlocksTag(), kFrom.data()));
#else
  constexpr Word kStep = 0x04040404;
  constexpr Word kFirst = 0x03020100;
  alignas(16) static constexpr Block kBytes{kFirst + kStep * kFrom[0], kFirst + kStep * kFrom[1],
                                            kFirst + kStep * kFrom[2], kFirst + kStep * kFrom[3]};
  return hn::TableLookupBytes(blocks, hn::LoadDup128(BlocksTag(), kBytes.data()));
#endif
}

template <int kStacks>
HWY_INLINE Three<Blocks> stackRight(const Three<Blocks>& three) {
  return {stackRight<kStacks>(three[0]), stackRight<kStacks>(three[1]), stackRight<kStacks>(three[2])};
}

/// The nodes under way, block by block.
struct alignas(32) Nodes {
  std::array<std::array<Block, kBlocks>, kNodeBlocks> blocks;

  [[nodiscard]] HWY_INLINE Blocks load(std::size_t block) const {
    return hn::Load(BlocksTag(), blocks[block][0].data());
  }
  HWY_INLINE void store(std::size_t block, Blocks words) {
    hn::Store(words, BlocksTag(), blocks[block][0].data());
  }

  [[nodiscard]] HWY_INLINE Blocks at(std::size_t row, std::size_t column) const {
    return load(3 * row + column);
  }
  HWY_INLINE void set(std::size_t row, std::size_t column, Blocks cells) { store(3 * row + column, cells); }
};

HWY_INLINE Survey<Blocks> narrow(Nodes& nodes) {
  Three<Blocks> triads;
  ThreeByThree<Blocks> filled;  // by column and row
  UNRIDDLE_UNROLLED
  for (std::size_t row = 0; row < 3; ++row) {
    const Three<Blocks> cells{nodes.at(row, 0), nodes.at(row, 1), nodes.at(row, 2)};
    UNRIDDLE_UNROLLED
    for (std::size_t column = 0; column < 3; ++column) filled[column][row] = filledDigits(cells[column]);
    const Blocks inTriad = hn::Or3(filled[0][row], filled[1][row], filled[2][row]);
    triads[row] = without(anyOf(cells), stackRight<1>(inTriad) | stackRight<2>(inTriad));
  }
  // Every permutation passes through row 0, so clearing the flags there clears them everywhere.
  triads[0] &= all<Blocks>(kDigitBits);
  auto survey = Survey<Blocks>::blank();
  narrowStack(nodes, permute(triads, stackRight<1>(triads), stackRight<2>(triads)),
              {anyOf(filled[0]), anyOf(filled[1]), anyOf(filled[2])}, survey);
  return survey;
}

/// The best open cell of each node, in every word of its block.
HWY_INLINE Blocks choose(const Nodes& nodes) {
  alignas(16) static constexpr Block kFirstWords{0, 3, 6, 0};
  const Three<Blocks> inTriads = openInRows<Blocks>(nodes);
  Three<Blocks> inRows;
  UNRIDDLE_UNROLLED
  for (std::size_t row = 0; row < 3; ++row) {
    inRows[row] = inTriads[row] + stackRight<1>(inTriads[row]) + stackRight<2>(inTriads[row]);
  }
  Ranking<Blocks> ranking;
  ranking.add(nodes, inTriads, inRows, hn::LoadDup128(BlocksTag(), kFirstWords.data()));
  const Blocks choices = ranking.choices();
  return hn::Max(choices, hn::Max(stackRight<1>(choices), stackRight<2>(choices)));
}

class LoneSearch {
 public:
  // NOLINTNEXTLINE(*-member-init): the waiting branches are left untouched until needed
  LoneSearch(const Job& job, std::size_t puzzle) : job_(job), puzzle_(puzzle), tally_(job.tallies[puzzle]) {
    const Node root = rootOf(job, puzzle);
    UNRIDDLE_UNROLLED
    for (std::size_t block = 0; block < 9; ++block) {
      const std::size_t word = block / 3 * 9 + block % 3;
      alignas(16) const Block words{root[word], root[word + 3], root[word + 6], root[word]};
      nodes_.store(block, hn::LoadDup128(BlocksTag(), words.data()));
    }
    nodes_.store(kOpenCounts, all<Blocks>(~Word{0}));
  }

  void run() {
    for (Pacer pacer(*job_.context); busy_ != 0;) {
      const auto [dead, stalled] = narrowUntilStuck();
      // A round fills cells side by side, so they may clash. A full grid that outlives one more is a
      // solution.
      const NodeSet solved =
          stalled & inAllStacks(bitsOf<Blocks>(nodes_.load(kOpenCounts) == all<Blocks>(0)));
      if (solved != 0 && record(solved)) return;
      if (stalled != solved) guess(stalled & ~solved);
      if (tally_.guessesSinceSolution >= kPatience || pacer.stopped()) {
        tally_.abandoned = true;
        return;
      }
      busy_ &= ~(dead | solved);
      if (busy_ != kAllNodes) backtrack();
    }
  }

 private:
  /// Has the bit of the first word of each block.
  using NodeSet = std::uint32_t;
  static constexpr NodeSet kAllNodes = 0x1111 >> 4 * (4 - kBlocks);
  static constexpr NodeSet nodeBit(std::size_t node) { return NodeSet{1} << 4 * node; }
  static constexpr std::size_t firstOf(NodeSet nodes) { return std::countr_zero(nodes) / 4; }
  static constexpr NodeSet inAllStacks(std::uint32_t words) { return words & words >> 1 & words >> 2; }

  struct Findings {
    NodeSet dead;
    /// The round filled no cell.
    NodeSet stalled;
  };

  /// The other sides of a block's guesses. Each stands for a cell that the block has filled.
  struct Waiting {
    alignas(16) std::array<std::array<Block, kNodeBlocks>, 81> branches;
    std::size_t count = 0;
  };

  HWY_INLINE Findings narrowUntilStuck() {
    for (;;) {
      const Survey<Blocks> survey = narrow(nodes_);
      const NodeSet dead = busy_ & ~inAllStacks(survey.alive());
      const NodeSet same = busy_ & inAllStacks(bitsOf<Blocks>(survey.openCounts == nodes_.load(kOpenCounts)));
      nodes_.store(kOpenCounts, survey.openCounts);
      if ((dead | same) != 0) return {dead, same & ~dead};
    }
  }

  /// True if the limit is reached.
  bool record(NodeSet solved) {
    for (std::size_t node = 0; node < kBlocks; ++node) {
      if ((solved & nodeBit(node)) == 0) continue;
      if (Grid9* grid = job_.addSolution(puzzle_)) {
        Node words;
        UNRIDDLE_UNROLLED
        for (std::size_t word = 0; word < kWords; ++word) {
          words[word] = nodes_.blocks[blockOfWord(word)][node][stackOfWord(word)];
        }
        writeSolution(words, *grid);
      }
      if (tally_.solutions == job_.limit) return true;
    }
    return false;
  }

  HWY_INLINE void guess(NodeSet stalled) {
    alignas(32) std::array<Word, 4 * kBlocks> choices;
    hn::Store(choose(nodes_), BlocksTag(), choices.data());
    forked_ |= stalled;
    do {
      const std::size_t node = firstOf(stalled);
      split(node, choices[4 * node]);
      stalled &= stalled - 1;
    } while (stalled != 0);
  }

  HWY_INLINE void split(std::size_t node, Word choice) {
    Waiting& waiting = waiting_[node];
    assert(waiting.count < waiting.branches.size());
    auto& branch = waiting.branches[waiting.count++];
    UNRIDDLE_UNROLLED
    for (std::size_t block = 0; block < kNodeBlocks; ++block) branch[block] = nodes_.blocks[block][node];

    const std::size_t block = blockOfWord(wordOfChoice(choice));
    const std::size_t stack = stackOfWord(wordOfChoice(choice));
    const std::size_t twin = stack == 0 ? 3 : stack;
    Block& words = nodes_.blocks[block][node];
    const Sides sides = sidesOf(words[stack], choice);
    words[stack] = words[twin] = sides.placed;
    branch[block][stack] = branch[block][twin] = sides.struck;
    ++tally_.guesses;
    ++tally_.guessesSinceSolution;
  }

  /// Gives each idle block its last branch, or else its neighbour's.
  HWY_INLINE void backtrack() {
    for (NodeSet idle = kAllNodes & ~busy_; idle != 0 && forked_ != 0; idle &= idle - 1) {
      const std::size_t node = firstOf(idle);
      const std::size_t giver = (forked_ & nodeBit(node)) != 0 ? node : firstOf(forked_);
      Waiting& waiting = waiting_[giver];
      const auto& branch = waiting.branches[--waiting.count];
      forked_ ^= NodeSet{waiting.count == 0} << 4 * giver;
      UNRIDDLE_UNROLLED
      for (std::size_t block = 0; block < kNodeBlocks; ++block) nodes_.blocks[block][node] = branch[block];
      busy_ |= nodeBit(node);
    }
  }

  Nodes nodes_;
  const Job& job_;
  std::size_t puzzle_;
  Tally& tally_;
  NodeSet busy_ = nodeBit(0);
  /// The blocks that have branches waiting.
  NodeSet forked_ = 0;
  std::array<Waiting, kBlocks> waiting_;
};

}  // namespace

void searchLone(const Job& job, std::size_t puzzle) { LoneSearch(job, puzzle).run(); }

}  // namespace unriddle::sudoku::nine::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
