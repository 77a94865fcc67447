// Lists the ways to fill one half of the board on a given set of columns, in a counting sort by key.

#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "queens/join/bands.h"
#include "queens/join/join_kernel.h"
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
  void start(const HalfTables& tables, Columns columns, RankLimit limit);

  /// Lists some more of them; false if none are left.
  bool nextBatch();

  [[nodiscard]] SortedHalves batch() const { return {sorted_.data(), starts_.data()}; }

 private:
  struct Pairing {
    Bands outer;
    Bands inner;
  };

  void rankSubsets(Columns available, Columns columns);
  void sortByKey(std::size_t count);

  decltype(&baseline::pairBands) pairBands_;
  std::size_t batchSize_;
  std::vector<Columns> splits_;  ///< each choice, among the half's columns, of those for the outer band
  std::vector<std::uint8_t> subsetSizes_;

  std::vector<std::uint32_t> ranks_;  ///< where each subset of the half's columns is in the tables
  std::vector<Pairing> pairings_;     ///< by split
  RankLimit limit_{};
  std::size_t nextSplit_ = 0;

  std::vector<Shadow> unsorted_;
  std::vector<std::uint32_t> places_;
  std::vector<Shadow> sorted_;
  std::vector<std::uint32_t> starts_;
};

}  // namespace unriddle::queens
