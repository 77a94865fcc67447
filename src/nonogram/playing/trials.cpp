#include "nonogram/playing/trials.h"

#include <algorithm>

#include "core/format.h"
#include "core/text.h"
#include "nonogram/line/propagator.h"
#include "nonogram/playing/words.h"
#include "unriddle/core/cell.h"

namespace unriddle::nonogram {
namespace {

constexpr int kContradictionsCompared = 24;
constexpr std::size_t kCellsNamed = 4;

/// What is left of each cell that reasoning has narrowed since the mark, in the order of their first strikes.
std::vector<std::pair<int, Candidates>> narrowedSince(const Propagator& propagator, Propagator::Mark mark) {
  std::vector<std::pair<int, Candidates>> narrowed;
  std::vector<bool> met(propagator.board().cells().size());
  for (const Strike strike : propagator.since(mark)) {
    const int cell = (strike.row * propagator.board().width()) + strike.column;
    if (!met[cell]) narrowed.emplace_back(cell, propagator.at(cell));
    met[cell] = true;
  }
  return narrowed;
}

std::string nameOfCell(const Puzzle& puzzle, int cell) {
  return nameOf(Cell{cell / puzzle.width(), cell % puzzle.width()});
}

/// "r1c2 is blank, r1c3 is filled and 7 more cells follow".
std::string someFindings(const Puzzle& puzzle, std::span<const std::pair<int, Candidates>> narrowed) {
  std::vector<std::string> findings;
  for (const auto& [cell, kept] : narrowed.first(std::min(narrowed.size(), kCellsNamed))) {
    findings.push_back(format("{} is {}", nameOfCell(puzzle, cell), namesOfColours(puzzle, kept)));
  }
  if (narrowed.size() > kCellsNamed)
    findings.push_back(
        format("{} forced", counted(narrowed.size() - kCellsNamed, "more cell is", "more cells are")));
  return listed(findings);
}

Deduction contradictionFrom(const Puzzle& puzzle, Propagator& propagator, int cell, Colour colour) {
  const Candidates others = propagator.at(cell) & ~only(colour);
  const auto mark = propagator.mark();
  propagator.keep(cell, only(colour));
  const auto narrowed = narrowedSince(propagator, mark);
  const std::string name = nameOfCell(puzzle, cell);
  return {Technique::Contradiction,
          name,
          format("Suppose that {0} is {1}. Then {2}, which leaves {3} no way to fit its clue. So {0} is {4}.",
                 name, nameOfColour(puzzle, colour), someFindings(puzzle, std::span(narrowed).subspan(1)),
                 nameOfLine(puzzle, propagator.failedLine()), namesOfColours(puzzle, others)),
          {{cell, others}}};
}

std::optional<Deduction> shortestContradiction(const Puzzle& puzzle, Propagator& propagator) {
  const auto mark = propagator.mark();
  std::optional<std::pair<int, Colour>> best;
  std::size_t shortest = SIZE_MAX;
  int found = 0;
  for (int cell = 0; cell < puzzle.width() * puzzle.height() && found < kContradictionsCompared; ++cell) {
    if (isDecided(propagator.at(cell))) continue;
    forEachColour(propagator.at(cell), [&](Colour colour) {
      if (!propagator.keep(cell, only(colour))) {
        ++found;
        if (propagator.since(mark).size() < shortest) best = {cell, colour};
        shortest = std::min(shortest, propagator.since(mark).size());
      }
      propagator.undo(mark);
    });
  }
  if (!best) return std::nullopt;
  return contradictionFrom(puzzle, propagator, best->first, best->second);
}

std::optional<Deduction> findingBothWays(const Puzzle& puzzle, Propagator& propagator, int cell) {
  const auto mark = propagator.mark();
  std::optional<std::vector<std::pair<int, Candidates>>> agreed;
  forEachColour(propagator.at(cell), [&](Colour colour) {
    propagator.keep(cell, only(colour));
    if (!agreed) agreed = narrowedSince(propagator, mark);
    for (auto& [other, kept] : *agreed) kept |= propagator.at(other);
    propagator.undo(mark);
  });
  std::erase_if(*agreed, [&](const auto& finding) { return finding.second == propagator.at(finding.first); });
  if (agreed->empty()) return std::nullopt;
  const std::string name = nameOfCell(puzzle, cell);
  return Deduction{Technique::BothWays, name,
                   format("Whether {} is {}, the lines show that {}.", name,
                          namesOfColours(puzzle, propagator.at(cell)), someFindings(puzzle, *agreed)),
                   *agreed};
}

}  // namespace

std::optional<Deduction> easiestTrial(const PlayerBoard& player, Meter& meter) {
  const Puzzle& puzzle = player.puzzle();
  const auto propagator = Propagator::make(puzzle, player.board(), meter);
  auto trial = shortestContradiction(puzzle, *propagator);
  for (int cell = 0; !trial && cell < puzzle.width() * puzzle.height(); ++cell) {
    if (!isDecided(propagator->at(cell))) trial = findingBothWays(puzzle, *propagator, cell);
  }
  return trial;
}

}  // namespace unriddle::nonogram
