// What the vector search is asked, and the memory that it works in.
//
// A node of the search is 27 words. Word 9r + c holds the cell in row r and column c of each of the three
// bands, in fields of ten bits: nine candidates, and above them a flag that is set while the cell is open. So
// one operation treats nine digits, three bands and as many nodes as a vector has lanes.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "core/dispatch.h"
#include "unriddle/core/context.h"
#include "unriddle/sudoku/batch.h"

namespace unriddle::sudoku::lanes {

using Word = std::uint32_t;
constexpr std::size_t kWords = 27;
using Node = std::array<Word, kWords>;

constexpr int kFieldBits = 10;
constexpr Word kOnes = 1 | 1 << kFieldBits | 1 << 2 * kFieldBits;
constexpr Word kOpenFlags = kOnes << 9;
constexpr Word kDigitBits = kOpenFlags - kOnes;

/// Searches under way at once. Several vectors of them spread the cost of each step's bookkeeping.
constexpr std::size_t kLanes = 64;
/// A bit for each lane.
using LaneSet = std::uint64_t;

/// A search that guesses this often without finding a solution is given up. Famously hard
/// puzzles need a few hundred.
constexpr std::uint32_t kPatience = 5'000;

struct Tally {
  std::uint64_t solutions;
  std::uint64_t guesses;
  std::uint32_t guessesSinceSolution;
  /// Whether the search was given up, for want of patience or because it was told to stop.
  bool abandoned;
};

struct Job {
  /// One of these two is empty.
  std::span<const Grid9> puzzles;
  std::span<const Position9> positions;
  /// A puzzle's search ends at this many solutions.
  std::uint64_t limit = 2;
  const Context* context = nullptr;

  /// One for each puzzle.
  std::span<Tally> tallies;
  /// For each puzzle's first and second solution; either may be empty.
  std::span<Grid9> solutions;
  std::span<Grid9> others;
};

/// The other side of a guess, which waits in a list for its turn.
struct Branch {
  Node node;
  Branch* next;
};

struct Lane {
  std::size_t puzzle;
  Branch* waiting;
};

/// Nodes for vectors to work on. Each group of as many nodes as a vector has lanes lies together, word by
/// word.
struct alignas(64) Rack {
  std::array<Word, kLanes * kWords> words;
};

struct Workspace {
  Rack nodes{};
  /// Copies of the nodes that need a guess, packed into full vectors.
  Rack stalled{};
  /// For each lane, its number of open cells after the last round.
  alignas(64) std::array<Word, kLanes> openCounts{};
  std::array<Lane, kLanes> lanes{};
  /// Each branch in a lane's list stands for a cell that the lane has filled. Left untouched until needed.
  std::array<Branch, kLanes * 81> branches;
};

UNRIDDLE_DECLARE_KERNEL(void search(const Job& job, Workspace& workspace))

}  // namespace unriddle::sudoku::lanes
