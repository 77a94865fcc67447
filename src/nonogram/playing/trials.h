// The steps beyond single lines, by failed-literal probing: suppose a cell's colour and follow the lines. If
// one breaks, the cell has another colour; if every colour of the cell leads to the same finding, that holds.
#pragma once

#include <optional>

#include "nonogram/playing/player_board.h"
#include "unriddle/nonogram/explain.h"

namespace unriddle::nonogram {

/// The shortest contradiction among the first few, or else a finding both ways, with its support. Lines must
/// be stuck.
std::optional<Step> easiestTrial(const PlayerBoard& player, Meter& meter);

}  // namespace unriddle::nonogram
