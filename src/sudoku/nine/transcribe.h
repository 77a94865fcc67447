// From a grid's digits to a node and back. On easy puzzles this would cost more than the solving, so it too
// uses vectors: here the lanes are neighbouring words of one node, and the last vector overlaps the one
// before.

#pragma once

#include "sudoku/nine/fields.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::sudoku::nine::UNRIDDLE_ISA {

using Tag = hn::CappedTag<Word, 16>;
using Words = hn::Vec<Tag>;
constexpr std::size_t kVectorWords = hn::MaxLanes(Tag());

using ByteTag = hn::Rebind<Digit, Tag>;

constexpr std::size_t withinNode(std::size_t word) { return HWY_MIN(word, kWords - kVectorWords); }

/// In the band's field: bit d for digit d, and bit 0 for an empty cell.
HWY_INLINE Words digitsAsBits(const Grid9& grid, std::size_t band, std::size_t word) {
  const auto digits = hn::LoadU(ByteTag(), &grid[band * kWords + word]);
  return all<Words>(Word{1} << (band * kFieldBits)) << hn::PromoteTo(Tag(), digits);
}

HWY_INLINE void readGivens(const Grid9& grid, Node& node) {
  UNRIDDLE_UNROLLED
  for (std::size_t first = 0; first < kWords; first += kVectorWords) {
    const std::size_t word = withinNode(first);
    const Words bits =
        digitsAsBits(grid, 0, word) | digitsAsBits(grid, 1, word) | digitsAsBits(grid, 2, word);
    const Words empty = bits & all<Words>(kOnes);
    const Words wholeFields = hn::ShiftLeft<kFieldBits>(empty) - empty;
    hn::StoreU(hn::ShiftRight<1>(bits ^ empty) | wholeFields, Tag(), &node[word]);
  }
}

/// Where a puzzle's search starts.
HWY_INLINE Node rootOf(const Job& job, std::size_t puzzle) {
  Node node;
  if (job.puzzles.empty()) {
    node = job.positions[puzzle].words();
  } else {
    readGivens(job.puzzles[puzzle], node);
  }
  return node;
}

/// The position of a lone bit is the exponent of its value as a float.
HWY_INLINE Words positionOfBit(Words bit) {
  constexpr Word kExponentBias = 127;
  const auto asFloat = hn::ConvertTo(hn::RebindToFloat<Tag>(), hn::BitCast(hn::RebindToSigned<Tag>(), bit));
  return hn::ShiftRight<23>(hn::BitCast(Tag(), asFloat)) - all<Words>(kExponentBias);
}

template <class AnyNode>
HWY_INLINE void writeSolution(const AnyNode& node, Grid9& grid) {
  UNRIDDLE_UNROLLED
  for (std::size_t first = 0; first < kWords; first += kVectorWords) {
    const std::size_t word = withinNode(first);
    // Gathered for each vector anew, the words go straight into it, and not through memory.
    alignas(sizeof(Words)) std::array<Word, kVectorWords> gathered;
    UNRIDDLE_UNROLLED
    for (std::size_t lane = 0; lane < kVectorWords; ++lane) gathered[lane] = node[word + lane];
    const Words cells = hn::Load(Tag(), gathered.data());
    UNRIDDLE_UNROLLED
    for (Word band = 0; band < 3; ++band) {
      const Word shift = band * kFieldBits;
      const Words digits = positionOfBit(cells & all<Words>(Word{511} << shift)) - all<Words>(shift - 1);
      hn::StoreU(hn::U8FromU32(digits), ByteTag(), &grid[band * kWords + word]);
    }
  }
}

}  // namespace unriddle::sudoku::nine::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
