// The steps beyond single lines: suppose a cell's colour and follow the lines. If one breaks, the cell has
// another colour; if every colour of the cell leads to the same finding, that holds.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "nonogram/playing/player_board.h"

namespace unriddle::nonogram {

/// A step, with what it leaves of each cell that it narrows.
struct Deduction {
  Technique technique = Technique::Contradiction;
  std::string where;
  std::string text;
  std::vector<std::pair<int, Candidates>> kept;
};

/// The shortest contradiction among the first few, or else a finding both ways. Lines must be stuck.
std::optional<Deduction> easiestTrial(const PlayerBoard& player, Meter& meter);

}  // namespace unriddle::nonogram
