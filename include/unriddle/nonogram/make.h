// From a picture to a puzzle, and from there to a fair one: a puzzle that reasoning solves without a guess.
#pragma once

#include <optional>
#include <vector>

#include "unriddle/core/cell.h"
#include "unriddle/core/context.h"
#include "unriddle/nonogram/artwork.h"
#include "unriddle/nonogram/solve.h"

namespace unriddle::nonogram {

struct RepairOptions {
  Logic logic = Logic::Line;      ///< what must be enough to solve the puzzle: `Line` or `Probe`
  std::vector<Cell> locked = {};  ///< these keep their colour
  bool thorough = true;           ///< having found changes that do, go on looking for fewer
};

/// A fair picture that differs from this one in few cells, where they show least; the same picture if it is
/// fair already. Nothing if none was found, or none before the context ran out. The work is counted, not
/// timed, so a picture is always repaired in the same way.
std::optional<Picture> repair(const Artwork& artwork, const RepairOptions& options = {},
                              const Context& context = {});

struct MakeOptions {
  bool repair = false;
  RepairOptions fairness = {};
};

struct Made {
  Puzzle puzzle;    ///< Its goal is the picture, with any repairs.
  Outcome outcome;  ///< Its solution is that goal.
  bool fair = false;
  std::vector<Cell> undecided;  ///< those that the allowed logic leaves open
  std::vector<Cell> changed;    ///< by the repair; none if that failed
};

Made make(const Artwork& artwork, const MakeOptions& options = {}, const Context& context = {});

}  // namespace unriddle::nonogram
