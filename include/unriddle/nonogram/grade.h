// How hard a puzzle is for a person: the reasoning that it needs, and how few lines offer a move at the
// tightest point. Turning or mirroring a puzzle changes neither. The bands are not calibrated on players.
#pragma once

#include <optional>
#include <vector>

#include "unriddle/core/band.h"
#include "unriddle/core/context.h"
#include "unriddle/nonogram/solve.h"
#include "unriddle/nonogram/technique.h"

namespace unriddle::nonogram {

struct Grade {
  Band band = Band::Easy;
  Reasoning reasoning = Reasoning::Simple;  ///< the hardest that is needed
  std::vector<Technique> techniques;        ///< those used, from the easiest
  int tightest = 0;                         ///< the fewest lines that offer a move, before the endgame
  int leftOpen = 0;                         ///< the cells that line reasoning cannot decide

  bool operator==(const Grade&) const = default;
};

struct Graded {
  Outcome outcome;             ///< Its verdict is a timeout also when the time ran out while grading.
  std::optional<Grade> grade;  ///< only for a puzzle with exactly one solution
};

/// The band of a puzzle that needs probing, by how many of its cells line reasoning leaves open.
Band bandOfTrials(int leftOpen, int cells);

/// `given` holds any cells that are part of the puzzle.
Graded grade(const Puzzle& puzzle, const Context& context = {}, const std::optional<Board>& given = {});

}  // namespace unriddle::nonogram
