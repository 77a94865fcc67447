// What the 9x9 kernels are asked, and how they hand work to one another.
//
// A node of the search is 27 words. Word 9r + c holds the cell in row r and column c of each of the three
// bands, in fields of ten bits: nine candidates, and above them a flag that is set while the cell is open. So
// one operation treats nine digits and three bands, in each lane of a vector.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "unriddle/core/context.h"
#include "unriddle/sudoku/batch.h"

namespace unriddle::sudoku::nine {

using Word = std::uint32_t;
constexpr std::size_t kWords = 27;
using Node = std::array<Word, kWords>;

constexpr int kFieldBits = 10;
constexpr Word kWholeField = (1 << kFieldBits) - 1;
constexpr Word kOnes = 1 | 1 << kFieldBits | 1 << 2 * kFieldBits;
constexpr Word kOpenFlags = kOnes << 9;
constexpr Word kDigitBits = kOpenFlags - kOnes;

/// A search that guesses this often without finding a solution is given up. Famously hard
/// puzzles need a few hundred.
constexpr std::uint16_t kPatience = 5'000;

struct Tally {
  std::uint64_t guesses;
  std::uint32_t solutions;
  std::uint16_t guessesSinceSolution;
  /// Whether the search was given up, for want of patience or because it was told to stop.
  bool abandoned;
};

struct Job {
  /// One of these two is empty.
  std::span<const Grid9> puzzles;
  std::span<const Position9> positions;
  /// A puzzle's search ends at this many solutions.
  std::uint32_t limit = 2;
  const Context* context = nullptr;

  /// One for each puzzle.
  std::span<Tally> tallies;
  /// For each puzzle's first and second solution; either may be empty.
  std::span<Grid9> solutions;
  std::span<Grid9> others;

  /// Readies the cache for a puzzle's solution. Out of line, g++ would drop the call as having no effect.
  [[gnu::always_inline]] void expectSolution(std::size_t puzzle) const {
    if (solutions.empty()) return;
    __builtin_prefetch(&solutions[puzzle].front());
    __builtin_prefetch(&solutions[puzzle].back());
  }

  /// Counts a solution. Returns where to write it, if it is wanted.
  [[nodiscard]] Grid9* addSolution(std::size_t puzzle) const {
    Tally& tally = tallies[puzzle];
    tally.guessesSinceSolution = 0;
    const std::span<Grid9> grids = tally.solutions++ == 0 ? solutions : others;
    return tally.solutions <= 2 && !grids.empty() ? &grids[puzzle] : nullptr;
  }
};

/// A part of a puzzle's search that one kernel leaves to another.
struct OpenNode {
  std::size_t puzzle;
  Node node;
};

/// The nodes of one puzzle lie together, and the last of them is to be searched first.
using Backlog = std::vector<OpenNode>;

}  // namespace unriddle::sudoku::nine
