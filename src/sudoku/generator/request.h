// A request for puzzles, checked and worked out once for all threads.

#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sudoku/generator/symmetry.h"
#include "sudoku/generator/target.h"

namespace unriddle::sudoku {

/// How many orbits there are of each size.
class OrbitTally {
 public:
  void add(const Orbit& orbit, int times = 1) { counts_[orbit.size()] += times; }
  /// Whether some of the orbits together have a number of cells in the range.
  [[nodiscard]] bool reaches(GivensRange range) const { return mostCellsUpTo(range.most) >= range.least; }
  [[nodiscard]] int mostCellsUpTo(int limit) const;

 private:
  std::array<int, kMotionCount + 1> counts_{};
};

struct Request {
  /// Throws InputError, with the reason, if no puzzle can meet it. The options must outlive this.
  explicit Request(const GenerateOptions& asked);

  [[nodiscard]] bool has(Variant variant) const;
  /// Whether it names the number of givens or their cells.
  [[nodiscard]] bool fixesGivens() const { return options->givens || !options->pattern.empty(); }

  const GenerateOptions* options;
  Target target;
  /// Each once, in the order of the enumeration.
  std::vector<Variant> variants;
  /// The empty grid, with the rules that all the puzzles share.
  Puzzle blank;
  /// Of the cells that exist. With a pattern, each cell is its own.
  std::vector<Orbit> orbits;
  OrbitTally tally;
  int cellCount = 0;
  GivensRange givens;
  /// Attempt k draws from Random::forItem(seed, k).
  std::uint64_t seed = 0;
};

/// The rules of a kind that are the same in every puzzle.
std::vector<Constraint> gridRulesOf(Variant variant);

}  // namespace unriddle::sudoku
