// A model laid out for the propagation kernel, and the layout of a node of the search.
//
// A node is one array of 16-bit masks, copied whole at each guess:
//
//     cells | cells as last seen | filled cells, as bits | cells house by house | digit sets of each group
//
// Propagators only ever clear bits in `cells`. Comparing them with those last seen tells what has changed,
// so no propagator has to report anything.

#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <span>
#include <vector>

#include "sudoku/model/model.h"

namespace unriddle::sudoku::variant {

using Mask = std::uint16_t;
using Word = std::uint64_t;

/// Masks in the widest vector that the kernel uses. Each part of a node is a whole number of these.
constexpr int kBlock = 16;

/// The kernel is compiled for these numbers of cells: a 9x9, a 16x16 and a samurai. Spare cells stay filled.
constexpr int kSmallGrid = 96;
constexpr int kLargeGrid = 256;
constexpr int kSamuraiGrid = 448;

constexpr int wordsFor(int bits) { return (bits + 63) / 64; }

using SmallSet = rules::CellBits<wordsFor(kSmallGrid)>;

/// From a list of sets of cells of that size.
inline SmallSet smallSetAt(const std::vector<Word>& sets, std::size_t index) {
  return {{sets[2 * index], sets[2 * index + 1]}};
}

/// The kernel unrolls so many of a cell's slots and watch words; there are never fewer.
constexpr int kLeastSlots = 3;
constexpr int kLeastWatchWords = 2;

constexpr std::align_val_t kBlockAlignment{kBlock * sizeof(Mask)};
struct ReleaseMasks {
  void operator()(Mask* masks) const { ::operator delete(masks, kBlockAlignment); }
};
using AlignedMasks = std::unique_ptr<Mask, ReleaseMasks>;

inline AlignedMasks allocateMasks(std::size_t count) {
  return AlignedMasks(static_cast<Mask*>(::operator new(count * sizeof(Mask), kBlockAlignment)));
}

/// What a failure adds to the weight of each cell: that was filled on the way to it, that has lost its last
/// digit, that lies in a house with no place for a digit, or that the failed propagator reads.
constexpr int kBlameForFilled = 32;
constexpr int kBlameForEmptied = 16;
constexpr int kBlameForHouse = 24;
constexpr int kBlameForScope = 48;

/// One direction of a pair table.
struct Arc {
  int target = 0;
  /// Where its two tables start in `supports`: 256 masks for a cell's low byte, then those for its high byte.
  int supports = 0;
};

/// Its cells are in `members`, from `first`.
struct Scope {
  int first = 0;
  int size = 0;
};

struct Group {
  Scope scope;
  /// In a node: its digit sets, with 0 for one that is ruled out, in `blocks` blocks.
  int sets = 0;
  int blocks = 0;
  bool isWorthGuessing = true;
};

struct Member {
  int cell = 0;
  /// In a sum: its factor, and which run of terms that are peers and have one sign it belongs to.
  int factor = 1;
  int part = 0;
};

struct Sum {
  Scope scope;
  int total = 0;
  /// So many of its terms, the first, have a factor other than 1 and -1.
  int scaledCount = 0;
};

/// The two halves of its cells hold the same digits.
struct Leftovers {
  Scope scope;
};

struct Tables {
  int digitCount = 0;
  /// One of the three sizes above.
  int capacity = 0;
  /// Here and below, a set of cells is wordsFor(capacity) words.
  std::vector<Word> peers;
  /// The same for vectors: at [cell * capacity + other], all ones if they are peers.
  AlignedMasks peerLanes;

  int houseCount = 0;
  /// The house count, rounded up to blocks.
  int houseStride = 0;
  /// At [house * digitCount + place].
  std::vector<int> houseCells;
  std::vector<Word> houseSets;
  /// For each cell, `slotsPerCell` places in a node where its houses keep a copy of it.
  int slotsPerCell = kLeastSlots;
  std::vector<int> slots;
  /// The houses of those slots; `houseStride` for a spare one.
  std::vector<int> slotHouses;

  /// A cell's arcs run from firstArcs[cell] to firstArcs[cell + 1].
  std::vector<int> firstArcs;
  std::vector<Arc> arcs;
  std::vector<Mask> supports;

  /// Propagators are numbered through these four lists, in this order.
  std::vector<Group> groups;
  std::vector<Leftovers> leftovers;
  std::vector<Sum> sums;
  std::vector<const rules::Filter*> filters;
  /// For each propagator.
  std::vector<Scope> scopes;
  std::vector<Member> members;
  std::vector<Word> groupSets;
  /// For each cell, `watchWords` words with a bit for each propagator that reads it.
  int watchWords = 0;
  std::vector<Word> watchers;

  /// Where the parts of a node start.
  struct Offsets {
    /// At [place * houseStride + house].
    int byHouse = 0;
    /// For each house, the digits that had three places or more, and then four, when it was last looked at.
    int placeCounts = 0;
    /// For each group, the digits that all its sets have, and that no cell of it holds yet.
    int required = 0;
    /// For each group, a checksum of its cells as it left them.
    int checksums = 0;
    /// One more than the number of a group whose sets a guess has changed, or 0.
    int guessedGroup = 0;
  } at;
  /// The node before any given.
  std::vector<Mask> root;
  /// For each cell, how promising it is to guess at before anything is known.
  std::vector<std::uint32_t> firstWeights;

  [[nodiscard]] std::span<const Member> membersOf(Scope scope) const {
    return std::span(members).subspan(scope.first, scope.size);
  }
};

/// The model must outlive the tables.
Tables tablesOf(const rules::Model& model);

/// Makes `peerLanes` from `peers`.
void spreadPeers(Tables& tables);

}  // namespace unriddle::sudoku::variant
