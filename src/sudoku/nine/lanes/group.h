// A vector of nodes, one to a lane: its round of deduction and its choice of guesses. The cells of one row,
// box or stack are different words, so almost all the logic is AND and OR between registers, with no
// shuffles.

#pragma once

#include "sudoku/nine/choose.h"
#include "sudoku/nine/lanes/search.h"
#include "sudoku/nine/narrow.h"
#include "sudoku/nine/transcribe.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::sudoku::nine::UNRIDDLE_ISA {

/// The nodes in one vector.
constexpr std::size_t kGroup = kVectorWords;

/// One stack of a group.
class GroupStack {
 public:
  explicit GroupStack(Word* words) : words_(words) {}

  /// The cells in this row of each band, and this column.
  [[nodiscard]] HWY_INLINE Words at(std::size_t row, std::size_t column) const {
    return hn::Load(Tag(), words_ + (9 * row + column) * kGroup);
  }
  HWY_INLINE void set(std::size_t row, std::size_t column, Words cells) const {
    hn::Store(cells, Tag(), words_ + (9 * row + column) * kGroup);
  }

 private:
  Word* words_;
};

/// The nodes of one vector, in a rack.
class Group {
 public:
  Group(Rack& rack, std::size_t firstLane) : words_(&rack.words[firstLane * kWords]) {}

  GroupStack operator[](std::size_t stack) const { return GroupStack(words_ + 3 * stack * kGroup); }

 private:
  Word* words_;
};

/// One node, in a rack.
class Slot {
 public:
  Slot(Rack& rack, std::size_t lane) : words_(&rack.words[lane / kGroup * kGroup * kWords + lane % kGroup]) {}

  Word& operator[](std::size_t word) const { return words_[word * kGroup]; }

 private:
  Word* words_;
};

/// Copies a node between slots and plain arrays.
template <class From, class... To>
HWY_INLINE void copyNode(const From& from, To&&... to) {
  UNRIDDLE_UNROLLED
  for (std::size_t word = 0; word < kWords; ++word) {
    const Word cells = from[word];
    ((to[word] = cells), ...);
  }
}

/// What a round finds out about a group.
struct Survey {
  /// The digits that still have a place in every house.
  Words placeable;
  Words emptied;
  /// The open cells of each band.
  Words openCounts;
};

/// Writes the stack's cells back with fresh flags.
HWY_INLINE void narrowStack(GroupStack stack, const Three<Words>& rowTriads,
                            const Three<Words>& filledInColumns, Survey& survey) {
  NarrowedStack<Words> narrowed(stack, rowTriads);
  narrowed.claimColumns(filledInColumns);
  narrowed.permuteColumns();
  survey.placeable &= narrowed.placeable();
  UNRIDDLE_UNROLLED
  for (std::size_t column = 0; column < 3; ++column) {
    Three<Words> flags;
    UNRIDDLE_UNROLLED
    for (std::size_t row = 0; row < 3; ++row) {
      const Words digits = narrowed.digitsAt(row, column);
      flags[row] = openFlagsOf(digits, survey.emptied);
      stack.set(row, column, digits | flags[row]);
    }
    survey.openCounts += hn::ShiftRight<9>(sumOf(flags));
  }
}

HWY_INLINE Survey narrow(const Group& nodes) {
  ThreeByThree<Words> rowTriads;        // by stack and row
  ThreeByThree<Words> filledInColumns;  // by stack and column
  UNRIDDLE_UNROLLED
  for (std::size_t row = 0; row < 3; ++row) {
    Three<Words> triads;
    Three<Words> filledInRow;
    UNRIDDLE_UNROLLED
    for (std::size_t stack = 0; stack < 3; ++stack) {
      const Three<Words> cells{nodes[stack].at(row, 0), nodes[stack].at(row, 1), nodes[stack].at(row, 2)};
      const Three<Words> filled{filledDigits(cells[0]), filledDigits(cells[1]), filledDigits(cells[2])};
      // Every permutation passes through row 0, so clearing the flags there clears them everywhere.
      triads[stack] = row == 0 ? anyOf(cells) & all<Words>(kDigitBits) : anyOf(cells);
      filledInRow[stack] = anyOf(filled);
      UNRIDDLE_UNROLLED
      for (std::size_t column = 0; column < 3; ++column) {
        Words& inColumn = filledInColumns[stack][column];
        inColumn = row == 0 ? filled[column] : inColumn | filled[column];
      }
    }
    triads = claimFilled(triads, filledInRow);
    UNRIDDLE_UNROLLED
    for (std::size_t stack = 0; stack < 3; ++stack) rowTriads[stack][row] = triads[stack];
  }
  const ThreeByThree<Words> kept{permute(rowTriads[0], rowTriads[1], rowTriads[2]),
                                 permute(rowTriads[1], rowTriads[2], rowTriads[0]),
                                 permute(rowTriads[2], rowTriads[0], rowTriads[1])};
  Survey survey{.placeable = all<Words>(kDigitBits), .emptied = all<Words>(0), .openCounts = all<Words>(0)};
  UNRIDDLE_UNROLLED
  for (std::size_t stack = 0; stack < 3; ++stack) {
    narrowStack(nodes[stack], kept[stack], filledInColumns[stack], survey);
  }
  return survey;
}

/// Which full grids have every digit in every house. A round fills cells side by side, so they may clash.
/// Inlined, it would make the round keep every cell that it writes for this rare use.
HWY_NOINLINE inline LaneSet obeysTheRules(Group nodes) {
  Words everywhere = all<Words>(kDigitBits);
  Three<Words> rows{all<Words>(0), all<Words>(0), all<Words>(0)};
  UNRIDDLE_UNROLLED
  for (std::size_t stack = 0; stack < 3; ++stack) {
    Three<Words> triads;
    UNRIDDLE_UNROLLED
    for (std::size_t column = 0; column < 3; ++column) {
      const Three<Words> cells{nodes[stack].at(0, column), nodes[stack].at(1, column),
                               nodes[stack].at(2, column)};
      rows = {rows[0] | cells[0], rows[1] | cells[1], rows[2] | cells[2]};
      triads[column] = anyOf(cells);
      const Words wholeColumn = triads[column] | hn::ShiftRight<kFieldBits>(triads[column]) |
                                hn::ShiftRight<2 * kFieldBits>(triads[column]);
      everywhere &= wholeColumn | all<Words>(kDigitBits << kFieldBits);
    }
    everywhere &= anyOf(triads);
  }
  return bitsOf<Words>((everywhere & rows[0] & rows[1] & rows[2]) == all<Words>(kDigitBits));
}

/// The best open cell of each node.
HWY_NOINLINE inline void choose(Group nodes, Word* choices) {
  const ThreeByThree<Words> inTriads{openInRows<Words>(nodes[0]), openInRows<Words>(nodes[1]),
                                     openInRows<Words>(nodes[2])};
  Three<Words> inRows;
  UNRIDDLE_UNROLLED
  for (std::size_t row = 0; row < 3; ++row)
    inRows[row] = inTriads[0][row] + inTriads[1][row] + inTriads[2][row];
  Ranking<Words> ranking;
  UNRIDDLE_UNROLLED
  for (Word stack = 0; stack < 3; ++stack)
    ranking.add(nodes[stack], inTriads[stack], inRows, all<Words>(3 * stack));
  hn::Store(ranking.choices(), Tag(), choices);
}

}  // namespace unriddle::sudoku::nine::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
