// A model laid out for the propagation kernel, and the layout of a node of the search.
//
// A node is one array of 16-bit masks, copied whole at each guess:
//
//     cells | cells as last seen | filled cells, as bits | cells house by house | digit sets of each group
//
// Propagators only ever clear bits in `cells`. Comparing them with those last seen tells what has changed,
// so no propagator has to report anything.

#pragma once

#include <cstdint>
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
  bool hasUnitFactors = true;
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

  int houseCount = 0;
  /// The house count, rounded up to blocks.
  int houseStride = 0;
  /// At [house * digitCount + place].
  std::vector<int> houseCells;
  std::vector<Word> houseSets;
  /// For each cell, `slotsPerCell` places in a node where its houses keep a copy of it.
  int slotsPerCell = 0;
  std::vector<int> slots;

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
};

/// The model must outlive the tables.
Tables tablesOf(const rules::Model& model);

}  // namespace unriddle::sudoku::variant
