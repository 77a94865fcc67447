#include "nonogram/playing/support.h"

#include <utility>

namespace unriddle::nonogram {
namespace {

/// Whether a move says the same as another, and decides at least as much.
bool repeats(const Move& move, const Move& original) {
  if (move.subject != original.subject || move.block != original.block || move.covered != original.covered ||
      move.owners != original.owners)
    return false;
  return std::ranges::all_of(original.narrowings, [&](Narrowing wanted) {
    const auto found = std::ranges::lower_bound(move.narrowings, wanted.place, {}, &Narrowing::place);
    return found != move.narrowings.end() && found->place == wanted.place &&
           (found->kept & ~wanted.kept) == 0;
  });
}

}  // namespace

Cell cellAt(const Puzzle& puzzle, int cell) { return {cell / puzzle.width(), cell % puzzle.width()}; }

LineIndex indexOfLine(const Puzzle& puzzle, int line) {
  return line < puzzle.height() ? LineIndex{true, line} : LineIndex{false, line - puzzle.height()};
}

Premises premisesOf(const PlayerBoard& player, int line, const Move& move, Meter& meter) {
  constexpr int kMostParts = 64;  // of a very long line, which bounds the work
  const Line& whole = player.line(line);
  const std::vector<Candidates> open(whole.length, anyOf(player.puzzle().colours()));
  Board alone(whole.length, 1);
  std::vector<int> known;
  for (int place = 0; place < whole.length; ++place) {
    alone.at(0, place) = player.board().cells()[whole.cell(place)];
    if (alone.at(0, place) != open[place]) known.push_back(place);
  }
  const auto holds = [&] {
    meter.spend(whole.length * (50 + std::ssize(*whole.clue)));
    return std::ranges::any_of(
        movesOfRule(player.movesOf(line).rank, {whole.clue, whole.length, 0, 1}, alone),
        [&](const Move& found) { return repeats(found, move); });
  };
  forgetNeedless(alone.cells(), open, known, holds, 1 + known.size() / kMostParts);
  Premises premises;
  for (const int place : known) {
    if (alone.at(0, place) != open[place]) premises[whole.cell(place)] = alone.at(0, place);
  }
  return premises;
}

void addSupport(Step& step, const Premises& premises, const Puzzle& puzzle) {
  Link known;
  for (const auto& [cell, kept] : premises)
    addChange(known, cellAt(puzzle, cell), anyOf(puzzle.colours()), kept);
  step.support = std::move(known.place);
  step.ruledOut = std::move(known.eliminate);
}

}  // namespace unriddle::nonogram
