// The nodes of one puzzle, which could not keep a lane for each node busy: their deduction and their guesses.
// Here the three stacks of a node lie side by side in a 128-bit block, so a node is nine blocks, and a round
// is a third as long. A vector of two blocks works on two nodes.

#pragma once

#include "sudoku/nine/choose.h"
#include "sudoku/nine/narrow.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::sudoku::nine::UNRIDDLE_ISA {

/// More than two nodes at once would mostly be idle, or search what a solution makes needless.
using BlocksTag = hn::CappedTag<Word, 8>;
using Blocks = hn::Vec<BlocksTag>;
constexpr std::size_t kBlocks = hn::MaxLanes(BlocksTag()) / 4;

/// A word of each stack. The fourth repeats the first, so that nothing need mask it.
using Block = std::array<Word, 4>;
alignas(16) constexpr Block kFirstWords{0, 3, 6, 0};

/// Of the first stack, for this cell of its box.
constexpr Word wordOfCell(std::size_t cell) { return cell / 3 * 9 + cell % 3; }

HWY_INLINE Blocks inEveryNode(const Block& block) { return hn::LoadDup128(BlocksTag(), block.data()); }

/// Has the bit of the first word of each block.
using NodeSet = std::uint32_t;
constexpr NodeSet kAllNodes = 0x11 >> 4 * (2 - kBlocks);
constexpr NodeSet nodeBit(std::size_t node) { return NodeSet{1} << 4 * node; }
constexpr NodeSet inAllStacks(std::uint32_t words) { return words & words >> 1 & words >> 2; }

HWY_INLINE NodeSet nodesAlike(Blocks a, Blocks b) { return inAllStacks(bitsOf<Blocks>(a == b)); }

HWY_INLINE hn::Mask<BlocksTag> wordsOf(NodeSet nodes) {
  alignas(32) static constexpr std::array<Word, 8> kNodeBits{1, 1, 1, 1, 16, 16, 16, 16};
  return hn::TestBit(all<Blocks>(nodes), hn::Load(BlocksTag(), kNodeBits.data()));
}

/// Each stack takes the value of the one so many to its right, going round.
template <int kStacks>
HWY_INLINE Blocks stackRight(Blocks blocks) {
  constexpr int kSecond = (1 + kStacks) % 3;
  constexpr int kThird = (2 + kStacks) % 3;
#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3  // which spares a register for the indices
  return {_mm256_shuffle_epi32(blocks.raw, _MM_SHUFFLE(kStacks, kThird, kSecond, kStacks))};
#else
  alignas(16) static constexpr std::array<int, 4> kFrom{kStacks, kSecond, kThird, kStacks};
  return hn::TableLookupLanes(blocks, hn::SetTableIndices(BlocksTag(), kFrom.data()));
#endif
}

template <int kStacks>
HWY_INLINE Three<Blocks> stackRight(const Three<Blocks>& three) {
  return {stackRight<kStacks>(three[0]), stackRight<kStacks>(three[1]), stackRight<kStacks>(three[2])};
}

/// A vector for each cell of a box.
struct Nodes {
  std::array<Blocks, 9> cells;

  [[nodiscard]] HWY_INLINE Blocks at(std::size_t row, std::size_t column) const {
    return cells[3 * row + column];
  }
  [[nodiscard]] HWY_INLINE Three<Blocks> inRow(std::size_t row) const {
    return {at(row, 0), at(row, 1), at(row, 2)};
  }
};

/// A round that finds locked candidates and hidden singles. The cells must be without their flags.
HWY_INLINE NarrowedStack<Blocks> narrow(const Nodes& nodes) {
  const Three<Blocks> triads{anyOf(nodes.inRow(0)), anyOf(nodes.inRow(1)), anyOf(nodes.inRow(2))};
  NarrowedStack<Blocks> narrowed(nodes, permute(triads, stackRight<1>(triads), stackRight<2>(triads)));
  narrowed.permuteColumns();
  return narrowed;
}

/// The same for cells with flags, where each filled cell first claims its triads.
HWY_INLINE NarrowedStack<Blocks> claimAndNarrow(const Nodes& nodes) {
  Three<Blocks> triads;
  ThreeByThree<Blocks> filled;  // by column and row
  UNRIDDLE_UNROLLED
  for (std::size_t row = 0; row < 3; ++row) {
    UNRIDDLE_UNROLLED
    for (std::size_t column = 0; column < 3; ++column)
      filled[column][row] = filledDigits(nodes.at(row, column));
    const Blocks inTriad = hn::Or3(filled[0][row], filled[1][row], filled[2][row]);
    triads[row] = without(anyOf(nodes.inRow(row)), stackRight<1>(inTriad) | stackRight<2>(inTriad));
  }
  // Every permutation passes through row 0, so clearing the flags there clears them everywhere.
  triads[0] &= all<Blocks>(kDigitBits);
  NarrowedStack<Blocks> narrowed(nodes, permute(triads, stackRight<1>(triads), stackRight<2>(triads)));
  narrowed.claimColumns({anyOf(filled[0]), anyOf(filled[1]), anyOf(filled[2])});
  narrowed.permuteColumns();
  return narrowed;
}

HWY_INLINE Nodes digitsOf(const NarrowedStack<Blocks>& narrowed) {
  Nodes nodes;
  UNRIDDLE_UNROLLED
  for (std::size_t cell = 0; cell < 9; ++cell) nodes.cells[cell] = narrowed.digitsAt(cell / 3, cell % 3);
  return nodes;
}

struct Findings {
  NodeSet alive;
  /// Every digit has one cell in every box. If the node is alive, that is a solution.
  NodeSet full;
  /// No naked single waits to claim its triads.
  NodeSet claimed;
  /// The last round placed no digit.
  NodeSet still;
};

/// The deduction between two guesses. Naked singles cost as much again as the rest of a round, so only one
/// round in three takes them.
HWY_INLINE Findings deduce(Nodes& nodes) {
  const NarrowedStack<Blocks> second = narrow(digitsOf(claimAndNarrow(nodes)));
  const Blocks placedBefore = second.placed();
  const NarrowedStack<Blocks> third = narrow(digitsOf(second));
  Blocks emptied = all<Blocks>(0);
  Blocks openOrBound = all<Blocks>(kOpenFlags);
  UNRIDDLE_UNROLLED
  for (std::size_t cell = 0; cell < 9; ++cell) {
    const Blocks digits = third.digitsAt(cell / 3, cell % 3);
    const Blocks flags = openFlagsOf(digits, emptied);
    openOrBound &= flags | (third.boundAt(cell / 3, cell % 3) + all<Blocks>(kDigitBits));
    nodes.cells[cell] = digits | flags;
  }
  return {.alive = inAllStacks(lanesAlive(third.placeable(), emptied)),
          .full = nodesAlike(third.placed(), all<Blocks>(kDigitBits)),
          .claimed = nodesAlike(openOrBound, all<Blocks>(kOpenFlags)),
          .still = nodesAlike(third.placed(), placedBefore)};
}

/// The best open cell of each node, in every word of its block.
HWY_INLINE Blocks choose(const Nodes& nodes) {
  const Three<Blocks> inTriads = openInRows<Blocks>(nodes);
  Three<Blocks> inRows;
  UNRIDDLE_UNROLLED
  for (std::size_t row = 0; row < 3; ++row) {
    inRows[row] = inTriads[row] + stackRight<1>(inTriads[row]) + stackRight<2>(inTriads[row]);
  }
  Ranking<Blocks> ranking;
  ranking.add(nodes, inTriads, inRows, inEveryNode(kFirstWords));
  const Blocks choices = ranking.choices();
  return hn::Max(choices, hn::Max(stackRight<1>(choices), stackRight<2>(choices)));
}

HWY_INLINE Blocks fieldOf(Blocks choices) {
  const Blocks firstOrSecond =
      hn::IfThenElse(hn::TestBit(choices, all<Blocks>(kSecondBand)), all<Blocks>(kWholeField << kFieldBits),
                     all<Blocks>(kWholeField));
  return hn::IfThenElse(hn::TestBit(choices, all<Blocks>(kThirdBand)),
                        all<Blocks>(kWholeField << 2 * kFieldBits), firstOrSecond);
}

/// Places the lowest digit of each stalled node's best cell. Returns the nodes with that digit struck out.
HWY_INLINE Nodes split(Nodes& nodes, NodeSet stalled) {
  const Blocks choices = choose(nodes);
  const Blocks chosen = (choices & all<Blocks>(kWordOfChoice)) - inEveryNode(kFirstWords);
  Blocks field = all<Blocks>(0);
  UNRIDDLE_UNROLLED
  for (std::size_t cell = 0; cell < 9; ++cell) {
    field |= hn::IfThenElseZero(chosen == all<Blocks>(wordOfCell(cell)), nodes.cells[cell]);
  }
  field &= hn::IfThenElseZero(wordsOf(stalled), fieldOf(choices));
  const Blocks lostIfPlaced = field & (field - all<Blocks>(1));
  const Blocks rest = lostIfPlaced & all<Blocks>(kDigitBits);
  const Blocks lostIfStruck = field ^ rest ^ flagIfAny(rest & (rest - all<Blocks>(1)));

  Nodes struck;
  UNRIDDLE_UNROLLED
  for (std::size_t cell = 0; cell < 9; ++cell) {
    const auto isChosen = chosen == all<Blocks>(wordOfCell(cell));
    struck.cells[cell] = nodes.cells[cell] ^ hn::IfThenElseZero(isChosen, lostIfStruck);
    nodes.cells[cell] ^= hn::IfThenElseZero(isChosen, lostIfPlaced);
  }
  return struck;
}

}  // namespace unriddle::sudoku::nine::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
