// What a finding rests on, by deletion-based minimisation: forget known cells of the line, many at a time and
// then fewer, and keep only those without which the finding is lost.
#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <span>
#include <vector>

#include "nonogram/playing/player_board.h"
#include "unriddle/nonogram/explain.h"

namespace unriddle::nonogram {

/// The candidates that a finding needs some cells to be down to, by each cell's place in the board.
using Premises = std::map<int, Candidates>;

/// Sets cells back to what they are in `forgotten` wherever `holds()` still does, the earlier of `places`
/// first. Runs of `finest` places are kept or forgotten together.
template <class Holds>
void forgetNeedless(std::span<Candidates> cells, std::span<const Candidates> forgotten,
                    std::span<const int> places, const Holds& holds, std::size_t finest = 1) {
  if (places.empty()) return;
  const std::vector<Candidates> known(cells.begin(), cells.end());
  for (const int place : places) cells[place] = forgotten[place];
  if (holds()) return;
  std::ranges::copy(known, cells.begin());
  if (places.size() <= finest) return;
  forgetNeedless(cells, forgotten, places.first(places.size() / 2), holds, finest);
  forgetNeedless(cells, forgotten, places.subspan(places.size() / 2), holds, finest);
}

/// The cells without which the rule would not give this move of the line's easiest, with the same sentence.
Premises premisesOf(const PlayerBoard& player, int line, const Move& move, Meter& meter);

/// Writes the premises into the step's `support` and `ruledOut`.
void addSupport(Step& step, const Premises& premises, const Puzzle& puzzle);

Cell cellAt(const Puzzle& puzzle, int cell);
LineIndex indexOfLine(const Puzzle& puzzle, int line);

/// Adds the change of one cell to the lists of a Step or a Link.
template <class Finding>
void addChange(Finding& finding, Cell cell, Candidates before, Candidates after) {
  if (isDecided(after)) return finding.place.push_back({cell, colourOf(after)});
  forEachColour(before & ~after, [&](Colour lost) { finding.eliminate.push_back({cell, lost}); });
}

}  // namespace unriddle::nonogram
