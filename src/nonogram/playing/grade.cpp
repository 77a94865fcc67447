// Grading plays the puzzle in rounds. Each round makes every move of the easiest rule that has one, all at
// once, so that nothing depends on which line comes first.

#include "unriddle/nonogram/grade.h"

#include <algorithm>
#include <set>

#include "nonogram/playing/player_board.h"

namespace unriddle::nonogram {
namespace {

// With this many lines to choose from or fewer, finding the next move is a hunt.
constexpr int kTightLines = 2;
constexpr int kManyOpenCells = 150;

/// Towards the end few lines have a move only because few are left.
bool isEndgame(const PlayerBoard& player) {
  constexpr int kFewCells = 20;
  return player.openCells() < std::max(kFewCells, static_cast<int>(player.board().cells().size() / 4));
}

Grade gradeByLines(PlayerBoard& player) {
  Grade grade{.tightest = player.board().width() + player.board().height()};
  std::set<Technique> used;
  for (auto lines = player.easiestLines(); !lines.empty(); lines = player.easiestLines()) {
    if (used.empty() || !isEndgame(player))
      grade.tightest = std::min(grade.tightest, player.linesWithMoves());
    for (const int line : lines) {
      const LineMoves& easiest = player.movesOf(line);
      used.insert(easiest.technique);
      grade.reasoning = std::max(grade.reasoning, easiest.reasoning);
      for (const Move& move : easiest.moves) {
        for (const auto [place, kept] : move.narrowings) player.keep(player.line(line).cell(place), kept);
      }
    }
  }
  grade.techniques.assign(used.begin(), used.end());
  grade.leftOpen = player.openCells();
  return grade;
}

Band bandOfLines(const Grade& grade, int cells) {
  constexpr int kTiny = 25;  // the whole grid is in view at a glance
  const bool tight = grade.tightest <= kTightLines && cells >= kTiny;
  if (grade.reasoning == Reasoning::Simple) return tight ? Band::Medium : Band::Easy;
  return tight || grade.reasoning == Reasoning::WholeLine ? Band::Hard : Band::Medium;
}

}  // namespace

Band bandOfTrials(int leftOpen, int cells) {
  return leftOpen > std::min(kManyOpenCells, cells / 2) ? Band::Extreme : Band::Expert;
}

Graded grade(const Puzzle& puzzle, const Context& context, const std::optional<Board>& given) {
  Graded graded{solve(puzzle, {.start = given}, context)};
  if (graded.outcome.verdict != Verdict::Unique) return graded;
  Board start = given ? *given : openBoard(puzzle);
  fitToPuzzle(start, puzzle);
  Meter meter(context);
  PlayerBoard player(puzzle, std::move(start), meter);
  if (!finishes([&] { graded.grade = gradeByLines(player); })) {
    graded.outcome.verdict = Verdict::Timeout;
    return graded;
  }
  Grade& found = *graded.grade;
  const int cells = puzzle.width() * puzzle.height();
  found.band = bandOfLines(found, cells);
  if (found.leftOpen == 0) return graded;
  const bool searched = graded.outcome.logic == Logic::Search;
  found.band = searched ? Band::Extreme : bandOfTrials(found.leftOpen, cells);
  found.reasoning = searched ? Reasoning::Search : Reasoning::Trial;
  found.techniques.push_back(searched ? Technique::Search : Technique::Contradiction);
  found.tightest = 0;
  return graded;
}

}  // namespace unriddle::nonogram
