// The format of the TAAI, TCGA and ICGA tournaments: a line `$n`, then the columns and the rows of a square
// grid. No size is given and an empty clue is a blank line, so the totals settle which blank lines count.

#include <algorithm>

#include "core/format.h"
#include "nonogram/formats/each.h"

namespace unriddle::nonogram::formats {
namespace {

constexpr std::size_t kTournamentClues = 50;

Puzzle squarePuzzle(Lines lines, std::int64_t start) {
  const std::size_t side = lines.size() / 2;
  Puzzle puzzle;
  puzzle.columns = readClues(lines.first(side), "column", start);
  puzzle.rows = readClues(lines.last(side), "row", start);
  return puzzle;
}

}  // namespace

bool isTournamentHeading(std::string_view line) { return line.starts_with('$') && isDigits(line.substr(1)); }

Entry readTournament(Lines lines) {
  const std::int64_t start = lines.front().number;
  const auto heading = std::find_if(lines.begin(), lines.end(),
                                    [](const Line& line) { return isTournamentHeading(line.text); });
  if (heading != lines.end()) lines = {heading + 1, lines.end()};

  // The ways to take an even number of lines, the likeliest first.
  const std::size_t fewest = withoutTrailingBlanks(lines).size();
  const auto written = withoutBlanks(lines);
  std::vector<Lines> readings;
  if (fewest <= kTournamentClues && kTournamentClues <= lines.size())
    readings.push_back(lines.first(kTournamentClues));
  for (const std::size_t count : {lines.size(), lines.size() - 1, fewest + fewest % 2}) {
    if (count % 2 == 0 && count >= fewest && count <= lines.size()) readings.push_back(lines.first(count));
  }
  if (written.size() % 2 == 0) readings.emplace_back(written);
  if (readings.empty()) {
    throw InputError(
        format("found {} clues; a tournament puzzle is square, so it needs an even number", fewest), start);
  }
  for (const Lines reading : readings) {
    Puzzle puzzle = squarePuzzle(reading, start);
    if (totalsAgree(puzzle)) return {std::move(puzzle)};
  }
  return {squarePuzzle(readings.front(), start)};
}

std::string writeTournament(const Puzzle& puzzle, std::uint64_t number) {
  if (puzzle.width() != puzzle.height()) {
    throw InputError(
        format("the puzzle is {}x{}, and the tournament format holds only squares; choose another",
               puzzle.width(), puzzle.height()));
  }
  return format("${}\n{}{}", number, writeClues(puzzle.columns, "\t", ""), writeClues(puzzle.rows, "\t", ""));
}

}  // namespace unriddle::nonogram::formats
