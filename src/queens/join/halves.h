// Lists the ways to fill one half of the board on a given set of columns.

#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "queens/join/bands.h"
#include "queens/join/pair_kernel.h"
#include "unriddle/core/instruction_set.h"

namespace unriddle::queens {

enum class Side : std::uint8_t { Top, Bottom };

/// The two bands of one half, on any of the `available` columns.
struct HalfTables {
  HalfTables(const ShadowLayout& layout, Side side, Columns availableColumns, Pacer& pacer);

  Columns available;
  BandTable outer;
  BandTable inner;
};

/// Gives the halves in batches, as a large board has too many to hold. It keeps its memory from one set of
/// columns to the next.
class HalfLister {
 public:
  HalfLister(const ShadowLayout& layout, Side side, InstructionSet instructions, std::size_t batchSize);

  /// Begins on the halves that use just these columns. The tables must stay while batches are taken.
  void start(const HalfTables& tables, Columns columns, int limit);

  /// Some more of them, which stay until the next call; none if none are left.
  std::span<Shadow> nextBatch();

 private:
  decltype(&baseline::pairBands) pairBands_;
  int size_;
  std::size_t batchSize_;
  int outerRows_;
  int innerRows_;
  std::vector<Columns> splits_;  ///< each choice, among the half's columns, of those for the outer band

  std::vector<Pairing> pairings_;  ///< by split
  std::span<const Pairing> unpaired_;
  std::vector<Shadow> halves_;
};

}  // namespace unriddle::queens
